//! Takes one line of a pasted position apart.

use unicode_normalization::UnicodeNormalization;

use super::{
    code,
    words::{Word, packed_rows, split_rows, words},
};
use crate::{
    Message, message,
    text::{is_invisible, split_digits},
};

/// In bytes. Any board fits many times over.
pub const LONGEST: usize = 8 << 10;

#[derive(Default)]
pub struct Line {
    /// Width and height.
    pub size: Option<(usize, usize)>,
    pub rows: Vec<Vec<Word>>,
    /// Its characters, if it holds one row.
    pub length: usize,
    /// Whether it starts a bracketed list of tiles that goes on in the next line.
    pub opens_list: bool,
}

impl Line {
    /// Comments, headings and a drawn frame have no rows.
    pub fn read(text: &str) -> Result<Self, Message> {
        if text.len() > LONGEST {
            return Err(message!("fifteen-line-too-long"));
        }
        let text = simplified(text).to_ascii_lowercase();
        if is_remark(text.trim()) {
            return Ok(Self::default());
        }
        // In a table of boards, the other columns do not matter.
        let text = text.split('\t').find(|cell| cell.contains('/') && cell.contains(' ')).unwrap_or(&text);
        let text = without_numbering(text);
        let (label, body) = text.rsplit_once([':', '=']).unwrap_or(("", text));
        let (size, body) = match read_size(body.trim_start()) {
            Some((size, rest)) => (Some(size), rest),
            None => (label.split([' ', '#', ':', '(']).find_map(read_size).map(|(size, _)| size), body),
        };
        if let Some(row) = code::unfinished_list(text) {
            return Ok(Self { size, rows: vec![row], length: 0, opens_list: true });
        }
        if let Some(line) = code::read(text)? {
            return Ok(Self { size: line.size.or(size), ..line });
        }
        let body = &in_columns(body);
        let one_row = || Vec::from_iter(Some(words(body)).filter(|row| !row.is_empty()));
        let rows = split_rows(body).or_else(|| packed_rows(body)).unwrap_or_else(one_row);
        Ok(Self { size, length: if rows.len() == 1 { body.chars().count() } else { 0 }, rows, opens_list: false })
    }
}

/// The text with plain digits, letters, arrows, dashes and bars.
pub fn simplified(text: &str) -> String {
    let simplify = |c: char| match c {
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' => '|',
        '、' => ',',
        '×' => 'x',
        '⬆' => '↑',
        '⬇' => '↓',
        '⬅' => '←',
        '➡' => '→',
        _ => c,
    };
    if text.is_ascii() {
        return text.into();
    }
    // U+FE0F follows an arrow that is shown as an emoji.
    text.nfkc().filter(|&c| !is_invisible(c) && c != '\u{fe0f}').map(simplify).collect()
}

/// Drops the `2.` or `2)` of a list, unless numbers with a point are how the tiles are written.
fn without_numbering(text: &str) -> &str {
    let (number, rest) = split_digits(text.trim_start());
    let board = rest.strip_prefix(". ").or_else(|| rest.strip_prefix(") "));
    board.filter(|board| !number.is_empty() && board.contains('/') && !board.contains(". ")).unwrap_or(text)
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
    // The first and last lines of a list in code, such as `start = Board([` and `], dtype=int)`.
    let opens_list = text.ends_with(['[', '(', '{']) && text.contains('=') && !text.contains(',');
    let closes_list = text.starts_with([']', ')', '}']) && !text.contains(['[', '{']);
    (is_frame && text.chars().count() > 2)
        || is_comment
        || opens_list
        || closes_list
        || is_heading
        || text.starts_with("```")
        || text.starts_with("//")
}

/// Splits off `4x3` or `4 x 3`, but not tiles around a blank that is written `x`.
pub fn read_size(text: &str) -> Option<((usize, usize), &str)> {
    let (width, rest) = split_digits(text);
    let spaced = || rest.strip_prefix(" x ").filter(|rest| rest.trim_end() == width);
    let (height, rest) = split_digits(rest.strip_prefix('x').or_else(spaced)?);
    let size: (usize, usize) = (width.parse().ok()?, height.parse().ok()?);
    (width.len() + height.len() <= 4 && size.0.max(size.1) <= 20 && !rest.starts_with('/')).then_some((size, rest))
}
