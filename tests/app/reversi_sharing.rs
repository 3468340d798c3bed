//! Players' own files coming in, and games going out.

use quartet::{
    common::screen::{Dialog, DialogCommand},
    session::commands::GameCommand,
    storage::{
        file_list::FileList,
        sharing::{Exporter, FileCommand},
    },
};
use serde_json::json;

use crate::{
    player::{Player, replayed},
    reversi::WIPE_OUT,
};

pub fn tournament(games: usize) -> String {
    let game = |number| {
        format!("[Black \"Player {number}\"]\n[White \"Müller\"]\n1. {} *\n\n", ["f5", "d3", "a1"][number % 3])
    };
    (1..=games).map(game).collect()
}

fn listed(player: &mut Player) -> &mut Player {
    player.until(|player| player.get::<FileList>().progress().is_none())
}

#[test]
fn a_transcript_opens_at_once() {
    let mut player = Player::classic("hanoi");
    player.drop_file("Our game: 1. F5 D6 2. C3");
    assert_eq!((player.game(), player.moves()), (Some("reversi"), "f5d6c3".into()));
}

#[test]
fn a_file_with_nothing_readable_is_refused_rather_than_listed() {
    let mut player = Player::classic("hanoi");
    assert!(player.drop_file(&"{ \u{1} }".repeat(100)).toast().starts_with("That game can’t be opened."));
    assert_eq!(player.dialog(), None);
}

#[test]
fn one_of_many_games_is_found_by_paging_or_typing() {
    let mut player = Player::opening("reversi", json!({}), "e6");
    listed(player.drop_file(&tournament(300)));
    assert_eq!((player.dialog(), player.moves()), (Some(Dialog::FileList), "e6".into()));
    assert_eq!(player.get::<FileList>().games[1].caption, "Player 2 – Müller");

    assert!(player.press_button(FileCommand::Choose(1)).toast().contains("a1"));
    assert_eq!(player.keys("PageDown").press_button(FileCommand::Choose(9)).moves(), "d3");
    player
        .press_button(GameCommand::Menu)
        .press_button(DialogCommand::Show(Dialog::Open))
        .press_button(DialogCommand::Show(Dialog::FileList));
    assert_eq!(player.keys("2 9 9 Backspace 7").keys("Enter").record().meta["black"], "Player 297");
}

#[test]
fn each_export_reads_back_and_only_the_position_follows_a_review() {
    let mut player = Player::opening("reversi", json!({}), WIPE_OUT);
    let end = replayed(WIPE_OUT)["board"].clone();
    let boards = |player: &mut Player| {
        let texts = |exporter: Exporter| [0, 1, 2, 3, 4].map(|number| exporter.export(number).unwrap().unwrap().1);
        player.app.world_mut().run_system_cached(texts).unwrap().map(|text| replayed(&text)["board"].clone()).to_vec()
    };
    assert_eq!(boards(&mut player), vec![end.clone(); 5]);
    let start = replayed("e6")["board"].clone();
    assert_eq!(boards(player.keys("r Home Right")), [end.clone(), end.clone(), end.clone(), start, end]);
}
