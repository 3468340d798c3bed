//! Texts in `localStorage`, through `web/page/storage.js`.

use std::{collections::HashMap, sync::Mutex};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::{Change, StorageError, WriteStatus};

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
    status: Mutex<HashMap<String, WriteStatus>>,
}

fn blocked(_: JsValue) -> StorageError {
    StorageError::Blocked
}

impl Storage {
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(read_stored(name).map_err(blocked)?.map(String::into_bytes))
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        list_stored(folder).unwrap_or_default()
    }

    /// Stops at the first change that fails.
    pub fn write_in_order(&self, key: &str, changes: Vec<Change>) {
        let outcome = changes.iter().try_for_each(|(name, text)| match text {
            Some(text) => write_stored(name, text),
            None => remove_stored(name),
        });
        let status = outcome.map_or_else(|error| WriteStatus::Failed(blocked(error)), |()| WriteStatus::Done);
        self.status.lock().unwrap().insert(key.into(), status);
    }

    pub fn status(&self, key: &str) -> WriteStatus {
        self.status.lock().unwrap().get(key).cloned().unwrap_or_default()
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        rename_stored(from, to).map_err(blocked)
    }
}
