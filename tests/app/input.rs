//! No key or click is lost, doubled or reordered.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use quartet::{
    games::reversi::options::OptionsCommand,
    session::commands::{GameCommand, SessionCommand},
};
use quartet_core::rng::Rng;
use serde_json::json;

use crate::{
    blocks::corner,
    hanoi::pegs,
    key_names::key,
    player::{Player, tower_keys},
};

#[test]
fn keys_and_clicks_keep_their_order_however_they_fall_into_frames() {
    for frame_rate in [20, 60, 240, 1000] {
        let mut player = Player::opening("hanoi", json!({"discs": 5}), "").at_frame_rate(frame_rate);
        let mut rng = Rng::new(frame_rate.into());
        let (pegs, undo) = (pegs(&player), player.button(SessionCommand::Undo));
        for (index, digit) in tower_keys(5, 1, 3).split_whitespace().enumerate() {
            if index % 2 == 0 && rng.below(3) == 0 {
                player.click(undo).click(undo).tap("Ctrl+y Ctrl+y");
            }
            match rng.below(2) {
                0 => player.tap(digit),
                _ => player.click(pegs[digit.parse::<usize>().unwrap() - 1]),
            };
            if rng.below(4) == 0 {
                player.frame();
            }
        }
        let progress = player.frame().progress();
        assert_eq!((progress.moves, progress.over), (31, true), "at {frame_rate} frames a second");
    }
}

#[test]
fn a_key_acts_in_the_next_frame_even_if_that_is_shorter_than_a_tick() {
    let mut player = Player::opening("blocks", json!({"queue": "O"}), "").at_frame_rate(1000);
    let clock = player.progress().clock;
    for _ in 0..20 {
        assert_eq!(corner(player.keys("a")).0, 4);
        assert_eq!(corner(player.keys("d")).0, 5);
    }
    // The ticks that were borrowed for it are paid back.
    assert_eq!((player.wait(360).progress().clock - clock).as_millis(), 400);
}

#[test]
fn keys_go_to_the_game_that_is_on_the_screen_when_their_turn_comes() {
    let mut player = Player::classic("hanoi");
    player.press_button(GameCommand::Switch("reversi")).press_button(OptionsCommand::ComputerPlays(None));
    let reversi = player.press_button(GameCommand::Switch("hanoi")).button(GameCommand::Switch("reversi"));
    player.tap("1 3").click(reversi).keys("d 3 Esc c 3 Esc c 5");
    assert_eq!(player.moves(), "d3c5");
    assert_eq!(player.press_button(GameCommand::Switch("hanoi")).moves(), "1-3");
}

#[test]
fn a_key_goes_to_a_dialog_that_has_not_been_drawn_yet() {
    let mut player = Player::classic("hanoi");
    assert_eq!((player.keys("Esc Enter 1 3").dialog(), player.moves()), (None, "1-3".into()));
}

#[test]
fn the_keyboards_own_repeat_is_ignored_except_for_undo() {
    let mut player = Player::classic("fifteen");
    player.down("Right").key_event(key("Right"), ButtonState::Pressed, true).up("Right").keys("Down Down");
    assert_eq!(player.moves(), "RDD");
    player.down("Cmd").down("z").key_event(key("z"), ButtonState::Pressed, true).frame();
    assert_eq!(player.moves(), "R");
}

#[test]
fn digits_and_shortcuts_work_on_other_layouts() {
    let mut player = Player::classic("hanoi");
    let press = |player: &mut Player, code, says: &str| {
        player.key_event((code, Key::Character(says.into())), ButtonState::Pressed, false).frame().moves()
    };
    press(&mut player, KeyCode::Digit1, "&");
    assert_eq!(press(&mut player, KeyCode::Digit2, "é"), "1-2");
    player.down("Ctrl");
    assert_eq!(press(&mut player, KeyCode::KeyY, "z"), "");
    assert_eq!(press(&mut player, KeyCode::KeyY, "н"), "1-2");
}

#[test]
fn a_button_acts_only_when_released_over_it_and_leaves_the_keyboard_to_the_board() {
    let mut player = Player::classic("reversi");
    let undo = player.button(SessionCommand::Undo);
    player.tap("f 5 d 6").drag(undo, Vec2::ZERO).frame();
    assert_eq!(player.moves(), "f5d6");
    assert_eq!(player.click(undo).keys("Down Space").moves(), "f5f6");
}

#[test]
fn a_finger_is_a_pointer() {
    let mut player = Player::classic("hanoi");
    let [left, middle, _] = pegs(&player);
    for (phase, position) in [(TouchPhase::Started, left), (TouchPhase::Moved, middle), (TouchPhase::Ended, middle)] {
        player.send(TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id: 7 });
    }
    assert_eq!(player.frame().moves(), "1-2");
}

#[test]
fn a_double_click_on_the_menu_makes_no_move() {
    let mut player = Player::new(GameCommand::Menu);
    let card = player.button(GameCommand::Enter("hanoi"));
    assert_eq!(player.click(card).frame().click(card).keys("1 3").moves(), "1-3");
    assert_eq!(player.wait(500).click(card).keys("2").moves(), "1-3 1-2");
}

#[test]
fn undo_and_redo_stay_where_they_are_at_an_ending() {
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        let mut player = Player::opening("hanoi", json!({"discs": 1}), "1-3");
        let places =
            |player: &Player| [SessionCommand::Undo, SessionCommand::Redo].map(|command| player.button(command));
        let at_the_ending = places(player.resize(width, height));
        assert_eq!(places(player.press_button(SessionCommand::Undo)), at_the_ending);
    }
}
