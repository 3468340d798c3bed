//! The clipboard, the file dialog and dropped files.

use std::{
    collections::VecDeque,
    io::Cursor,
    path::Path,
    sync::{Arc, Mutex},
    thread,
};

use arboard::Clipboard;
use bevy::prelude::*;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Limits, imageops::Triangle};

use super::{alarm::wake, read_file};
use crate::platform::{DecodedPicture, FileError, IncomingFile};

/// A file dialog to show.
pub enum FileRequest {
    Open { title: String },
    Save { name: String, bytes: Vec<u8> },
}

#[derive(Resource, Default)]
pub struct FileIo {
    /// Kept once it is open, because on X11 what was copied lasts only as long as it does.
    clipboard: Mutex<Option<Clipboard>>,
    incoming: Arc<Mutex<VecDeque<IncomingFile>>>,
    picture: Arc<Mutex<Option<Result<DecodedPicture, FileError>>>>,
    file_request: Mutex<Option<FileRequest>>,
}

impl FileIo {
    fn with_clipboard<T>(
        &self,
        work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, FileError> {
        let mut clipboard = self.clipboard.lock().unwrap();
        let opened = clipboard.take().map_or_else(Clipboard::new, Ok);
        opened.and_then(|opened| work(clipboard.insert(opened))).map_err(|error| match error {
            arboard::Error::ContentNotAvailable => FileError::ClipboardEmpty,
            _ => FileError::ClipboardRefused,
        })
    }

    pub fn copy(&self, text: String) -> Result<(), FileError> {
        self.with_clipboard(|clipboard| clipboard.set_text(text))
    }

    /// The clipboard's text, where the platform has it at once.
    pub fn paste(&self) -> Option<IncomingFile> {
        Some(self.with_clipboard(Clipboard::get_text).map(String::into_bytes))
    }

    pub fn choose_file(&self, title: String) {
        *self.file_request.lock().unwrap() = Some(FileRequest::Open { title });
    }

    /// Asks where. A failure comes back as an incoming file.
    pub fn save_file(&self, name: &str, bytes: Vec<u8>) {
        *self.file_request.lock().unwrap() = Some(FileRequest::Save { name: name.into(), bytes });
    }

    /// The dialog that has been asked for, and has yet to be shown.
    pub fn take_file_request(&self) -> Option<FileRequest> {
        self.file_request.lock().unwrap().take()
    }

    /// For another thread to hand in an incoming file with.
    pub(super) fn deliverer(&self) -> impl FnOnce(IncomingFile) + Send + use<> {
        let incoming = self.incoming.clone();
        move |file| {
            incoming.lock().unwrap().push_back(file);
            wake();
        }
    }

    pub fn receive_file(&self, path: &Path) {
        self.incoming.lock().unwrap().push_back(read_file(path));
    }

    /// Starts to scale the square in a picture's middle to `side` pixels.
    pub fn decode_picture(&self, bytes: &[u8], side: u32) {
        let (bytes, picture) = (bytes.to_vec(), self.picture.clone());
        thread::spawn(move || {
            let decoded = cut_square(bytes, side).map_err(|_| FileError::BadPicture);
            *picture.lock().unwrap() = Some(decoded);
            wake();
        });
    }

    pub fn take_picture(&self) -> Option<Result<DecodedPicture, FileError>> {
        self.picture.lock().unwrap().take()
    }

    pub fn take_incoming(&self) -> Option<IncomingFile> {
        self.incoming.lock().unwrap().pop_front()
    }
}

fn cut_square(bytes: Vec<u8>, side: u32) -> ImageResult<DecodedPicture> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let picture = DynamicImage::from_decoder(decoder)?;
    let (width, height) = (picture.width(), picture.height());
    let cut = width.min(height);
    let mut square =
        picture.crop_imm((width - cut) / 2, (height - cut) / 2, cut, cut).resize_exact(side, side, Triangle);
    square.apply_orientation(orientation);
    let mut jpeg = Vec::new();
    square.to_rgb8().write_to(&mut Cursor::new(&mut jpeg), ImageFormat::Jpeg)?;
    Ok(DecodedPicture { pixels: square.into_rgba8().into_raw(), jpeg })
}
