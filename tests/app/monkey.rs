//! Seeded random keys, clicks, resizes, undos and switches against the whole app.
//!
//! `MONKEY_SEEDS=500 cargo test monkey` makes a longer run.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use quartet::{
    games,
    shell::{
        flow::{Command, Loading, Queue},
        game::{Games, replay_json},
        results::Errand,
        ui::Hotspots,
    },
};
use quartet_core::{chance::Chance, record::Record};
use serde_json::Value;
use tempfile::TempDir;

use crate::player::{Player, replayed};

const PLAY_KEYS: [&str; 16] =
    ["1", "2", "3", "4", "5", "6", "a", "c", "d", "e", "f", "s", "Left", "Right", "Up", "Down"];
const COMMON_KEYS: [&str; 5] = ["Space", "Ctrl+z", "Ctrl+y", "Backspace", "Shift+Left"];
const RARE_KEYS: [&str; 15] = [
    "Esc",
    "Esc Esc",
    "F1 Esc",
    "F2",
    "PageUp",
    "PageDown",
    "Tab Tab Tab Enter",
    "F3",
    "r",
    "t",
    "?",
    "v",
    "b",
    "/",
    ".",
];

/// The others would reach out of the test, to the real clipboard or a file dialog.
fn is_harmless(command: &Command) -> bool {
    !matches!(
        command,
        Command::Copy(_) | Command::CopyText(_) | Command::Save(_) | Command::Paste | Command::ChooseFile
    ) && *command != Errand::Export.into()
}

fn act(player: &mut Player, chance: &mut Chance) {
    let board = player.board_area();
    let point = board.min + board.size() * Vec2::new(chance.below(100) as f32, chance.below(100) as f32) / 100.0;
    let spots = player.get::<Hotspots>().all();
    let has_card = player.stage().card.is_some();
    match chance.below(100) {
        0 => player.resize(320.0 + chance.below(1000) as f32, 320.0 + chance.below(700) as f32),
        1 => player.focus(false).focus(true).frame(),
        2 => {
            let switch = Command::Switch(games::ALL[chance.below(games::ALL.len())].id);
            if spots.iter().any(|spot| spot.command == switch) { player.press_button(switch).frame() } else { player }
        }
        3..6 if !has_card => player.keys(RARE_KEYS[chance.below(RARE_KEYS.len())]).frame(),
        6..10 => match spots.get(chance.below(spots.len())).filter(|spot| is_harmless(&spot.command)) {
            Some(spot) => player.press_button(spot.command.clone()).frame(),
            None => player,
        },
        _ if has_card => player.keys("Esc"),
        3..32 => player.mouse(point, [ButtonState::Pressed, ButtonState::Released][chance.below(2)]).frame(),
        32..40 => {
            let phase = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended][chance.below(3)];
            player.finger(chance.below(2) as u64, phase, point).frame()
        }
        40..50 => player.down(PLAY_KEYS[chance.below(PLAY_KEYS.len())]),
        50..62 => player.tap(COMMON_KEYS[chance.below(COMMON_KEYS.len())]),
        _ => player.tap(PLAY_KEYS[chance.below(PLAY_KEYS.len())]),
    };
}

/// From the menu: each game's record, and where it stands.
fn games_in_progress(player: &mut Player) -> Vec<(Record, Value)> {
    player.until(|player| player.get::<Queue>().waiting() == 0 && !player.get::<Loading>().is_busy());
    if player.stage().game.is_some() {
        player.press_button(Command::Menu);
        return games_in_progress(player);
    }
    let slots = player.get::<Games>().slots.iter();
    slots.filter_map(|slot| slot.table.as_ref().map(|it| (it.record(), replay_json(slot.kind.id, &**it)))).collect()
}

#[test]
fn whatever_is_pressed_each_game_replays_and_reloads_to_where_it_stands() {
    let mut moves_checked = 0;
    for seed in 0..std::env::var("MONKEY_SEEDS").map_or(4, |seeds| seeds.parse().unwrap()) {
        let (mut chance, home) = (Chance::new(seed), TempDir::new().unwrap());
        let launch =
            || Player::at_home(home.path(), Command::Menu).at_frame_rate([20, 60, 240, 1000][seed as usize % 4]);
        let mut player = launch();
        for _ in 0..4 {
            (0..600).for_each(|_| act(&mut player, &mut chance));
            let games = games_in_progress(&mut player);
            // A replay refuses any move that breaks a rule.
            for (record, standing) in &games {
                assert_eq!(&replayed(&record.to_json()), standing, "seed {seed}");
            }
            player.quit();
            player = launch();
            assert_eq!(games_in_progress(&mut player), games, "seed {seed}");
            let tables = player.get::<Games>().slots.iter().flat_map(|slot| &slot.table);
            moves_checked += tables.map(|table| table.progress().moves).sum::<usize>();
        }
    }
    assert!(moves_checked > 200, "only {moves_checked} moves were made");
}
