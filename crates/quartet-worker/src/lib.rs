//! The wasm that `web/worker.js` runs. Internal to the app.

use quartet_core::{job::run_json, reversi::engine::first_disagreement};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(update: String);
}

/// Runs a job, posts each update to the page, and returns after the last.
#[wasm_bindgen]
pub fn answer(name: &str, job: &str) -> Result<(), String> {
    run_json(name, job, &post_message)
}

/// For the page's test: a board on which wasm SIMD and the plain rules differ, if there is one.
#[wasm_bindgen(js_name = firstDisagreement)]
pub fn first_disagreement_for_test(boards: u32) -> Option<String> {
    first_disagreement(1, boards).map(|board| format!("{board:x?}"))
}
