//! What differs between the desktop and a browser. Both halves offer the same three things:
//!
//! - [`Storage`] keeps named texts.
//! - [`Exchange`] carries records in and out: the clipboard, a file dialog, a dropped file. It also decodes pictures.
//! - [`Thinker`] answers a question outside the frame.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{
    Exchange, Storage, Thinker, cores, data_folder, page_address, read_file, read_limited, system_language,
    thinking_fails,
};
use quartet_core::Message;
#[cfg(target_arch = "wasm32")]
pub use web::{Exchange, Storage, Thinker, cores, page_address, show_app, system_language, thinking_fails};

/// What the player pasted, chose or dropped, or why it could not be read.
pub type Arrival = Result<Vec<u8>, Message>;
