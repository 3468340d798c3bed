//! Measures JSON before it is parsed. A parsed value takes about a hundred bytes, however short its text.

use serde::de::DeserializeOwned;

use crate::{Message, limits, message, message::excerpt};

/// Parses JSON that is within the limits.
pub(crate) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Message> {
    check_limits(json)?;
    serde_json::from_str(json).map_err(|error| {
        let near = json.floor_char_boundary(error.column().saturating_sub(8));
        message!("record-not-json", near = excerpt(&json[near..]))
    })
}

/// Only counts. Whether the text is valid is left to the parser.
fn check_limits(json: &str) -> Result<(), Message> {
    let (mut values, mut depth) = (1, 0usize);
    let (mut in_string, mut escaped, mut previous) = (false, false, b' ');
    for byte in json.bytes() {
        if in_string {
            in_string = escaped || byte != b'"';
            escaped = !escaped && byte == b'\\';
        } else if !byte.is_ascii_whitespace() {
            // Each item of a list or an object follows its opening bracket or a comma.
            let starts_item = matches!(previous, b'[' | b'{' | b',') && !matches!(byte, b']' | b'}');
            values += usize::from(starts_item);
            match byte {
                b'"' => in_string = true,
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > limits::JSON_DEPTH {
                return Err(message!("record-too-deep", limit = limits::JSON_DEPTH));
            }
            if values > limits::JSON_VALUES {
                return Err(message!("record-too-many-values", limit = limits::JSON_VALUES));
            }
            previous = byte;
        }
    }
    Ok(())
}
