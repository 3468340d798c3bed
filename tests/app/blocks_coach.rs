//! Finesse, the hint, the bot, the review and bests.

use quartet::{
    coach::{
        hint::HintAsked,
        review::{Review, ReviewCommand},
    },
    common::action::Action,
    games::blocks::{
        bot::Bot,
        coach::{ToggleBot, hinted_plan},
        components::{Ended, Log, Stats},
        count_in::CountIn,
        review::ReviewedGame,
    },
    session::commands::GameCommand,
    storage::sharing::FileCommand,
};
use quartet_core::blocks::Spin;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    blocks_handling::game,
    blocks_modern::taps,
    command_line::quartet,
    player::{Player, record_text, replayed},
};

fn reviewed(setup: Value, moves: &str) -> Value {
    quartet("review --json", &record_text("blocks", setup, moves)).lines().remove(0)
}

#[test]
fn review_names_the_better_keys_and_spares_tucks_spins_and_equivalent_turns() {
    let slot = json!(["XX........", "X...XXXXXX", "XX.XXXXXXX"]);
    let roof = json!(["XXX.......", ".........."]);
    for (piece, board, moves, expected) in [
        ("T", json!([]), taps(0, "left left left hard"), json!(["T left left left", "T das-left", 2])),
        ("T", json!([]), "0+left 400-left 400+hard".into(), json!(["T das-left", "T das-left", 0])),
        ("L", json!([]), taps(0, "cw cw cw hard"), json!(["L cw cw cw", "L ccw", 2])),
        ("O", json!([]), taps(0, "cw soft hard"), json!(["O cw", "O", 1])),
        ("S", json!([]), taps(0, "cw right hard"), json!(["S cw right", "S cw right", 0])),
        ("S", json!([]), taps(0, "ccw left hard"), json!(["S ccw left", "S ccw left", 0])),
        (
            "I",
            roof,
            "0+soft 1500-soft ".to_owned() + &taps(1500, "left right left left hard"),
            json!(["I left right left left", "I left right left left", 0]),
        ),
        (
            "T",
            slot,
            taps(0, "left left cw") + "0+soft 1500-soft " + &taps(1500, "cw hard"),
            json!(["T left left cw cw", "T left left cw cw", 0]),
        ),
    ] {
        let first = &reviewed(json!({"mode": "practice", "queue": piece, "board": board}), &moves)["moves"][0];
        assert_eq!((json!([first["move"], first["best"], first["loss"]]), &first["exact"]), (expected, &json!(true)));
    }
}

#[test]
fn a_shift_that_charges_for_the_next_piece_is_no_fault_of_this_one() {
    let moves = "0+left 400-left 420+left 500+hard 900+hard";
    let review = reviewed(json!({"mode": "practice", "queue": "OO"}), moves);
    assert_eq!(
        json!([review["moves"][0]["move"], review["moves"][1]["move"], review["wasted_keys"]]),
        json!(["O das-left", "O das-left", 0])
    );
}

#[test]
fn a_shift_that_is_held_through_a_pause_or_let_go_unused_is_no_fault() {
    for moves in [
        "100+left 200-left 204+left:168 600-left 700+hard",
        "0+left 400-left 420+left 500+hard 500-left 600+right 600+hard",
    ] {
        assert_eq!(reviewed(json!({"mode": "sprint", "queue": "OO"}), moves)["wasted_keys"], 0, "{moves}");
    }
}

#[test]
fn the_window_and_the_command_line_mark_the_same_placement() {
    let (setup, moves) = (json!({"mode": "marathon", "queue": "OIJL"}), "0+left 400+hard 800-left 800+hard");
    let review = reviewed(setup.clone(), moves);
    assert_eq!(json!([review["moves"][0]["marked"], review["moves"][1]["marked"]]), json!([false, true]));

    let mut player = Player::opening("blocks", setup, moves);
    player.press_button(ReviewCommand::Open).graded();
    assert_eq!(player.only::<Review>().marks, [1]);
    assert_eq!(player.keys("Home Down").note().0, "This I hurt");
    let better = player.only::<ReviewedGame>().better_than(1).unwrap().piece;
    assert_eq!(review["moves"][1]["bot"]["piece"], better.kind.letter().to_string());
}

