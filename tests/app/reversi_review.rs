//! The review in the window, beside `quartet review`.

use bevy::prelude::*;
use quartet::{
    games::reversi::{
        components::Board,
        orders::Ask,
        review::{Grades, Review},
    },
    shell::{flow::Command, ui::Hotspots},
};
use serde_json::{Value, json};

use crate::{
    command_line::quartet,
    player::Player,
    reversi::{WIPE_OUT, spelled},
    reversi_computer::against,
};

pub fn graded(player: &mut Player) -> &mut Player {
    player.until(|player| {
        let world = player.app.world_mut();
        let (review, grades) = world.query::<(&Review, &Grades)>().single(world).unwrap();
        review.progress(grades).is_none()
    })
}

fn shown(player: &mut Player) -> String {
    player.only::<Board>().line.0.iter().map(|(_, square)| square.to_string()).collect()
}

fn from_the_command_line(moves: &str) -> Vec<Value> {
    quartet("review --json", moves).lines()[0]["moves"].as_array().unwrap().clone()
}

#[test]
fn the_window_gives_the_command_lines_figures() {
    let mut player = Player::opening("reversi", json!({}), WIPE_OUT);
    graded(player.press_button(Ask::Review)).keys("Home");
    let expected = from_the_command_line(WIPE_OUT);
    assert!(expected.len() == 9 && expected[7]["loss"].as_u64() > Some(20), "{expected:?}");
    for grade in expected {
        let (heading, line) = player.keys("Right").note();
        let (square, best) = (grade["move"].as_str().unwrap(), grade["best"].as_str().unwrap());
        match grade["loss"].as_u64().unwrap() {
            0 => assert!(heading.ends_with(&format!("{square} is a best move")), "{heading}"),
            loss => assert!(
                heading.contains(&format!("{square} cost {loss} disc")) && line.contains(best),
                "{heading} {line}"
            ),
        }
    }
}

#[test]
fn other_lines_can_be_tried_without_losing_the_game() {
    let mut player = against("white", "f5d6c3d3");
    let graph = |player: &Player| {
        player.get::<Hotspots>().all().iter().find(|spot| matches!(spot.command, Command::Along(_))).unwrap().rect
    };
    let middle = graph(player.keys("r")).center();
    assert_eq!(shown(player.click(middle).frame()), "f5d6");
    // Nobody replies in a review.
    assert_eq!(shown(player.keys("c 5").wait(1500).keys("f 4")), "f5d6c5f4");
    assert_eq!(player.moves(), "f5d6c3d3");
    assert_eq!(shown(player.keys("Left Left Right")), "f5d6c3");

    player.keys("Esc");
    assert_eq!((shown(&mut player), player.stage().card, player.progress().can_redo), ("f5d6c3d3".into(), None, false));
    player.keys("r Home").press_button(Command::Switch("hanoi")).press_button(Command::Switch("reversi"));
    assert_eq!(shown(&mut player), "f5d6c3d3");
}

#[test]
fn the_players_own_mistakes_come_back_as_puzzles() {
    let mut player = against("black", WIPE_OUT);
    let grades = from_the_command_line(WIPE_OUT);
    let is_mistake = |place: &usize| place % 2 == 1 && grades[*place]["loss"].as_u64() >= Some(4);
    let mistakes: Vec<usize> = (0..grades.len()).filter(is_mistake).collect();
    assert!(!mistakes.is_empty());

    graded(player.keys("r")).keys("Home").press_button(Ask::TryAgain);
    for place in mistakes {
        assert_eq!(
            (shown(&mut player), player.note().0),
            (WIPE_OUT[..2 * place].into(), "Find a better move for White".into())
        );
        let [played, best] = ["move", "best"].map(|key| grades[place][key].as_str().unwrap());
        assert!(player.keys(&spelled(played)).note().0.contains("costs"));
        assert_eq!(player.keys("?").note().0, format!("The best move is {best}"));
        player.keys(&spelled(best)).until(|player| player.note().0 == format!("Yes, {best} is right!"));
        player.press_button(Ask::NextPuzzle);
    }
    assert_eq!(player.remark(), "That was the last mistake.");
    assert_eq!(player.keys("Esc").result().0, "Black wins 64–0");
}
