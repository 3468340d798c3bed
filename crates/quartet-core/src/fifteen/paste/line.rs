//! Takes one line of a pasted position apart.

use unicode_normalization::UnicodeNormalization;

use super::words::{Word, packed_rows, words};
use crate::text::{is_invisible, split_digits};

/// In bytes. Any board fits many times over.
pub const LONGEST: usize = 8 << 10;

#[derive(Default)]
pub struct Line {
    /// Width and height.
    pub size: Option<(usize, usize)>,
    pub rows: Vec<Vec<Word>>,
    /// Its characters, if it holds one row.
    pub length: usize,
}

impl Line {
    /// Comments, headings and a drawn frame have no rows.
    pub fn read(text: &str) -> Self {
        let simplify = |c: char| match c {
            '‐'..='―' | '−' => '-',
            '│' | '┃' | '║' => '|',
            '、' => ',',
            '×' => 'x',
            _ => c.to_ascii_lowercase(),
        };
        let text: String = text.nfkc().filter(|&c| !is_invisible(c)).map(simplify).collect();
        if is_remark(text.trim()) {
            return Self::default();
        }
        // In a table of boards, the other columns do not matter.
        let text = text.split('\t').find(|cell| cell.contains('/') && cell.contains(' ')).unwrap_or(&text);
        let (label, body) = text.rsplit_once([':', '=']).unwrap_or(("", text));
        let (size, body) = match read_size(body.trim_start()) {
            Some((size, rest)) => (Some(size), rest),
            None => (label.split([' ', '#', ':', '(']).find_map(read_size).map(|(size, _)| size), body),
        };
        let body = &in_columns(body);
        let cut = |breaks: &[char]| body.split(breaks).map(words).filter(|row| !row.is_empty()).collect::<Vec<_>>();
        // Each of these parts rows in some spellings, and tiles in others.
        let ways = [&['/', ']', ')', '}'][..], &[';'], &['|']].into_iter().map(cut);
        let has_rows = |rows: &Vec<Vec<Word>>| rows.len() > 1 && rows.iter().any(|row| row.len() > 1);
        let rows = ways.into_iter().find(has_rows).or_else(|| packed_rows(body)).unwrap_or_else(|| cut(&[]));
        Self { size, length: if rows.len() == 1 { body.chars().count() } else { 0 }, rows }
    }
}

/// Sets a spreadsheet's cells in columns, where an empty one shows.
fn in_columns(text: &str) -> String {
    let is_csv = text.chars().all(|c| c == ',' || c.is_ascii_digit());
    let text = if is_csv { text.replace(",,", ",0,").replace(',', "\t") } else { text.into() };
    let padded = |cell: &str| cell.strip_suffix('\t').map_or(cell.into(), |cell| format!("{cell:7} "));
    text.split_inclusive('\t').map(padded).collect()
}

fn is_remark(text: &str) -> bool {
    let is_frame = text.chars().all(|c| "+-=|: ".contains(c) || ('─'..='╿').contains(&c));
    let is_comment = text.starts_with(['#', '%']) && text.contains(char::is_alphabetic);
    let is_heading = text.contains('\t') && text.split('\t').any(|cell| ["board", "position"].contains(&cell.trim()));
    (is_frame && text.chars().count() > 2)
        || is_comment
        || is_heading
        || text.starts_with("```")
        || text.starts_with("//")
}

/// Splits off `4x3` or `4 x 3`, but not tiles around a blank that is written `x`.
fn read_size(text: &str) -> Option<((usize, usize), &str)> {
    let (width, rest) = split_digits(text);
    let spaced = || rest.strip_prefix(" x ").filter(|rest| rest.trim_end() == width);
    let (height, rest) = split_digits(rest.strip_prefix('x').or_else(spaced)?);
    let size: (usize, usize) = (width.parse().ok()?, height.parse().ok()?);
    (width.len() + height.len() <= 4 && size.0.max(size.1) <= 20 && !rest.starts_with('/')).then_some((size, rest))
}
