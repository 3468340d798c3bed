//! The menu, switching, the clock, undo, opening records and the debug overlay.

use bevy::prelude::*;
use quartet::{
    common::{drawing::DebugOutlines, queue::InputQueue, screen::Dialog},
    games::GAMES,
    session::commands::GameCommand,
    storage::loading::Loading,
};
use serde_json::json;

use crate::player::{Player, record_text};

/// Far more steps than one frame loads.
fn long_record() -> String {
    record_text("fifteen", json!({"classic": 3}), &"RL".repeat(40_000))
}

#[test]
fn the_menu_works_by_click_by_number_and_by_arrows() {
    let mut player = Player::new(GameCommand::Menu);
    assert_eq!(player.keys("Right Right Right Left Enter").game(), Some("blocks"));
    assert_eq!(player.press_button(GameCommand::Menu).keys("4").game(), Some("fifteen"));
    assert_eq!(
        player.press_button(GameCommand::Menu).press_button(GameCommand::Enter("reversi")).game(),
        Some("reversi")
    );
}

#[test]
fn tab_reaches_the_buttons() {
    let mut player = Player::classic("hanoi");
    assert_eq!(player.keys("Tab Tab Tab Enter").game(), Some("reversi"));
}

#[test]
fn switching_100_times_keeps_each_place_and_leaves_nothing_behind() {
    let mut player = Player::classic("hanoi");
    let census =
        |player: &mut Player| (player.wait(50).app.world().entities().len(), player.get::<Assets<Mesh>>().len());
    player.keys("1 3").press_button(GameCommand::Switch("reversi")).keys("f 5");
    // Bevy keeps an entity for each one-shot system from its first run on.
    GAMES.iter().for_each(|game| _ = player.press_button(GameCommand::Switch(game.id())));
    player.press_button(GameCommand::Menu).keys("1").press_button(GameCommand::Menu);
    let before = census(&mut player);
    player.keys("1");
    for game in GAMES.0.iter().cycle().skip(1).take(100) {
        assert_eq!(player.press_button(GameCommand::Switch(game.id())).game(), Some(game.id()));
    }
    assert_eq!(player.moves(), "1-3");
    assert_eq!(player.press_button(GameCommand::Switch("reversi")).moves(), "f5");
    assert_eq!(census(player.press_button(GameCommand::Menu)), before);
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
    assert_eq!(player.keys("Esc").continue_last_game().moves(), "1-3 1-2");
}

#[test]
fn closing_the_help_leaves_a_falling_game_paused() {
    let mut player = Player::classic("blocks");
    assert_eq!(player.keys("F1").dialog(), Some(Dialog::Help));
    assert_eq!(player.keys("Enter").dialog(), Some(Dialog::Pause));
}

#[test]
fn a_dropped_record_opens_in_its_own_game() {
    let mut player = Player::classic("hanoi");
    player.drop_file(&format!("Look at this: {} Good, no?", record_text("Othello", json!({}), "F5 D6")));
    assert_eq!((player.game(), player.moves(), player.warning()), (Some("reversi"), "f5d6".into(), "".into()));
}

#[test]
fn a_bad_record_says_why_and_costs_nothing() {
    let mut player = Player::classic("hanoi");
    player.keys("1 2").drop_file(&record_text("hanoi", json!({}), "1-3 1-3"));
    assert_eq!(player.toast(), "That game can’t be opened. Move 2 (1-3): Disc 2 can’t rest on the smaller disc 1.");
    player.drop_file(&record_text("reversi", json!({}), "a1")).drop_file("hello");
    assert_eq!((player.game(), player.moves()), (Some("hanoi"), "1-2".into()));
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
    player.keys("1 2").drop_file(&long_record()).press_button(GameCommand::CancelLoading);
    assert_eq!(player.wait_for_loading().moves(), "1-2");
    player.drop_file(&long_record()).keys("Esc");
    assert_eq!((player.wait_for_loading().moves(), player.dialog()), ("1-2".into(), None));
}

#[test]
fn the_debug_overlay_freezes_the_tick_and_steps_it() {
    let mut player = Player::classic("blocks");
    let nodes = |player: &Player| player.app.world().iter_entities().filter(|entity| entity.contains::<Node>()).count();
    let clock = player.keys("F3 F8").progress().clock;
    player.keys("a").wait(100);
    assert_eq!((player.progress().clock, player.get::<InputQueue>().waiting()), (clock, 2));
    assert_eq!(player.get::<DebugOutlines>().cells.len(), 210);
    let world = player.app.world_mut();
    assert!(world.query::<&Text>().iter(world).any(|text| text.0.trim() == "blocks, frozen"));

    assert!(nodes(&player) > 0);
    player.keys("F9").wait(100);
    assert_eq!(((player.progress().clock - clock).as_millis(), player.get::<InputQueue>().waiting()), (4, 0));
    player.keys("F3").wait(100);
    assert!((player.progress().clock - clock).as_millis() > 100);
    assert_eq!(nodes(&player), 0);
}

#[test]
fn redo_at_the_move_limit_says_so_and_keeps_the_move() {
    let mut player = Player::opening("fifteen", json!({"classic": 3}), &"RL".repeat(500_000));
    player.wait_for_loading().keys("Ctrl+z Ctrl+y");
    assert_eq!(player.toast(), "This game is as long as a record can be. Restart to play on.");
    assert_eq!((player.progress().moves, player.progress().can_redo), (999_999, true));
}