#[test]
fn the_hint_shows_a_place_with_its_keys_and_counts_as_help() {
    let mut player = game("marathon", "IOOOOOO", json!({"board": vec!["XXXXXXXXX."; 4]}));
    player.keys("h").until(|player| hinted_plan(Some(player.only())).is_some());
    assert_eq!(player.note(), ("Put the I on the dots".into(), "▲, ▶ to the wall, then drop.".into()));
    player.keys("Up").down("Right").wait(400).keys("Space");
    assert_eq!((player.only::<Stats>().lines, player.has::<HintAsked>()), (4, false));
    assert_eq!(player.record().meta["helped"], true);
}

#[test]
fn the_bot_plays_by_legal_keys_at_any_speed_and_handling_until_a_key_takes_over() {
    for (mode, setup) in [
        ("marathon", json!({"level": 20, "sdf": 0, "das": 0, "arr": 0, "irs": true, "ihs": true})),
        ("marathon", json!({"level": 4, "seed": 1})),
        ("dig", json!({"goal": 12})),
    ] {
        let mut player = game(mode, "", setup).at_frame_rate(8);
        player.press_button(ToggleBot).until(|player| player.only::<Stats>().pieces >= 60 || player.progress().over);
        let figures = player.only::<Stats>().0;
        if mode == "dig" {
            assert_eq!((figures.dug, player.progress().over), (12, true));
            assert!(player.result().1.starts_with("With help"));
        } else {
            assert!(player.only::<Ended>().0.is_none() && figures.lines >= 12, "{figures:?}");
            assert!(player.only::<Log>().iter().any(|placement| placement.clear.spin == Spin::Full));
            assert!(!player.keys("Up").only::<Bot>().is_on);
        }
        assert_eq!(replayed(&player.keys("Esc").record().to_json())["score"], player.only::<Stats>().score);
    }
}

/// The bot's keys for a short sprint, as a record that stops before its last piece.
fn all_but_the_last_piece() -> (Value, Vec<(u32, String)>) {
    let mut player = game("sprint", "", json!({"goal": 4, "seed": 3})).at_frame_rate(8);
    player.press_button(ToggleBot).until(|player| player.progress().over);
    let event = |event: &str| {
        let (ms, action) = event.split_at(event.find(|c: char| !c.is_ascii_digit()).unwrap());
        (ms.parse().unwrap(), action.to_owned())
    };
    let mut events: Vec<_> = player.moves().split(' ').map(event).collect();
    events.truncate(events.len() - 2);
    (player.record().setup.into(), events)
}

#[test]
fn a_best_is_kept_and_the_pace_against_it_shows() {
    let (home, (setup, events)) = (TempDir::new().unwrap(), all_but_the_last_piece());
    let races_before = std::cell::Cell::new(0);
    let race = |late_ms: u32, is_pasted: bool| {
        let moves: String = events.iter().map(|(ms, action)| format!("{}{action} ", ms + late_ms)).collect();
        let save = json!({"format": 1, "game": "blocks", "setup": setup, "moves": moves, "meta": {"unseen": true}})
            .to_string();
        let first: Action =
            if is_pasted { FileCommand::Read(save.clone().into()).into() } else { GameCommand::Enter("blocks").into() };
        std::fs::create_dir_all(home.path().join("saves")).unwrap();
        std::fs::write(home.path().join("saves/blocks.json"), save).unwrap();
        let mut player = Player::at_home(home.path(), first);
        player.until(|player| player.results().len() == races_before.get());
        races_before.set(races_before.get() + 1);
        player.keys("Space").until(|player| !player.only::<CountIn>().is_running());
        let pace = player.note().0;
        let standing = player.keys("Space").result().1.lines().next().unwrap().to_owned();
        player.quit();
        (pace, standing)
    };
    assert_eq!(race(400, false).1, "Your best yet");
    let (pace, standing) = race(900, false);
    assert_eq!((pace.as_str(), &standing[..12]), ("0.5 s behind your best", "Your best: 0"));
    assert_ne!(race(0, true).1, "Your best yet");
    assert_eq!(race(0, false).1, "Your best yet");
}
