//! The clipboard and files, through `web/page/exchange.js`.

use std::path::Path;

use bevy::prelude::*;
use quartet_core::{Message, limits, message};
use wasm_bindgen::prelude::*;

use crate::shell::platform::Arrival;

#[wasm_bindgen(raw_module = "./exchange.js")]
extern "C" {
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
