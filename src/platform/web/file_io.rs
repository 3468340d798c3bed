//! The clipboard and files, through `web/page/exchange.js`.

use std::path::Path;

use bevy::prelude::*;
use quartet_core::limits;
use wasm_bindgen::prelude::*;

use crate::platform::{DecodedPicture, FileError, IncomingFile};

#[wasm_bindgen(raw_module = "./exchange.js")]
extern "C" {
    fn listen(most_bytes: usize);
    fn copy(text: &str);
    fn paste();
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = takeArrival)]
    fn take_incoming() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = takeRefusal)]
    fn take_refusal() -> Option<String>;
    #[wasm_bindgen(js_name = decodePicture)]
    fn decode_picture(bytes: &[u8], side: u32);
    #[wasm_bindgen(js_name = takePicture)]
    fn take_picture() -> Option<Vec<u8>>;
}

/// Everything that comes in, and every refusal, arrives later through [`Self::take_incoming`].
#[derive(Resource)]
pub struct FileIo;

impl Default for FileIo {
    fn default() -> Self {
        listen(limits::FILE_BYTES + 1);
        Self
    }
}

impl FileIo {
    pub fn copy(&self, text: String) -> Result<(), FileError> {
        copy(&text);
        Ok(())
    }

    pub fn paste(&self) -> Option<IncomingFile> {
        paste();
        None
    }

    pub fn choose_file(&self, _title: String) {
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

    /// The page hands over the pixels and then the JPEG file, or two empty arrays.
    pub fn take_picture(&self) -> Option<Result<DecodedPicture, FileError>> {
        let picture = DecodedPicture { pixels: take_picture()?, jpeg: take_picture()? };
        Some(if picture.pixels.is_empty() { Err(FileError::BadPicture) } else { Ok(picture) })
    }

    pub fn take_incoming(&self) -> Option<IncomingFile> {
        match take_refusal().as_deref() {
            Some("clipboard") => Some(Err(FileError::ClipboardRefused)),
            Some(_) => Some(Err(FileError::Refused)),
            None => take_incoming().map(Ok),
        }
    }
}
