//! Finished games in IndexedDB, through `web/page/archive.js`.

use std::sync::Mutex;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::storage::{list_stored, read_stored, remove_stored, write_stored};
use crate::platform::{ArchiveReply, ArchiveRequest, ArchiveRow, EXPORT_START, MOST_UNPACKED_BYTES};

/// In `localStorage`: a text for each game that IndexedDB has yet to take.
const PENDING: &str = "pending";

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
pub struct Archive {
    pending: Mutex<Option<Vec<ArchiveRow>>>,
}

impl Archive {
    pub fn ask(&self, request: ArchiveRequest) {
        match request {
            ArchiveRequest::Add(row) => {
                // If this fails too, the app still has the row, and asks again.
                write_stored(&format!("{PENDING}/{}", row.id), &serde_json::json!(row).to_string()).ok();
                add(&row.id, &row.summary, &row.record);
            }
            ArchiveRequest::ListPending => {
                let read = |name: String| serde_json::from_str(&read_stored(&name).ok()??).ok();
                let names = list_stored(PENDING).unwrap_or_default();
                *self.pending.lock().unwrap() = Some(names.into_iter().filter_map(read).collect());
            }
            ArchiveRequest::ListAfter(number) => list_after(number),
            ArchiveRequest::Fetch(id) => fetch_record(&id),
            ArchiveRequest::Export { header } => export_all(&header),
            ArchiveRequest::Import { bytes, is_packed } => {
                import_all(&bytes, EXPORT_START, MOST_UNPACKED_BYTES as f64, is_packed)
            }
        }
    }

    pub fn take_reply(&self) -> Option<ArchiveReply> {
        if let Some(rows) = self.pending.lock().unwrap().take() {
            return Some(ArchiveReply::Pending(rows));
        }
        let reply = take_export().map(ArchiveReply::Exported).or_else(|| serde_json::from_str(&take_reply()?).ok())?;
        if let ArchiveReply::Added(id) = &reply {
            remove_stored(&format!("{PENDING}/{id}")).ok();
        }
        Some(reply)
    }

    /// Where the games are kept, for a message.
    pub fn location(&self) -> String {
        "IndexedDB".into()
    }
}
