//! The web page's entry.

use bevy::prelude::*;
use quartet_core::record;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    games,
    shell::{
        flow::Command,
        game::{replay_json, replay_whole},
        platform::{Storage, show_app, system_language},
        strings::words,
    },
};

pub fn run() {
    let mut app = crate::app(crate::bevy_plugins(), Storage::default(), system_language(), vec![Command::Menu]);
    app.add_systems(Last, (|| show_app()).run_if(run_once)).run();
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
