//! GGF's syntax: `(;NAME[value]NAME[value];)`.

/// What came after a property, or instead of one.
pub enum Piece<'a> {
    Property(&'a str, String),
    /// Text that is no property.
    Stray(&'a str),
    End,
    CutShort,
}

pub fn escape(value: &str) -> String {
    value.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]")
}

pub struct Properties<'a> {
    pub rest: &'a str,
    /// How many round brackets are open.
    depth: usize,
}

impl<'a> Properties<'a> {
    /// `text` starts with a game's opening bracket.
    pub fn new(text: &'a str) -> Self {
        Self { rest: &text[1..], depth: 1 }
    }

    pub fn next_piece(&mut self) -> Piece<'a> {
        loop {
            let text = self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
            self.rest = text;
            if text.is_empty() || text.starts_with("(;GM[") {
                return Piece::CutShort;
            }
            let (name, rest) = text.split_at(text.find(['[', '(', ')']).unwrap_or(text.len()));
            if let Some(value) = rest.strip_prefix('[') {
                return self.value(value).map_or(Piece::CutShort, |value| Piece::Property(name.trim_end(), value));
            }
            if !name.is_empty() {
                self.rest = rest;
                return if rest.starts_with(')') { Piece::Stray(name) } else { Piece::CutShort };
            }
            self.rest = &rest[1..];
            self.depth = if rest.starts_with('(') { self.depth + 1 } else { self.depth - 1 };
            if self.depth == 0 {
                return Piece::End;
            }
        }
    }

    fn value(&mut self, text: &'a str) -> Option<String> {
        let mut value = String::new();
        let mut characters = text.chars();
        loop {
            self.rest = characters.as_str();
            if self.rest.starts_with("(;GM[") {
                return None;
            }
            match characters.next()? {
                '\\' if characters.as_str().starts_with(['\\', '[', ']']) => value.extend(characters.next()),
                ']' => break,
                c => value.push(c),
            }
        }
        self.rest = characters.as_str();
        Some(value)
    }
}
