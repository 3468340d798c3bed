//! Classic Blocks.

use bevy::prelude::*;
use quartet::{
    common::screen::Dialog,
    games::blocks::{
        board_layout::BoardLayout,
        components::{Falling, Stats, Well},
    },
    session::commands::GameCommand,
    storage::sharing::FileCommand,
};
use quartet_core::{blocks::Rules, rng::Rng};
use serde_json::{Value, json};

use crate::player::{Player, record_text, replayed};

fn with_queue(queue: &str) -> Player {
    Player::opening("blocks", json!({"mode": "classic", "queue": queue}), "")
}

/// The falling piece's leftmost column and lowest row, counted from 1.
pub fn corner(player: &mut Player) -> (i32, i32) {
    let cells = player.only::<Falling>().piece.cells().map(IVec2::from);
    (cells.into_iter().reduce(IVec2::min).unwrap() + 1).into()
}

pub fn ending(setup: Value, moves: &str) -> Value {
    replayed(&record_text("blocks", setup, moves))
}

#[test]
fn a_piece_falls_a_row_a_second_and_locks_when_a_fall_is_blocked() {
    // Nineteen falls reach the floor, and the twentieth is blocked.
    assert_eq!(ending(json!({"queue": "T"}), "19996end")["pieces"], 0);
    assert_eq!(ending(json!({"queue": "T"}), "20000end")["board"], json!(["....T.....", "...TTT...."]));
}

#[test]
fn down_neither_locks_nor_delays_the_fall() {
    let taps: String = (0..30).map(|tap| format!("{0}+soft {0}-soft ", 100 + 20 * tap)).collect();
    assert_eq!(ending(json!({"queue": "I"}), &format!("{taps}996end"))["pieces"], 0);
    assert_eq!(ending(json!({"queue": "I"}), &format!("{taps}1000end"))["board"], json!(["...IIII..."]));
}

#[test]
fn a_key_acts_on_the_first_tick_at_or_after_its_time_and_before_the_fall() {
    let locked = |ms: u32| ending(json!({"queue": "O"}), &format!("{ms}+left {ms}-left 20500end"))["board"][0].clone();
    assert_eq!((locked(20000), locked(20001)), (json!("...OO....."), json!("....OO....")));
}

#[test]
fn a_held_shift_repeats_after_its_delay_and_the_newer_direction_wins() {
    let locked = |keys: &str| ending(json!({"queue": "O"}), &format!("{keys} 20000end"))["board"][0].clone();
    assert_eq!(locked("0+left 168-left"), "...OO.....");
    assert_eq!(locked("0+left 172-left"), "..OO......");
    assert_eq!(locked("0+left 204-left"), ".OO.......");
    assert_eq!(locked("0+left 500+right"), "........OO");
    assert_eq!(locked("0+left 500+right 600-right 604-left"), "OO........");
}

#[test]
fn classic_has_no_hard_drop_hold_or_other_turns() {
    let setup = json!({"queue": "LI"});
    assert_eq!(ending(setup.clone(), "0+hard 4+hold 8+ccw 12+half 20000end"), ending(setup, "20000end"));
}

#[test]
fn a_turn_that_collides_is_refused_without_a_kick() {
    let mut player = with_queue("I");
    player.keys("Space a a a a a");
    assert_eq!(corner(&mut player), (1, 18));
    assert_eq!(player.keys("Up").toast(), "No room to turn.");
    assert_eq!(corner(&mut player), (1, 18));
}

#[test]
fn full_rows_vanish_and_the_rest_drop() {
    let mut player = Player::opening("blocks", json!({"queue": "O", "board": ["X.........", "XXXX..XXXX"]}), "");
    player.keys(&"s Down ".repeat(10)).wait(1000);
    assert_eq!(player.only::<Well>().0.lines(), ["X...OO...."]);
    assert_eq!((player.only::<Stats>().lines, player.only::<Stats>().pieces), (1, 1));
}

#[test]
fn the_game_ends_when_a_new_piece_has_no_room_and_later_keys_do_nothing() {
    // Ten squares fill twenty rows, taking 20 + 18 + … + 2 seconds.
    let mut player = Player::opening("blocks", json!({"queue": "O".repeat(11)}), "109000end");
    player.wait_for_loading().keys("Enter Space").wait(1100).keys("Space a Left");
    assert_eq!(player.result(), ("Game over".into(), "0 lines, 10 pieces in 1:50.".into()));
    assert!(player.moves().ends_with("-cw 110000end"));
    assert_eq!(ending(json!({"queue": "O".repeat(11)}), "500000+left 600000end")["pieces"], 10);
}

