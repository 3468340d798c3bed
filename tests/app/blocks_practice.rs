//! Practice: undo, the editor and the drill.

use bevy::prelude::*;
use quartet::{
    coach::{
        editor::{Editor, EditorCommand, ReplaceDraft},
        review::ReviewCommand,
    },
    games::blocks::{
        board_layout::BoardLayout,
        bot::Bot,
        components::{Falling, Hold, Stats, Well},
        drill::Drill,
        editor::BlocksDraft,
        review::PlaybackCommand,
    },
    session::{
        commands::{GameCommand, SessionCommand},
        rules::Choice,
    },
    storage::sharing::FileCommand,
};
use quartet_core::blocks::{Kind, Rules};
use serde_json::json;

use crate::{
    blocks::corner,
    blocks_handling::game,
    blocks_modern::taps,
    player::{Player, replayed},
};

fn well(player: &mut Player) -> Vec<String> {
    let lines = player.only::<Well>().0.lines();
    assert_eq!(replayed(&player.record().to_json())["board"], json!(lines));
    lines
}

#[test]
fn undo_and_redo_go_by_piece() {
    let mut player = game("practice", "IOT", json!({}));
    player.down("Left").wait(5000).keys("Space").up("Left").wait(5000).keys("c Right Right Space Up").wait(40);
    let (both, score) = (well(&mut player), player.only::<Stats>().score);
    assert_eq!(well(player.keys("Ctrl+z")), ["IIII......"]);
    // The left key was down at that moment, and is not now.
    assert_eq!((corner(player.wait(400)), player.only::<Hold>().kind), ((5, 20), None));
    assert!(well(player.keys("Ctrl+z Ctrl+z")).is_empty());
    assert_eq!((well(player.keys("Right Ctrl+y Ctrl+y Ctrl+y")), player.only::<Stats>().score), (both, score));
    assert!(!player.keys("Ctrl+z Space").progress().can_redo);
}

#[test]
fn undo_comes_back_from_the_end_and_only_in_practice() {
    let mut player = game("practice", &"O".repeat(12), json!({}));
    assert!(player.keys(&"Space ".repeat(11)).progress().over);
    assert_eq!((player.keys("Ctrl+z").progress().over, well(&mut player).len()), (false, 20));
    assert_eq!(well(game("marathon", "I", json!({})).keys("Space Ctrl+z")), ["...IIII..."]);
}

#[test]
fn a_position_is_painted_and_its_queue_typed() {
    let mut player = game("practice", "Z", json!({}));
    let layout = BoardLayout::new(player.keys("e").frame().board_area(), &Rules::MODERN);
    let cell = |column, row: u8| layout.cell(column, row.into()).center();
    player.drag(cell(0, 0), cell(9, 0)).keys("Enter");
    assert_eq!(player.toast(), "A row is full already. Leave a gap in it.");
    player.drag(cell(3, 0), cell(6, 0)).keys("Up Up Space i l Backspace").frame();
    let with_t = player.only::<Editor<BlocksDraft>>().draft.with_queued(Some(Kind::T));
    player.press_button(ReplaceDraft(with_t));
    assert_eq!(player.click(layout.hold_box().center()).frame().note().1, "Queue: IT");

    let setup = player.press_button(EditorCommand::Play).record().setup;
    assert_eq!(
        json!([setup["board"], setup["queue"], setup["hold"]]),
        json!([["X.........", "XXX....XXX"], "IT", "I"])
    );
    assert_eq!(well(player.keys("Space")), ["X........."]);
    assert_eq!(well(player.keys("r")), ["X.........", "XXX....XXX"]);
}

#[test]
fn cancelling_the_editor_leaves_the_game_as_it_was() {
    let mut player = game("practice", "IT", json!({}));
    player.keys("Space e").keys("Left Space Ctrl+z r o");
    let cleared = player.only::<Editor<BlocksDraft>>().draft.cleared();
    player.press_button(ReplaceDraft(cleared)).keys("Esc");
    assert_eq!((well(&mut player), corner(&mut player)), (vec!["...IIII...".into()], (4, 20)));
}

#[test]
fn the_drill_repeats_a_piece_until_it_is_right() {
    let moves = taps(0, "hard") + &taps(100, "left left left left hard");
    let mut player = Player::opening("blocks", json!({"mode": "sprint", "queue": "IOT"}), &moves);
    player.press_button(ReviewCommand::Open).press_button(PlaybackCommand::Drill).frame();
    assert_eq!(player.note(), ("The O took 4 keys; 1 will do".into(), "◀ to the wall, then drop.".into()));
    assert_eq!(well(player.keys("Left Right Left Space")), ["...IIII..."]);
    assert_eq!(
        (player.note().0, player.only::<Falling>().piece.kind),
        ("The O took 4 keys; 1 will do".into(), Kind::O)
    );
    player.down("Left").wait(400).up("Left").keys("Space");
    assert_eq!(well(&mut player), ["OO........", "OO.IIII..."]);
    assert_eq!(player.keys("Up Space").note().0, "1 right in a row");

    assert_eq!(Player::new(GameCommand::Start("blocks", Choice::Named("drill"))).keys("r").all::<Drill>().len(), 1);
}

fn drill(queue: &str) -> Player {
    let record =
        json!({"format": 1, "game": "blocks", "setup": {"mode": "practice", "queue": queue}, "meta": {"drill": true}});
    Player::after(vec![FileCommand::Read(record.to_string().into()).into(), SessionCommand::Resume.into()])
}

#[test]
fn only_the_same_place_in_the_fewest_keys_corrects_a_fault() {
    let mut player = drill("OTI");
    let is_corrected = |player: &mut Player| !player.frame().note().0.contains("will do");
    assert!(!is_corrected(player.keys("Left Right Left Space")));
    assert!(!is_corrected(player.keys("Space")) && well(&mut player).is_empty());
    assert!(!is_corrected(player.keys("Ctrl+y")) && well(&mut player).is_empty());
    assert!(is_corrected(player.keys("Left Space")));
    assert_eq!((player.only::<Drill>().wasted_keys, player.only::<Drill>().run), (2, 0));
    assert!(player.screen_text().contains("Wasted keys: 2"), "{}", player.screen_text());
    for _ in 0..3 {
        assert_eq!(player.keys("Space").only::<Drill>().run, 1);
        player.keys("Ctrl+z");
    }
}

#[test]
fn a_fault_on_a_piece_that_came_through_hold_says_to_hold_first() {
    let mut player = drill("TOI");
    player.keys("c Left Right Left Space").frame();
    assert_eq!(player.only::<Falling>().piece.kind, Kind::T);
    assert!(player.note().1.starts_with("Hold first."), "{:?}", player.note());
    assert!(!player.keys("c").note().1.starts_with("Hold first."));
}

#[test]
fn the_editor_stops_the_bot() {
    let mut player = game("practice", "", json!({}));
    assert!(!player.keys("b").keys("e").only::<Bot>().is_on);
}
