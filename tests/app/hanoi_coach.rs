//! Hanoi's variants, hints, Solve, lesson, review and editor.

use bevy::prelude::*;
use quartet::{
    coach::{
        editor::{Editor, ReplaceDraft},
        puzzle::{
            panel::PuzzleSettings,
            solver::{Activity, PuzzleCoach},
        },
        review::ReviewCommand,
    },
    common::{
        screen::{Dialog, DialogCommand},
        settings::ChangeSettings,
    },
    games::hanoi::{
        Hanoi,
        board_layout::{Areas, BoardLayout},
        components::{Board, Hand, Start},
        editor::HanoiDraft,
        variants::{RANDOM_GOAL, RANDOM_START},
    },
    session::{commands::GameCommand, rules::Choice},
};
use quartet_core::hanoi::{Peg, Position, Rule};
use serde_json::json;

use crate::player::{Player, replayed, tower_keys};

fn board(player: &mut Player) -> String {
    player.only::<Board>().0.to_string()
}

fn help(player: &mut Player) -> Activity {
    player.only::<PuzzleCoach<Hanoi>>().activity
}

#[test]
fn following_hints_takes_the_fewest_moves_in_every_variant() {
    for (setup, fewest) in [
        (json!({"board": "2 1/3/", "goal": "3/2 1/"}), 5),
        (json!({"discs": 3, "rule": "cyclic"}), 21),
        (json!({"discs": 3, "rule": "adjacent"}), 26),
        (json!({"discs": 5, "pegs": 4}), 13),
        (json!({"discs": 6, "pegs": 5}), 15),
    ] {
        let mut player = Player::opening("hanoi", setup, "");
        for left in (1..=fewest).rev() {
            player.keys("?").until(|player| player.only::<PuzzleCoach<Hanoi>>().solution().is_some());
            let (hint, line) = player.note();
            assert!(line.starts_with(&format!("{left} move")) && line.ends_with("the fewest possible."), "{line}");
            let words: Vec<&str> = hint.split(' ').collect();
            assert_eq!(help(player.keys(&format!("{} {}", words[4], words[7]))), Activity::None);
        }
        player.until(|player| !player.result().1.contains("Looking"));
        assert!(player.result().1.ends_with(&format!(", with help. The fewest possible is {fewest}.")));
        assert_eq!(player.result().0, "Solved!");
    }
}

#[test]
fn a_length_that_is_not_proved_is_not_called_the_fewest_and_a_search_too_large_is_refused() {
    let mut player = Player::opening("hanoi", json!({"discs": 12, "pegs": 5}), "");
    player.keys("h").until(|player| player.only::<PuzzleCoach<Hanoi>>().solution().is_some());
    assert_eq!((player.note().1, &player.counters()[1]), ("47 moves to go, the best found.".into(), &"?".into()));
    let mut player = Player::opening("hanoi", json!({"discs": 13, "pegs": 4, "rule": "cyclic"}), "");
    assert_eq!(
        player.keys("s").toast(),
        "On 4 pegs the shortest way is found for at most 12 discs, and this needs 13."
    );
    assert_eq!(help(&mut player), Activity::None);
}

#[test]
fn a_move_against_the_rule_says_so() {
    let mut player = Player::opening("hanoi", json!({"pegs": 4, "rule": "adjacent"}), "");
    assert_eq!(player.keys("1 4").toast(), "Under the adjacent rule, a disc goes only to a neighbouring peg.");
    assert_eq!(player.keys("5").toast(), "There is no peg 5. The pegs are 1 to 4.");
}

#[test]
fn solve_can_be_paused_stepped_hurried_and_taken_over() {
    let mut player = Player::opening("hanoi", json!({"discs": 8}), "");
    assert_eq!(player.keys("s").wait(1100).progress().moves, 4);
    let paused = player.keys("Space").progress();
    assert_eq!((player.wait(1000).progress(), paused.moves), (paused, 4));
    assert_eq!(player.keys(". .").frame().progress().moves, 6);
    assert_eq!(player.keys("Space F1").wait(1000).progress().moves, 6, "a card stops it");

    player.keys("Esc").keys("1");
    assert_eq!((help(&mut player), player.only::<Hand>().0.is_some()), (Activity::None, true));
    // Solve starts with that disc still in the hand.
    player.keys("s =").wait(300).keys("Ctrl+z");
    assert_eq!(help(&mut player), Activity::Stepping);
    player.keys("= = = = Space").until(|player| player.progress().over);
    assert_eq!(replayed(&player.record().to_json())["moves"], 255);

    assert_eq!(player.keys("F2 s").wait(600).keys("F2").wait(600).progress().moves, 0);
    assert!(!player.progress().is_helped);
}

