//! A browser: `localStorage`, the clipboard and files, through `web/page/host.js`.

mod archive;
mod thinker;

use std::{collections::HashMap, path::Path, sync::Mutex};

use bevy::prelude::*;
use quartet_core::{Message, limits, message};
use wasm_bindgen::prelude::*;

pub use self::{
    archive::Archive,
    thinker::{Thinker, cores, thinking_fails},
};
use super::Arrival;
use crate::shell::strings::{Language, words};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readStored)]
    fn read_stored(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeStored)]
    fn write_stored(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = renameStored)]
    fn rename_stored(from: &str, to: &str) -> Result<(), JsValue>;

    fn listen(most_bytes: usize);
    fn copy(text: &str);
    fn paste();
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = takeArrival)]
    fn take_arrival() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = takeRefusal)]
    fn take_refusal() -> Option<String>;
    #[wasm_bindgen(js_name = decodePicture)]
    fn decode_picture(bytes: &[u8], side: u32);
    #[wasm_bindgen(js_name = takePicture)]
    fn take_picture() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = showApp)]
    pub fn show_app();
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    fn languages() -> Vec<String>;
}

pub fn system_language() -> Language {
    Language::best_for(languages())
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

/// Everything that comes in, and every refusal, arrives later through [`Self::take_arrival`].
#[derive(Resource)]
pub struct Exchange;

impl Default for Exchange {
    fn default() -> Self {
        listen(limits::FILE_BYTES + 1);
        Self
    }
}

impl Exchange {
    pub fn copy(&self, text: String) -> Result<(), Message> {
        copy(&text);
        Ok(())
    }

    pub fn paste(&self) -> Option<Arrival> {
        paste();
        None
    }

    pub fn choose_file(&self) {
        choose_file();
    }

    pub fn save_file(&self, name: &str, bytes: Vec<u8>) {
        download(name, &bytes);
    }

    /// winit reports no dropped files in a browser. The page listens for them.
    pub fn receive_file(&self, _path: &Path) {}

    pub fn decode_picture(&self, bytes: &[u8], side: u32) {
        decode_picture(bytes, side);
    }

    pub fn take_picture(&self) -> Option<Arrival> {
        take_picture().map(|pixels| if pixels.is_empty() { Err(message!("picture-unreadable")) } else { Ok(pixels) })
    }

    pub fn take_arrival(&self) -> Option<Arrival> {
        match take_refusal().as_deref() {
            Some("clipboard") => Some(Err(message!("clipboard-refused"))),
            Some(_) => Some(Err(message!("file-refused"))),
            None => take_arrival().map(Ok),
        }
    }
}
