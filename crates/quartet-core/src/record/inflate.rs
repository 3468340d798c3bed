//! Unpacks what links carry, up to a limit.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::{Message, limits, message};

#[derive(Debug, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("the link is damaged or cut short")]
    Damaged,
    #[error("the link unpacks to more than a file may hold")]
    TooLarge,
    /// It unpacked, but what it holds was refused.
    #[error(transparent)]
    Content(#[from] Message),
}

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Damaged => message!("link-damaged"),
            LinkError::TooLarge => message!("link-too-large", limit = limits::FILE_MIB),
            LinkError::Content(message) => message,
        }
    }
}

/// The links of one text share the limit, or many short ones could each take as long as the largest file.
#[derive(Default)]
pub(crate) struct Inflater {
    unpacked: usize,
}

impl Inflater {
    /// Unpacks zlib in either alphabet of base64. Whatever follows the compressed data is ignored.
    pub fn inflate(&mut self, base64: &str) -> Result<Vec<u8>, LinkError> {
        let unbroken = base64.chars().filter(|c| !c.is_whitespace());
        let digits: String = unbroken.take_while(|&c| c.is_ascii_alphanumeric() || "-_+/".contains(c)).collect();
        let mut digits = digits.replace('+', "-").replace('/', "_");
        digits.extend(std::iter::repeat_n('A', digits.len().next_multiple_of(4) - digits.len()));
        let packed = BASE64_URL_SAFE_NO_PAD.decode(digits).map_err(|_| LinkError::Damaged)?;
        let outcome = decompress_to_vec_zlib_with_limit(&packed, limits::FILE_BYTES.saturating_sub(self.unpacked));
        self.unpacked += outcome.as_ref().map_or_else(|error| error.output.len(), Vec::len);
        outcome.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            _ => LinkError::Damaged,
        })
    }
}
