//! What can go wrong with storage, files and the clipboard.

use std::io;

use quartet_core::{Message, message};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StorageError {
    #[error("the browser's storage is blocked or full")]
    Blocked,
    /// With the system's own words.
    #[error("{0}")]
    System(String),
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        Self::System(plain_cause(&error))
    }
}

impl From<StorageError> for Message {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Blocked => message!("storage-blocked"),
            StorageError::System(cause) => message!("verbatim", text = cause),
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FileError {
    #[error("the clipboard holds no text")]
    ClipboardEmpty,
    #[error("the clipboard cannot be reached")]
    ClipboardRefused,
    #[error("no file dialog could be opened")]
    NoDialog,
    #[error("the browser refused to read the file")]
    Refused,
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: String },
    #[error("the file cannot be written: {0}")]
    Unwritable(String),
    #[error("the picture cannot be decoded")]
    BadPicture,
}

impl From<FileError> for Message {
    fn from(error: FileError) -> Self {
        match error {
            FileError::ClipboardEmpty => message!("clipboard-empty"),
            FileError::ClipboardRefused => message!("clipboard-refused"),
            FileError::NoDialog => message!("file-no-dialog"),
            FileError::Refused => message!("file-refused"),
            FileError::Unreadable { file, cause } => message!("file-unreadable", file = file, cause = cause),
            FileError::Unwritable(cause) => message!("file-unwritable", cause = cause),
            FileError::BadPicture => message!("picture-unreadable"),
        }
    }
}

/// The system's words for an error, without its number or a temporary file's name.
pub fn plain_cause(error: &io::Error) -> String {
    let full = error.to_string();
    full.split(" (os error").next().unwrap_or_default().to_owned()
}
