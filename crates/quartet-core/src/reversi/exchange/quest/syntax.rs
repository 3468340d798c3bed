//! Finds the JSON objects in a text, so that a damaged one does not stop the rest.

/// Whether a text has `key` as a JSON key, with a value that starts with `value`.
pub fn has_key(text: &str, key: &str, value: &str) -> bool {
    let quoted = format!("\"{key}\"");
    let mut values = text.split(&quoted).skip(1).filter_map(|after| after.trim_start().strip_prefix(':'));
    values.any(|found| found.trim_start().starts_with(value))
}

/// The first key of the object that `text` starts with, and the text after its colon.
pub fn first_key(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('{')?.trim_start().strip_prefix('"')?;
    let (key, rest) = text.split_at(text.find(['"', '\n'])?);
    Some((key, rest.strip_prefix('"')?.trim_start().strip_prefix(':')?))
}

/// Splits off the object that `text` starts with. One that is never closed ends at a line that starts as it does.
pub fn split_object(text: &str) -> (&str, &str) {
    let opening = first_key(text).map(|(_, rest)| &text[..text.len() - rest.len()]);
    let opening = opening.filter(|opening| !opening.contains('\n'));
    let (mut depth, mut in_string, mut is_escaped) = (0usize, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' if opening.is_some_and(|opening| text[at + 1..].starts_with(opening)) => return text.split_at(at),
            b'"' if !is_escaped => in_string = !in_string,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string && depth <= 1 => return text.split_at(at + 1),
            b'}' if !in_string => depth -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    (text, "")
}
