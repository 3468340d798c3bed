//! A record in the fragment of a URL, which a browser never sends to the server.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::{Inflater, Record};
use crate::{Message, reversi::exchange::has_tags};

const MARK: &str = "#game=";

/// `page` is the address of the web version.
pub fn write(page: &str, record: &Record) -> String {
    format!("{page}{MARK}{}", BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(record.to_json().as_bytes(), 6)))
}

/// The record of the first link in a text, whatever page it names, if there is a link.
pub(super) fn read(text: &str) -> Option<Result<Vec<u8>, Message>> {
    let (before, rest) = text.split_once(MARK).or_else(|| text.split_once("%23game="))?;
    let record = Inflater::default().inflate(rest).map_err(Message::from);
    // After tags, this may be a comment or a player's name, so only a valid link counts.
    (record.is_ok() || !has_tags(before)).then_some(record)
}
