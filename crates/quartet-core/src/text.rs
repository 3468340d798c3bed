//! Notation as keyboards and word processors deliver it.

use unicode_normalization::UnicodeNormalization;

/// Lower-case text with plain digits, letters, spaces and dashes, and commas read as spaces.
pub fn plain(text: &str) -> String {
    let simplify = |c: char| match c {
        '‐'..='―' | '−' => '-',
        ',' | ';' | '、' => ' ',
        _ => c.to_ascii_lowercase(),
    };
    if text.is_ascii() {
        return text.chars().map(simplify).collect();
    }
    text.nfkc().filter(|&c| !is_invisible(c)).map(simplify).collect()
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn is_quote(c: char) -> bool {
    c == '"' || is_curly_quote(c)
}

pub fn is_curly_quote(c: char) -> bool {
    matches!(c, '“' | '”' | '„')
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

/// The text with `\n` for every kind of line break.
pub fn with_plain_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace(is_line_break, "\n")
}

/// Splits off the digits that `text` starts with.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Splits off the first line, and drops its line break.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// Splits off everything before the first space.
pub fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}
