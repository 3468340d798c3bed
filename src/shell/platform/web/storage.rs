//! Texts in `localStorage`, through `web/page/storage.js`.

use std::{collections::HashMap, sync::Mutex};

use bevy::prelude::*;
use quartet_core::message;
use wasm_bindgen::prelude::*;

use crate::shell::strings::words;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readStored)]
    pub(super) fn read_stored(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeStored)]
    pub(super) fn write_stored(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = renameStored)]
    fn rename_stored(from: &str, to: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeStored)]
    pub(super) fn remove_stored(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = listStored)]
    pub(super) fn list_stored(folder: &str) -> Result<Vec<String>, JsValue>;
}

#[derive(Resource, Default)]
pub struct Storage {
    troubles: Mutex<HashMap<String, String>>,
}

fn blocked(_: JsValue) -> String {
    words(&message!("storage-blocked"))
}

impl Storage {
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(read_stored(name).map_err(blocked)?.map(String::into_bytes))
    }

    pub fn write(&self, name: &str, text: String) {
        let mut troubles = self.troubles.lock().unwrap();
        match write_stored(name, &text) {
            Ok(()) => troubles.remove(name),
            Err(error) => troubles.insert(name.to_owned(), blocked(error)),
        };
    }

    pub fn trouble(&self, name: &str) -> Option<String> {
        self.troubles.lock().unwrap().get(name).cloned()
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        rename_stored(from, to).map_err(blocked)
    }
}
