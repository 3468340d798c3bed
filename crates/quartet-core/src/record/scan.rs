//! Finds where each record of a file starts and ends, and undoes what mail and chat do to JSON.

use crate::{
    Message, message,
    message::excerpt,
    text::{is_curly_quote, is_invisible, is_quote},
};

pub struct Span {
    pub line: usize,
    pub progress: f32,
    /// One object, on one line.
    pub json: Result<String, ScanError>,
}

#[derive(Debug, thiserror::Error)]
pub enum ScanError {
    #[error("{0:?} is not part of a record")]
    StrayText(String),
    #[error("the record is cut short")]
    CutShort,
}

impl From<ScanError> for Message {
    fn from(error: ScanError) -> Self {
        match error {
            ScanError::StrayText(text) => message!("record-stray-text", text = text),
            ScanError::CutShort => message!("record-cut-short"),
        }
    }
}

pub struct Scanner {
    text: String,
    offset: usize,
    line: usize,
}

impl Scanner {
    pub fn new(text: String) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    fn rest(&self) -> &str {
        &self.text[self.offset..]
    }

    fn advance(&mut self, bytes: usize) {
        self.line += self.rest()[..bytes].matches('\n').count();
        self.offset += bytes;
    }

    /// Skips what may stand between records: a list's punctuation, comments and code fences.
    fn skip_padding(&mut self) {
        loop {
            let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || "[],;`\u{1a}".contains(c);
            let rest = self.rest();
            let content = rest.trim_start_matches(is_padding);
            let padding = &rest[..rest.len() - content.len()];
            let remark = if content.starts_with('#') || content.starts_with("//") {
                content.find(['\n', '\r']).unwrap_or(content.len())
            } else if padding.ends_with("```") {
                content.bytes().take_while(u8::is_ascii_alphanumeric).count()
            } else {
                0
            };
            self.advance(padding.len() + remark);
            if remark == 0 {
                return;
            }
        }
    }
}

impl Iterator for Scanner {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        self.skip_padding();
        let (line, rest) = (self.line, self.rest());
        let (length, json) = if rest.chars().next()? == '{' {
            scan_object(rest)
        } else {
            let length = rest.find(['\n', '{']).unwrap_or(rest.len());
            (length, Err(ScanError::StrayText(excerpt(rest[..length].trim_end()))))
        };
        self.advance(length);
        Some(Span { line, progress: self.offset as f32 / self.text.len() as f32, json })
    }
}

/// The length of the object that `text` starts with, and the object as strict JSON.
fn scan_object(text: &str) -> (usize, Result<String, ScanError>) {
    let mut json = String::new();
    let mut depth = 0usize;
    let mut opening_quote = None;
    let mut escaped = false;
    for (offset, c) in text.char_indices() {
        if c == '\n' && starts_next_record(&text[offset + 1..], &json) {
            return (offset, Err(ScanError::CutShort));
        }
        match opening_quote {
            // Only what JSON forbids in a string. It allows DEL, and so writes that unescaped.
            Some(_) if c < ' ' => json.push(' '),
            // Curly quotes inside straight ones are the player's own text.
            Some(quote) if !escaped && (c == '"' || is_curly_quote(c) && is_curly_quote(quote)) => {
                opening_quote = None;
                json.push('"');
            }
            Some(_) => json.push(c),
            None if is_quote(c) => {
                opening_quote = Some(c);
                json.push('"');
            }
            None if c.is_whitespace() || is_invisible(c) => {
                // Only a space between two values means anything: `1 2` must not become `12`.
                if json.ends_with(|last: char| last.is_ascii_alphanumeric()) {
                    json.push(' ');
                }
            }
            None => {
                if matches!(c, '}' | ']') && json.ends_with(',') {
                    json.pop();
                }
                json.push(c);
                depth = depth + usize::from(c == '{') - usize::from(c == '}');
                if depth == 0 {
                    return (offset + 1, Ok(json));
                }
            }
        }
        escaped = !escaped && c == '\\' && opening_quote.is_some();
    }
    (text.len(), Err(ScanError::CutShort))
}

/// Whether a line begins another record, which means that the one before was left unfinished.
fn starts_next_record(line: &str, unfinished: &str) -> bool {
    line.starts_with("{\"format\"") || line.starts_with('{') && !unfinished.ends_with([':', '[', ','])
}
