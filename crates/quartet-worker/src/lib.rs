//! The wasm that `web/worker.js` runs. Internal to the app.

use quartet_core::{reversi::engine::first_disagreement, thinking::answer_json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(news: String);
}

/// Posts each piece of news to the page, and returns after the last.
#[wasm_bindgen]
pub fn answer(name: &str, question: &str) -> Result<(), String> {
    answer_json(name, question, &post_message)
}

/// For the page's test: a board on which wasm SIMD and the plain rules differ, if there is one.
#[wasm_bindgen(js_name = firstDisagreement)]
pub fn first_disagreement_for_test(boards: u32) -> Option<String> {
    first_disagreement(1, boards).map(|board| format!("{board:x?}"))
}
