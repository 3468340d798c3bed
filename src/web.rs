//! The web page's entry.

use bevy::prelude::*;
use quartet_core::record;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    engine::EnginePlugins,
    games,
    shell::{
        flow::{Command, Stage},
        game::{GameId, GameKind, replay_json, replay_whole},
        platform::{Storage, awaits_fonts, note_game, show_app, system_language, take_lost_game},
        strings::words,
    },
};

pub fn run() {
    let lost = take_lost_game().and_then(|name| GameKind::named(games::ALL, &name).ok());
    let first = lost.map_or(Command::Menu, |kind| Command::Switch(kind.id));
    crate::app(EnginePlugins, Storage::default(), system_language(), vec![first]).add_systems(Last, tell_page).run();
}

fn tell_page(stage: Res<Stage>, mut is_shown: Local<bool>, mut game: Local<Option<GameId>>) {
    if !*is_shown && !awaits_fonts() {
        *is_shown = true;
        show_app();
    }
    if *game != stage.game {
        *game = stage.game;
        note_game(stage.game);
    }
}

/// What `quartet replay --json` prints. The page's test uses it to compare wasm with the desktop.
#[wasm_bindgen(js_name = replayForTest)]
pub fn replay_for_test(records: &str) -> String {
    let line = |entry: record::Entry| match entry.record.and_then(|record| replay_whole(games::ALL, record, |_| {})) {
        Ok((kind, table)) => format!("{}\n", replay_json(kind.id, &*table)),
        Err(cause) => format!("{}\n", json!({"error": words(&cause)})),
    };
    record::read(records.as_bytes()).into_iter().flatten().map(line).collect()
}
