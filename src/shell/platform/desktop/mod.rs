//! The desktop: files, the system's clipboard and its file dialog.

mod alarm;
mod archive;
mod exchange;
pub(super) mod file_dialog;
pub(super) mod interrupt;
mod speaker;
mod storage;
mod thinker;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use quartet_core::{limits, message};

pub use self::{
    alarm::Alarm,
    archive::Archive,
    exchange::Exchange,
    file_dialog::FileRequest,
    speaker::Speaker,
    storage::{Storage, data_folder},
    thinker::{Thinker, cores, thinking_fails},
};
use super::Arrival;
use crate::shell::strings::Language;

pub fn system_language() -> Language {
    Language::best_for(sys_locale::get_locales())
}

/// Where the web version is, for links. Without `QUARTET_PAGE` at build time, that is where `scripts/web` serves it.
pub fn page_address() -> String {
    option_env!("QUARTET_PAGE").unwrap_or("http://127.0.0.1:8080/").into()
}

/// The plain face and the bold one.
pub fn japanese_fonts() -> Option<[&'static [u8]; 2]> {
    Some([
        include_bytes!("../../../../assets/fonts/Mplus1-Medium-ja.otf"),
        include_bytes!("../../../../assets/fonts/Mplus1-ExtraBold-ja.otf"),
    ])
}

/// Places of keys, each with what is printed on it. winit tells that only as a key is pressed.
pub fn take_key_labels() -> Vec<(String, String)> {
    Vec::new()
}

/// Stops one byte past the limit: enough for the reader of records to refuse it.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_file(path: &Path) -> Arrival {
    let bytes = File::open(path).and_then(read_limited);
    bytes.map_err(|error| message!("file-unreadable", file = path.display().to_string(), cause = plain_cause(&error)))
}

/// The system's words for an error, without its number or a temporary file's name.
pub fn plain_cause(error: &io::Error) -> String {
    let full = error.to_string();
    full.split(" (os error").next().unwrap_or_default().to_owned()
}
