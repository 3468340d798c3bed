//! The clipboard, the file dialog and dropped files.

use std::{
    collections::VecDeque,
    path::Path,
    sync::{Arc, Mutex},
};

use arboard::Clipboard;
use bevy::{prelude::*, tasks::IoTaskPool};
use quartet_core::{Message, message};

use super::{Arrival, plain_cause, read_file};
use crate::shell::strings::words;

#[derive(Resource, Default)]
pub struct Exchange {
    /// Kept once it is open, because on X11 what was copied lasts only as long as it does.
    clipboard: Mutex<Option<Clipboard>>,
    arrivals: Arc<Mutex<VecDeque<Arrival>>>,
}

impl Exchange {
    fn with_clipboard<T>(&self, work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>) -> Result<T, Message> {
        let mut clipboard = self.clipboard.lock().unwrap();
        let opened = clipboard.take().map_or_else(Clipboard::new, Ok);
        opened.and_then(|opened| work(clipboard.insert(opened))).map_err(|error| match error {
            arboard::Error::ContentNotAvailable => message!("clipboard-empty"),
            _ => message!("clipboard-refused"),
        })
    }

    pub fn copy(&self, text: String) -> Result<(), Message> {
        self.with_clipboard(|clipboard| clipboard.set_text(text))
    }

    /// The clipboard's text, where the platform has it at once.
    pub fn paste(&self) -> Option<Arrival> {
        Some(self.with_clipboard(Clipboard::get_text).map(String::into_bytes))
    }

    pub fn choose_file(&self) {
        let dialog = rfd::AsyncFileDialog::new().set_title(words(&message!("open-title"))).pick_file();
        let arrivals = self.arrivals.clone();
        let wait = async move {
            let arrival = dialog.await.map(|file| read_file(file.path()));
            arrivals.lock().unwrap().extend(arrival);
        };
        IoTaskPool::get().spawn(wait).detach();
    }

    /// Asks where. A failure comes back as an arrival.
    pub fn save_file(&self, name: &str, text: String) {
        let dialog = rfd::AsyncFileDialog::new().set_file_name(name).save_file();
        let arrivals = self.arrivals.clone();
        let wait = async move {
            if let Some(Err(error)) = dialog.await.map(|file| std::fs::write(file.path(), text)) {
                arrivals.lock().unwrap().push_back(Err(message!("file-unwritable", cause = plain_cause(&error))));
            }
        };
        IoTaskPool::get().spawn(wait).detach();
    }

    pub fn receive_file(&self, path: &Path) {
        self.arrivals.lock().unwrap().push_back(read_file(path));
    }

    pub fn take_arrival(&self) -> Option<Arrival> {
        self.arrivals.lock().unwrap().pop_front()
    }
}
