//! The menu, switching, the clock, undo, opening records and the debug overlay.

use bevy::prelude::*;
use quartet::{
    games,
    shell::{
        debug::DebugOverlay,
        flow::{Card, Command, Loading, Queue},
    },
};
use serde_json::json;

use crate::player::{Player, record_text};

/// Far more steps than one frame loads.
fn long_record() -> String {
    record_text("fifteen", json!({"classic": 3}), &"RL".repeat(40_000))
}

#[test]
fn the_menu_works_by_click_by_number_and_by_arrows() {
    let mut player = Player::new(Command::Menu);
    assert_eq!(player.keys("Right Right Right Left Enter").stage().game, Some("blocks"));
    assert_eq!(player.press_button(Command::Menu).keys("4").stage().game, Some("fifteen"));
    assert_eq!(
        player.press_button(Command::Menu).press_button(Command::Enter("reversi")).stage().game,
        Some("reversi")
    );
}

#[test]
fn tab_reaches_the_buttons() {
    let mut player = Player::classic("hanoi");
    assert_eq!(player.keys("Tab Tab Tab Enter").stage().game, Some("reversi"));
}

#[test]
fn switching_100_times_keeps_each_place_and_leaves_nothing_behind() {
    let mut player = Player::classic("hanoi");
    let census =
        |player: &mut Player| (player.wait(50).app.world().entities().len(), player.get::<Assets<Mesh>>().len());
    player.keys("1 3").press_button(Command::Switch("reversi")).keys("f 5").press_button(Command::Menu);
    let before = census(&mut player);
    player.keys("1");
    for kind in games::ALL.iter().cycle().skip(1).take(100) {
        assert_eq!(player.press_button(Command::Switch(kind.id)).stage().game, Some(kind.id));
    }
    assert_eq!(player.moves(), "1-3");
    assert_eq!(player.press_button(Command::Switch("reversi")).moves(), "f5");
    assert_eq!(census(player.press_button(Command::Menu)), before);
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last_and_only_in_play() {
    let mut player = Player::opening("hanoi", json!({"discs": 1}), "").at_frame_rate(2);
    player.wait(3000).keys("1 2").wait(2000);
    assert_eq!(player.progress().clock.as_millis(), 2000);
    // Each of these frames was in play until its input arrived.
    player.keys("Esc").wait(3000).keys("Esc");
    player.focus(false).wait(3000).focus(true).frame();
    player.keys("F1").wait(3000).keys("Esc");
    player.keys("2 3").wait(3000);
    assert_eq!(player.progress().clock.as_millis(), 4000);
}

#[test]
fn a_new_move_ends_the_chance_to_redo() {
    let mut player = Player::classic("hanoi");
    assert_eq!(player.keys("1 3 1 2 Ctrl+z Ctrl+z 1 2 Ctrl+y").moves(), "1-2");
}

#[test]
fn a_game_that_was_replaced_can_be_brought_back() {
    let mut player = Player::classic("hanoi");
    assert_eq!(player.keys("1 3 1 2 F2 PageUp PageUp").moves(), "");
    assert_eq!(player.keys("Esc").press_button(Command::BringBack).moves(), "1-3 1-2");
}

#[test]
fn closing_the_help_leaves_a_falling_game_paused() {
    let mut player = Player::classic("blocks");
    assert_eq!(player.keys("F1").stage().card, Some(Card::Help));
    assert_eq!(player.keys("Enter").stage().card, Some(Card::Pause));
}

#[test]
fn a_dropped_record_opens_in_its_own_game() {
    let mut player = Player::classic("hanoi");
    player.drop_file(&format!("Look at this: {} Good, no?", record_text("Othello", json!({}), "F5 D6")));
    assert_eq!((player.stage().game, player.moves(), player.warning()), (Some("reversi"), "f5d6".into(), "".into()));
}

#[test]
fn a_bad_record_says_why_and_costs_nothing() {
    let mut player = Player::classic("hanoi");
    player.keys("1 2").drop_file(&record_text("hanoi", json!({}), "1-3 1-3"));
    assert_eq!(player.remark(), "That game can’t be opened. Move 2 (1-3): Disc 2 can’t rest on the smaller disc 1.");
    player.drop_file(&record_text("reversi", json!({}), "a1")).drop_file("hello");
    assert_eq!((player.stage().game, player.moves()), (Some("hanoi"), "1-2".into()));
}

#[test]
fn a_long_record_shows_its_progress_and_keys_wait_for_it() {
    let mut player = Player::classic("hanoi");
    let progress = player.drop_file(&long_record()).keys("Down").get::<Loading>().progress().unwrap();
    assert!(0.0 < progress && progress < 1.0);
    assert_eq!(player.wait_for_loading().progress().moves, 80_001);
}

#[test]
fn a_long_record_can_be_cancelled() {
    let mut player = Player::classic("hanoi");
    player.keys("1 2").drop_file(&long_record()).press_button(Command::CancelLoading);
    assert_eq!(player.wait_for_loading().moves(), "1-2");
    player.drop_file(&long_record()).keys("Esc");
    assert_eq!((player.wait_for_loading().moves(), player.stage().card), ("1-2".into(), None));
}

#[test]
fn the_debug_overlay_freezes_the_tick_and_steps_it() {
    let mut player = Player::classic("blocks");
    let entities = player.app.world().entities().len();
    let clock = player.keys("F3 F8").progress().clock;
    player.keys("a").wait(100);
    assert_eq!((player.progress().clock, player.get::<Queue>().waiting()), (clock, 2));
    assert_eq!(player.get::<DebugOverlay>().cells.len(), 210);
    assert!(player.all::<Text>().iter().any(|text| text.0.trim() == "blocks, frozen"));

    player.keys("F9").wait(100);
    assert_eq!(((player.progress().clock - clock).as_millis(), player.get::<Queue>().waiting()), (4, 0));
    player.keys("F3").wait(100);
    assert!((player.progress().clock - clock).as_millis() > 100);
    assert_eq!(player.app.world().entities().len(), entities);
}

#[test]
fn redo_at_the_move_limit_says_so_and_keeps_the_move() {
    let mut player = Player::opening("fifteen", json!({"classic": 3}), &"RL".repeat(500_000));
    player.wait_for_loading().keys("Ctrl+z Ctrl+y");
    assert_eq!(player.remark(), "This game is as long as a record can be. Restart to play on.");
    assert_eq!((player.progress().moves, player.progress().can_redo), (999_999, true));
}
