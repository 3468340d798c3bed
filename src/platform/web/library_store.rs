//! The library's games in IndexedDB, through `web/page/library.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::{LibraryReply, LibraryRequest};

#[wasm_bindgen(raw_module = "./library.js")]
extern "C" {
    #[wasm_bindgen(js_name = askLibrary)]
    fn ask_library(request: &str);
    #[wasm_bindgen(js_name = takeLibraryReply)]
    fn take_library_reply() -> Option<String>;
}

#[derive(Resource, Default)]
pub struct LibraryStore;

impl LibraryStore {
    pub fn ask(&self, request: LibraryRequest) {
        ask_library(&serde_json::to_string(&request).expect("plain data"));
    }

    pub fn take_reply(&self) -> Option<LibraryReply> {
        serde_json::from_str(&take_library_reply()?).ok()
    }
}
