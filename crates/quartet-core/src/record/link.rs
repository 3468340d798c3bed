//! A record in the fragment of a URL, which a browser never sends to the server.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use super::Record;
use crate::{Message, limits, message, reversi::exchange::has_tags};

const MARK: &str = "#game=";

/// `page` is the address of the web version.
pub fn write(page: &str, record: &Record) -> String {
    format!("{page}{MARK}{}", BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(record.to_json().as_bytes(), 6)))
}

/// The record of the first link in a text, whatever page it names, if there is a link.
pub(super) fn read(text: &str) -> Option<Result<Vec<u8>, Message>> {
    let (before, rest) = text.split_once(MARK).or_else(|| text.split_once("%23game="))?;
    // Mail breaks long lines. Whatever follows the compressed record is never looked at.
    let unbroken = rest.chars().filter(|c| !c.is_whitespace());
    let mut digits: String = unbroken.take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c)).collect();
    digits.extend(std::iter::repeat_n('A', digits.len().next_multiple_of(4) - digits.len()));
    let packed = BASE64_URL_SAFE_NO_PAD.decode(digits).ok();
    let record = packed.and_then(|packed| decompress_to_vec_zlib_with_limit(&packed, limits::FILE_BYTES).ok());
    // After tags, only a sound link outweighs the chance that this is a comment or a player's name.
    (record.is_some() || !has_tags(before)).then(|| record.ok_or(message!("link-damaged")))
}
