//! A browser. Each file here has its other side in `web/page/`.

mod alarm;
mod archive;
mod file_io;
mod speaker;
mod storage;
mod worker;

use wasm_bindgen::prelude::*;

pub use self::{
    alarm::Alarm,
    archive::Archive,
    file_io::FileIo,
    speaker::Speaker,
    storage::Storage,
    worker::{Worker, cores, workers_fail},
};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = showApp)]
    pub fn show_app();
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    #[wasm_bindgen(js_name = languages)]
    pub fn system_locales() -> Vec<String>;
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

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    /// Adds an entry to the browser's history, unless the page is at this address already.
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(fragment: &str);
    /// The address that the page was opened at, or that Back or Forward has led to.
    #[wasm_bindgen(js_name = takeAddress)]
    pub fn take_address() -> Option<String>;
}

/// The first call starts to fetch them. They are kept for good, so do not ask again once they have come.
pub fn japanese_fonts() -> Option<[&'static [u8]; 2]> {
    Some([japanese_font(0)?.leak(), japanese_font(1)?.leak()])
}

pub fn take_key_labels() -> Vec<(String, String)> {
    take_key_labels_json().and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}
