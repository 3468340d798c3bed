//! What a label or a heading says about the moves after it.

use super::line::read_size;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Scramble,
    Solution,
}

const KEYWORDS: [(&str, Purpose); 6] = [
    ("scramble", Purpose::Scramble),
    ("mélange", Purpose::Scramble),
    ("スクランブル", Purpose::Scramble),
    ("solution", Purpose::Solution),
    ("解答", Purpose::Solution),
    ("解法", Purpose::Solution),
];

#[derive(Clone, Copy, Default)]
pub struct Caption {
    pub purpose: Option<Purpose>,
    /// Width and height.
    pub size: Option<(usize, usize)>,
    pub names_cstimer: bool,
}

impl Caption {
    pub fn read(text: &str) -> Self {
        let text = text.to_ascii_lowercase();
        let mut purposes = KEYWORDS.into_iter().filter(|(word, _)| text.contains(word)).map(|(_, purpose)| purpose);
        // The heading of a table may name both.
        let purpose = purposes.next().filter(|&first| purposes.all(|other| other == first));
        let sizes = text.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(read_size);
        let size = sizes.filter(|(_, rest)| rest.is_empty()).map(|(size, _)| size).next();
        Self { purpose, size, names_cstimer: text.contains("cstimer") }
    }

    /// Fills in what this leaves open.
    pub fn or(self, other: Self) -> Self {
        Self {
            purpose: self.purpose.or(other.purpose),
            size: self.size.or(other.size),
            names_cstimer: self.names_cstimer || other.names_cstimer,
        }
    }
}

/// The text before the label of a solution, as in `1 2/0 3 -> Solution (1 move):`.
pub fn without_label(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let first_digit = text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len());
    let labels = ["sol", "optimal", "moves", "解"].into_iter().filter_map(|label| lower[first_digit..].find(label));
    let text = &text[..labels.min().map_or(text.len(), |at| first_digit + at)];
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || ",;:=|\"'`([".contains(c));
    text.trim_end_matches("->").trim_end_matches("=>").trim_end()
}
