//! Finished games in IndexedDB, through `web/page/archive.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::shell::platform::{ArchiveReply, ArchiveRequest, EXPORT_START, MOST_UNPACKED_BYTES};

#[wasm_bindgen(raw_module = "./archive.js")]
extern "C" {
    fn add(id: &str, summary: &str, record: &str);
    #[wasm_bindgen(js_name = listAfter)]
    fn list_after(number: u32);
    #[wasm_bindgen(js_name = fetchRecord)]
    fn fetch_record(id: &str);
    #[wasm_bindgen(js_name = exportAll)]
    fn export_all(header: &str);
    #[wasm_bindgen(js_name = importAll)]
    fn import_all(bytes: &[u8], start: &str, most_bytes: f64, is_packed: bool);
    #[wasm_bindgen(js_name = takeReply)]
    fn take_reply() -> Option<String>;
    #[wasm_bindgen(js_name = takeExport)]
    fn take_export() -> Option<Vec<u8>>;
}

#[derive(Resource, Default)]
pub struct Archive;

impl Archive {
    pub fn ask(&self, request: ArchiveRequest) {
        match request {
            ArchiveRequest::Add { id, summary, record } => add(&id, &summary, &record),
            ArchiveRequest::ListAfter(number) => list_after(number),
            ArchiveRequest::Fetch(id) => fetch_record(&id),
            ArchiveRequest::Export { header } => export_all(&header),
            ArchiveRequest::Import { bytes, is_packed } => {
                import_all(&bytes, EXPORT_START, MOST_UNPACKED_BYTES as f64, is_packed)
            }
        }
    }

    pub fn take_reply(&self) -> Option<ArchiveReply> {
        take_export().map(ArchiveReply::Exported).or_else(|| serde_json::from_str(&take_reply()?).ok())
    }
}
