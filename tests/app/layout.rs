//! Every screen at many sizes: buttons are whole, apart and large enough, and the board keeps to its area.

use bevy::prelude::*;
use quartet::games::{
    blocks::{
        options::{HANDLING_PAGE, KEYS_PAGE, MODE_PAGE},
        review::Watch,
        scene::Scene,
    },
    reversi::{components::Board, editor::Draft, orders::Ask},
};
use quartet::shell::{
    drawing::Drawing,
    flow::{Card, Command},
    layout::Layout,
    ui::Hotspots,
};
use quartet_core::{blocks::Rules, reversi::Side};
use serde_json::json;

use crate::{
    exports::export_of,
    player::{Player, record_text},
    results::daily_card,
    reversi::WIPE_OUT,
    reversi_computer::against,
    reversi_review::graded,
    reversi_sharing::tournament,
};

const SIZES: [(f32, f32); 9] = [
    (360.0, 640.0),
    (412.0, 915.0),
    (640.0, 360.0),
    (600.0, 600.0),
    (768.0, 1024.0),
    (880.0, 620.0),
    (1024.0, 600.0),
    (1280.0, 720.0),
    (2560.0, 1440.0),
];

/// From the last button, where a gamepad starts.
fn out_of_the_arrows_reach(hotspots: &Hotspots) -> Vec<&Command> {
    let mut left: Vec<usize> = (0..hotspots.all().len()).collect();
    let mut reached = Vec::from_iter(left.pop());
    while let Some(from) = reached.pop() {
        let next = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| hotspots.nearest(from, way));
        reached.extend(left.extract_if(.., |index| next.contains(&Some(*index))));
    }
    left.into_iter().map(|index| &hotspots.all()[index].command).collect()
}

fn check(player: &mut Player, screen: &str) {
    for (width, height) in SIZES {
        let layout = *player.resize(width, height).get::<Layout>();
        let holds = |outer: Rect, inner: Rect| outer.inflate(0.5).union(inner) == outer.inflate(0.5);
        let context = format!("{screen} at {width}×{height}");

        let spots = player.get::<Hotspots>().all();
        assert!(!spots.is_empty(), "{context}");
        for (index, spot) in spots.iter().enumerate() {
            let context = format!("{context}: {:?} at {:?}", spot.command, spot.rect);
            assert!(holds(layout.window, spot.rect) && spot.rect.size().min_element() >= 43.5, "{context}");
            assert!(
                spots[..index].iter().all(|other| other.rect.intersect(spot.rect.inflate(-0.5)).is_empty()),
                "{context}"
            );
        }
        assert_eq!(out_of_the_arrows_reach(player.get()), [] as [&Command; 0], "{context}");
        let mut slabs = player.all::<Drawing>().into_iter().flat_map(|drawing| &drawing.slabs);
        assert!(slabs.all(|slab| holds(layout.board, slab.rect)), "{context}");
    }
}

#[test]
fn every_screen_fits_at_every_size() {
    let mut player = Player::new(Command::Menu);
    check(&mut player, "the menu");
    for page in 0..2 {
        check(player.press_button(Command::ShowCard(Card::Settings(page))), "the settings");
    }
    check(daily_card(player.keys("Esc")), "the Daily Quartet");
    player.keys("Esc").drop_file(&export_of(40)).until(|player| player.results().len() == 40);
    check(player.press_button(Command::ShowCard(Card::Records(default()))), "the records");
    check(player.keys("Esc").press_button(Command::ShowCard(Card::Open)), "the card that opens a game");
    for record in [
        record_text("hanoi", json!({"discs": 24}), "1-2"),
        record_text("hanoi", json!({"discs": 1}), "1-3"),
        record_text("reversi", json!({}), "f5"),
        record_text("reversi", json!({}), WIPE_OUT),
        record_text("blocks", json!({}), "0+left"),
        record_text("blocks", json!({}), "900000end"),
        record_text("blocks", json!({"mode": "marathon"}), ""),
        record_text("blocks", json!({"mode": "sprint", "board": vec!["XXX....XXX"; 30]}), "0+hold 4+hard"),
        record_text("blocks", json!({"mode": "practice"}), "0+hold 4+hard"),
        record_text("blocks", json!({"mode": "ultra"}), "900000end"),
        record_text("fifteen", json!({"classic": 9}), "R"),
        record_text("fifteen", json!({"board": "1 2 3/4 0 5"}), "L"),
    ] {
        check(player.drop_file(&record).wait_for_loading(), &record);
        check(player.keys("Esc"), &format!("the pause of {record}"));
        check(player.keys("F1"), &format!("the help of {record}"));
    }
}