#[test]
fn the_pads_are_for_fingers_alone() {
    let mut player = with_queue("T");
    let [left, right, soft, turn] =
        [0, 1, 2, 3].map(|pad| BoardLayout::new(player.board_area(), &Rules::CLASSIC).pads()[pad].1.center());
    assert_eq!(corner(player.click(left).frame()), (4, 20));
    assert_eq!(corner(player.touch(left).touch(soft)), (3, 19));
    assert_eq!(corner(player.touch(turn)), (4, 18));
    assert_eq!(corner(player.finger(0, bevy::input::touch::TouchPhase::Started, right).wait(500)), (9, 18));
}

#[test]
fn a_shift_stays_down_until_both_its_keys_are_up() {
    let mut player = with_queue("O");
    player.down("d").down("Right").up("d").wait(400);
    assert_eq!(corner(&mut player), (9, 20));
}

#[test]
fn losing_focus_pauses_and_leaves_no_key_down() {
    let mut player = with_queue("O");
    player.down("a").down("Ctrl").frame().focus(false).frame();
    let clock = player.progress().clock;
    player.wait(2000).focus(true).keys("d");
    assert_eq!((player.dialog(), player.progress().clock), (Some(Dialog::Pause), clock));
    player.keys("Esc").wait(500);
    assert_eq!(corner(&mut player), (4, 20));
    assert_eq!(corner(player.keys("d")), (5, 20));
}

#[test]
fn it_is_paused_while_another_game_is_played() {
    let mut player = with_queue("O");
    player.wait(1100).press_button(GameCommand::Switch("hanoi")).wait(3000).press_button(GameCommand::Switch("blocks"));
    assert_eq!((corner(player.wait(2000)), player.dialog()), ((5, 19), Some(Dialog::Pause)));
}

#[test]
fn a_record_that_ends_with_a_key_down_waits_and_then_lets_it_go() {
    let mut player = Player::opening("blocks", json!({"queue": "O"}), "0+left 100end");
    assert_eq!(corner(player.wait(2000)), (4, 20));
    assert_eq!(corner(player.keys("Space s").wait(500)), (4, 19));
}

#[test]
fn the_record_of_random_play_replays_to_the_same_well_at_any_frame_rate() {
    for frame_rate in [20, 60, 240, 1000] {
        let mut rng = Rng::new(frame_rate.into());
        let mut player = Player::opening("blocks", json!({"seed": frame_rate}), "").at_frame_rate(frame_rate);
        player.down("Down");
        for _ in 0..150 {
            let key = ["a", "d", "Left", "Right", "Space", "s"][rng.below(6)];
            match rng.below(40) {
                0 => player.tap("Esc Esc").down("Down"),
                1..20 => player.down(key),
                _ => player.up(key),
            };
            player.wait(rng.below(60) as u64);
        }
        let (record, falling) = (player.keys("Esc").record().to_json(), player.only::<Falling>().piece);
        assert!(player.only::<Stats>().pieces > 0);
        assert_eq!(replayed(&record)["board"], json!(player.only::<Well>().0.lines()));

        let reopened = Player::new(FileCommand::Read(record.clone().into()));
        assert_eq!((reopened.only::<Falling>().piece, reopened.record().to_json()), (falling, record));
    }
}

#[test]
fn a_window_that_has_not_had_the_focus_yet_is_ready_for_the_first_key() {
    let mut player = with_queue("O");
    assert_eq!(corner(player.focus(false).frame().focus(true).keys("a")), (4, 20));
}

#[test]
fn a_slow_frame_does_not_turn_a_tap_into_a_hold() {
    let mut player = with_queue("O").at_frame_rate(4);
    assert_eq!(corner(player.down("a").frame().up("a").frame()), (4, 20));
}

#[test]
fn play_keys_on_the_pause_card_do_not_restart() {
    let mut player = with_queue("O");
    player.keys("a Esc").keys("Down Space");
    assert_eq!((corner(&mut player), player.dialog()), ((4, 20), None));
}
