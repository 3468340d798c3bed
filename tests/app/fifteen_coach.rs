//! Fifteen's hints, Solve, lesson, review and editor.

use quartet::{
    coach::puzzle::solver::{Activity, PuzzleCoach},
    games::fifteen::{Fifteen, coach::Lesson},
};
use serde_json::json;

use crate::{
    fifteen::board,
    fifteen_speed::cell,
    player::{Player, replayed},
};

fn with_board(board: &str, moves: &str) -> Player {
    Player::opening("fifteen", json!({"board": board}), moves)
}

/// Asks for a hint, and takes the first that comes. Returns what was said of the way.
fn follow_hint(player: &mut Player) -> String {
    player.keys("h").until(|player| player.only::<PuzzleCoach<Fifteen>>().solution().is_some());
    let (hint, line) = player.note();
    let direction = hint.rsplit(' ').next().unwrap();
    player.keys(&(direction[..1].to_uppercase() + &direction[1..]));
    line
}

#[test]
fn following_hints_ends_the_hardest_board_and_calls_no_way_the_shortest_before_it_is_proved() {
    let mut player = with_board("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", "");
    let mut left = u32::MAX;
    while !player.progress().over {
        let line = follow_hint(&mut player);
        let length: u32 = line.split(' ').next().unwrap().parse().unwrap();
        assert!(length < left && (left < u32::MAX || line.ends_with("the best found.")), "{line} after {left}");
        left = length;
    }
    assert!(player.progress().moves >= 80 && player.result().1.contains("with help"));
}

#[test]
fn solve_plays_one_of_the_hardest_3_by_3_boards_in_31_and_gives_way_to_the_player() {
    let mut player = with_board("8 6 7/2 5 4/3 0 1", "");
    player.keys("s").until(|player| player.progress().moves == 2);
    let help = player.keys("Up Down").wait(1000).only::<PuzzleCoach<Fifteen>>().activity;
    assert_eq!((help, player.progress().moves <= 4), (Activity::None, true));

    player
        .keys("F2 s s = = =")
        .until(|player| player.only::<PuzzleCoach<Fifteen>>().solution().is_some_and(|way| way.is_shortest));
    player.keys("s").until(|player| player.progress().over && player.result().1.contains("fewest possible"));
    assert!(player.result().1.ends_with("with help. The fewest possible is 31."));
    assert_eq!(replayed(&player.record().to_json())["moves"], 31);
}

#[test]
fn the_lesson_leads_row_by_row_to_the_end_of_a_large_board() {
    let mut player = Player::opening("fifteen", json!({"classic": 5}), "");
    assert_eq!(player.keys("t").note().0, "Bring 1 home");
    while let Some(step) = player.only::<Lesson>().0.clone() {
        player.keys(&step.moves.iter().map(|direction| format!("{direction:?} ")).collect::<String>());
    }
    assert!(player.progress().over && player.progress().is_helped);
}

#[test]
fn the_review_counts_a_run_as_its_tiles() {
    let mut player = with_board("1 2 3/4 5 6/7 0 8", "RL2");
    player.keys("r").graded();
    assert_eq!(player.note(), ("Move 1 wastes 2".into(), "Better: Slide 8 left".into()));
    assert_eq!(player.keys("End").counters(), ["3/3", "0", "1", "2"]);
    assert_eq!(player.keys("Left").note(), ("Move 2 wastes nothing".into(), "Slide 8 left".into()));
    assert_eq!((board(player.keys("Space")), player.keys("Esc").moves()), ("1 2 3/4 5 6/0 7 8".into(), "RL2".into()));
}

#[test]
fn a_position_is_typed_swapped_or_pasted_and_an_impossible_one_says_why() {
    let mut player = with_board("1 2 3/4 5 6/7 0 8", "");
    let [first, second, third] = [0, 1, 2].map(|column| cell(&mut player, column, 0));
    player.keys("e").click(first).click(second).frame();
    assert!(player.note().1.starts_with("This board can’t be solved."));
    assert_eq!(board(player.keys("Enter")), "1 2 3/4 5 6/7 0 8");
    assert_eq!(board(player.drag(second, third).keys("Enter")), "2 3 1/4 5 6/7 0 8");

    assert_eq!(player.keys("e").write("1 2/3 3").note().1, "Tile 3 appears twice.");
    assert_eq!(player.keys("Backspace 0").note().1, "This position is solved already.");
    assert_eq!(board(player.keys("Ctrl+a").drop_file("1\t2\t3\r\n4\t0\t5\r\n").keys("Enter")), "1 2 3/4 0 5");
    assert_eq!(board(player.drop_file("[[1, 2], [0, 3]]")), "1 2/0 3");
    assert!(player.drop_file("2 1 3\n4 5 6\n7 8 _").toast().contains("can’t be solved"));
}