#[test]
fn reversis_own_pages_fit_at_every_size() {
    let mut player = against("white", WIPE_OUT);
    check(&mut player, "a win");
    check(graded(player.keys("Ctrl+z r")), "the review");
    check(player.keys("Esc s"), "the scores");
    check(player.press_button(Ask::Options), "the options");
    let draft = Draft { position: player.only::<Board>().position, brush: Some(Side::Black), opponent: *player.only() };
    check(player.press_button(Ask::Edit(draft)), "the editor");
    check(player.keys("Esc").press_button(Command::ShowCard(Card::Share(0))), "the card that shares a game");
    check(player.drop_file(&tournament(30)).frame(), "the list of a file's games");
    check(graded(player.keys("Esc").drop_file(WIPE_OUT).keys("r")).keys("t"), "a puzzle");
}

#[test]
fn the_pages_of_blocks_fit_at_every_size() {
    let mut player = Player::opening("blocks", json!({"mode": "marathon"}), "0+hard");
    for page in [MODE_PAGE, HANDLING_PAGE, KEYS_PAGE] {
        check(player.press_button(Command::ShowCard(page)), &format!("{page:?}"));
    }
    check(player.keys("Esc").press_button(Watch::Begin), "the replay");
    check(player.keys("t").keys("e"), "the editor");
    player.keys("Esc");
    for (width, height) in SIZES {
        let scene = Scene::new(player.resize(width, height).frame().board_area(), &Rules::MODERN);
        let pads = scene.pads().into_iter().map(|(_, pad)| pad);
        let parts: Vec<Rect> = pads.chain([scene.hold_box(), scene.next_box(), scene.walls()]).collect();
        for (index, part) in parts.iter().enumerate() {
            assert!(part.size().min_element() >= 43.5, "{part:?} at {width}×{height}");
            assert!(
                parts[..index].iter().all(|other| other.intersect(*part).is_empty()),
                "{part:?} at {width}×{height}"
            );
        }
    }
}

#[test]
fn the_puzzles_own_pages_fit_at_every_size() {
    for (game, setup, moves, pages) in [
        ("hanoi", json!({"board": "5 2/4 1/3", "goal": "1/3 2/5 4", "rule": "cyclic"}), "2-3", 2),
        ("hanoi", json!({"discs": 6, "pegs": 5}), "1-2", 2),
        ("fifteen", json!({"classic": 9}), "R", 3),
    ] {
        let mut player = Player::opening(game, setup, moves);
        for (keys, screen) in [("t", "the lesson"), ("s s", "Solve"), ("Esc r", "the review"), ("Esc e", "the editor")]
        {
            check(player.keys(keys), &format!("{screen} of {game}"));
        }
        player.keys("Esc");
        for page in 0..pages {
            check(player.press_button(Command::ShowCard(Card::Options(page))), &format!("page {page} of {game}"));
        }
    }
}

#[test]
fn a_window_with_no_room_does_no_harm() {
    let mut player = Player::new(Command::Menu);
    for game in ["1", "2", "3", "4"] {
        for size in [0.0, 1.0, 90.0] {
            player.resize(size, size).keys(game).click(Vec2::splat(60.0)).keys("F1").keys("Esc").keys("Esc");
        }
        player.resize(1280.0, 720.0).press_button(Command::Menu);
    }
    assert_eq!(player.keys("1").keys("1 3").moves(), "1-3");
}