#[test]
fn the_lesson_names_the_goal_of_the_moment() {
    let mut player = Player::opening("hanoi", json!({"board": "4 3//5 2 1"}), "");
    let lesson = ("Move discs 1–3 out of the way, to peg 2".into(), "Now: Disc 3 from peg 1 to peg 2.".into());
    assert_eq!(player.keys("t").note(), lesson);
    assert_eq!(player.keys("1 2").note().1, "Now: Disc 1 from peg 3 to peg 1.");
    assert_eq!(help(player.keys("t")), Activity::None);
}

#[test]
fn the_review_marks_wasted_moves_and_goes_to_them_without_changing_the_game() {
    let mut player = Player::classic("hanoi");
    player.keys(&format!("1 2 2 1 {}", tower_keys(3, 1, 3)));
    let moves = player.moves();
    player.keys("r").graded();
    assert_eq!(player.note(), ("Move 1 wastes 1".into(), "Better: Disc 1 from peg 1 to peg 3".into()));
    player.keys("End");
    assert_eq!(
        (player.note().0, player.counters()),
        ("2 moves were wasted".into(), ["9/9", "0", "7", "2"].map(String::from).into())
    );
    assert_eq!(player.keys("Up").note(), ("Move 2 wastes 1".into(), "Better: Disc 1 from peg 2 to peg 3".into()));
    assert_eq!((board(player.keys("2 3")), player.note().0), ("3 2//1".into(), "Side line: after move 1".into()));
    assert_eq!(player.press_button(ReviewCommand::GoTo(1)).keys("Right").note().0, "Move 3 wastes nothing");
    assert_eq!((player.keys("Esc").moves(), player.progress().over, player.progress().is_helped), (moves, true, false));
}

#[test]
fn the_options_keep_each_other_and_again_draws_another_position() {
    let mut player = Player::opening("hanoi", json!({"discs": 12}), "");
    player.press_button(DialogCommand::Show(Dialog::Options(0)));
    for choice in [RANDOM_START, Choice::Named("cyclic"), RANDOM_GOAL, Choice::Named("5")] {
        player.press_button(GameCommand::Start("hanoi", choice));
    }
    let setup = player.keys("Esc").only::<Start>().0;
    assert_eq!(
        (setup.start.discs(), setup.start.peg_count(), setup.rule, setup.goal.tower_peg()),
        (10, 5, Rule::Cyclic, None)
    );
    assert_eq!(player.keys("F2").only::<Start>().0, setup);
    assert_ne!(player.keys("PageDown PageUp").only::<Start>().0, setup);
}

#[test]
fn a_position_is_typed_dragged_or_pasted_and_an_impossible_one_says_why() {
    let mut player = Player::opening("hanoi", json!({"rule": "cyclic"}), "1-2");
    assert_eq!(player.keys("e").write("1 2//").note().1, "Disc 2 can’t rest on the smaller disc 1.");
    assert_eq!(player.keys("Enter Ctrl+z Esc").moves(), "1-2");

    player.keys("e").write("2 1//3/");
    let typed = player.only::<Editor<HanoiDraft>>().draft.setup;
    player.press_button(ReplaceDraft(HanoiDraft::new(typed, true)));
    let layout = BoardLayout::new(Areas::new(player.board_area(), true).stand, "///3 2 1".parse::<Position>().unwrap());
    player.drag(layout.point(Vec2::new(3.0, 0.0)), layout.column(Peg::START).center()).keys("Enter");
    assert_eq!(
        json!(player.record().setup),
        json!({"board": "2 1//3/", "goal": "3///2 1", "pegs": 4, "rule": "cyclic"})
    );

    assert_eq!(board(player.drop_file("\u{feff}３ ２／１／\r\n")), "3 2/1/");
    assert_eq!(player.drop_file("3 1//").toast(), "That game can’t be opened. Disc 2 is missing.");
    assert!(player.drop_file("1 2 3 4//").toast().ends_with("Disc 2 can’t rest on the smaller disc 1."));
    assert_eq!(player.drop_file("1 2 3/4 5 6/7 0 8").game(), Some("fifteen"));
}

#[test]
fn the_counters_can_be_hidden_until_the_end() {
    let mut player = Player::opening("hanoi", json!({"discs": 1}), "");
    player.press_button(DialogCommand::Show(Dialog::Options(0))).press_button(DialogCommand::Show(Dialog::Options(1)));
    assert!(
        player.press_button(ChangeSettings(PuzzleSettings { shows_counters: false })).keys("Esc").counters().is_empty()
    );
    assert_eq!(player.keys("1 3").counters()[0], "1");
}
