//! A browser. Each file here has its other side in `web/page/`.

mod alarm;
mod archive;
mod exchange;
mod speaker;
mod storage;
mod thinker;

use wasm_bindgen::prelude::*;

pub use self::{
    alarm::Alarm,
    archive::Archive,
    exchange::Exchange,
    speaker::Speaker,
    storage::Storage,
    thinker::{Thinker, cores, thinking_fails},
};
use crate::shell::strings::Language;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = showApp)]
    pub fn show_app();
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = takeKeyLabels)]
    fn take_key_labels_json() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./glyphs.js")]
extern "C" {
    #[wasm_bindgen(js_name = japaneseFont)]
    fn japanese_font(weight: usize) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = awaitsFonts)]
    pub fn awaits_fonts() -> bool;
}

#[wasm_bindgen(raw_module = "./recovery.js")]
extern "C" {
    #[wasm_bindgen(js_name = noteGame)]
    pub fn note_game(game: Option<&str>);
    #[wasm_bindgen(js_name = takeLostGame)]
    pub fn take_lost_game() -> Option<String>;
}

pub fn system_language() -> Language {
    Language::best_for(languages())
}

/// The first call starts to fetch them. They are kept for good, so do not ask again once they have come.
pub fn japanese_fonts() -> Option<[&'static [u8]; 2]> {
    Some([japanese_font(0)?.leak(), japanese_font(1)?.leak()])
}

pub fn take_key_labels() -> Vec<(String, String)> {
    take_key_labels_json().and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}
