//! What is typed or pasted into an editor, and who plays the position afterwards.

use bevy::prelude::*;
use quartet::{
    coach::editor::{Draft, Editor, EditorCommand},
    common::screen::Screen,
    games::{fifteen::editor::FifteenDraft, hanoi::editor::HanoiDraft},
    session::components::Seats,
};
use serde_json::json;

use crate::{player::Player, reversi_computer::against};

fn tiles(player: &Player) -> String {
    player.only::<Editor<FifteenDraft>>().draft.text().unwrap()
}

#[test]
fn fifteen_shows_the_board_that_was_typed_even_if_it_cannot_be_solved() {
    let mut player = Player::classic("fifteen");
    let unsolvable = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
    assert_eq!(tiles(player.keys("e").write(unsolvable)), unsolvable);
    assert!(player.only::<Editor<FifteenDraft>>().problem().is_some());
    for gap in ["_", "x", "0"] {
        assert_eq!(tiles(player.keys("Ctrl+a").write(&format!("1 2 3/4 {gap} 5"))), "1 2 3/4 0 5");
    }
}

#[test]
fn half_a_text_leaves_the_board_as_it_was_before_the_typing() {
    let mut player = Player::opening("fifteen", json!({"board": "1 2 3/4 0 5"}), "");
    assert_eq!(tiles(player.keys("e").write("1 2/3 0/5")), "1 2 3/4 0 5");
}

#[test]
fn typing_hanois_goal_keeps_the_start() {
    let mut player = Player::classic("hanoi");
    player.keys("e").write("3/1/2").press_label("Goal").write("1/2/3");
    let setup = player.only::<Editor<HanoiDraft>>().draft.setup;
    assert_eq!([setup.start, setup.goal].map(|position| position.to_string()), ["3/1/2", "1/2/3"]);
}

#[test]
fn composed_text_reaches_the_field_once() {
    let mut player = Player::classic("hanoi");
    let window = Entity::PLACEHOLDER;
    player.keys("e").write("3/");
    for value in ["２", "２／", ""] {
        player.send(Ime::Preedit { window, value: value.into(), cursor: None }).frame();
    }
    player.send(Ime::Commit { window, value: "２／１".into() }).frame().frame();
    let editor = player.only::<Editor<HanoiDraft>>();
    assert_eq!((editor.text().unwrap(), editor.draft.shown().to_string()), ("3/２／１".into(), "3/2/1".into()));
}

#[test]
fn a_reversi_set_up_waits_for_the_player_unless_they_choose_the_other_side() {
    for (choice, players) in [(None, [false, true]), (Some("Analyse"), [true, true]), (Some("As Black"), [true, false])]
    {
        let mut player = against("white", "f5d6");
        player.order(EditorCommand::Open).frame().press_label("White to move");
        choice.into_iter().for_each(|label| _ = player.press_label(label));
        assert_eq!(player.press_label("Play").screen(), Screen::Play("reversi"));
        assert_eq!([0, 1].map(|seat| player.only::<Seats>().is_player(seat)), players, "{choice:?}");
    }
}
