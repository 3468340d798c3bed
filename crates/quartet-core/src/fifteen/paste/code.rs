//! Finds the tiles in a line of code, among its names, types and other arguments.

use super::{
    grid::looks_like_board,
    line::Line,
    words::{Word, packed_rows, split_rows, words},
};
use crate::{Message, message, text::split_digits};

type Rows = Vec<Vec<Word>>;

/// The board, or the row of one, that a lower-case line holds in a string or in brackets.
pub fn read(text: &str) -> Result<Option<Line>, Message> {
    if !text.contains(|c: char| c.is_ascii_alphabetic()) {
        return Ok(None);
    }
    let mut found = in_strings(text);
    if found.is_empty() {
        found = in_brackets(text);
    }
    if found.iter().any(|rows| looks_like_board(rows) && !is_in_order(rows)) {
        // A call may name the goal beside the start.
        found.retain(|rows| looks_like_board(rows) && !is_in_order(rows));
        if found.len() > 1 {
            return Err(message!("fifteen-several-positions"));
        }
    }
    // Where most numbers stand outside the brackets, the brackets are an aside.
    let numbers = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.parse::<u8>().is_ok()).count();
    let rows = found.into_iter().max_by_key(count).filter(|rows| 2 * count(rows) >= numbers || looks_like_board(rows));
    Ok(rows.map(|rows| Line { size: reshaped(text), rows, ..Line::default() }))
}

/// The tiles of a flat list that a line starts and the next one goes on with.
pub fn unfinished_list(text: &str) -> Option<Vec<Word>> {
    let (_, list) = text.trim_end().strip_suffix(',')?.rsplit_once(['[', '(', '{'])?;
    let row = words(list);
    let is_flat = !text.contains("[[") && !list.contains([']', ')', '}', ';', '/']);
    (is_flat && row.len() > 1 && row.iter().all(|word| word.number().is_some())).then_some(row)
}

fn count(rows: &Rows) -> usize {
    rows.iter().map(Vec::len).sum()
}

fn is_in_order(rows: &Rows) -> bool {
    rows.iter().flatten().zip(1..count(rows)).all(|(word, tile)| word.number() == Some(tile))
}

fn in_strings(text: &str) -> Vec<Rows> {
    let strings = text.split(['"', '\'', '`']).skip(1).step_by(2).map(|string| string.replace("\\n", "/"));
    let rows =
        strings.map(|string| split_rows(&string).or_else(|| packed_rows(&string)).unwrap_or(vec![words(&string)]));
    // Four characters are more often one row of a larger board than a board.
    rows.filter(|rows| looks_like_board(rows) && (rows.len() > 1 || count(rows) > 4))
        .filter(|rows| rows.iter().flatten().all(|word| word.number().is_some()))
        .collect()
}

/// Lists that stand side by side are the rows of one board.
fn in_brackets(text: &str) -> Vec<Rows> {
    let mut found: Vec<Rows> = Vec::new();
    let (mut start, mut follows_row) = (None, false);
    for (at, bracket) in text.match_indices(['[', '(', '{', ']', ')', '}']) {
        if "[({".contains(bracket) {
            follows_row &= start.is_none();
            start = Some(at + 1);
            continue;
        }
        let list = start.take().map(|start| &text[start..at]);
        // The brackets of `new int[]` stand between rows.
        if list == Some("") {
            continue;
        }
        let rows = list.and_then(read_list);
        let is_row = rows.is_some();
        match (rows, found.last_mut()) {
            (Some(rows), Some(board)) if follows_row && continues(board, &rows) => board.extend(rows),
            (rows, _) => found.extend(rows),
        }
        follows_row = is_row && text[at + 1..].trim_start().starts_with([',', ';', '[', '(', '{']);
    }
    found
}

/// After a flat list of every tile, the next list is another argument.
fn continues(board: &Rows, next: &Rows) -> bool {
    let is_whole = || {
        let has_blank = board[0].iter().any(|word| word.number() == Some(0));
        has_blank && board[0].iter().all(|word| word.number() < Some(board[0].len()))
    };
    board.len() > 1 || !is_whole() || next[0].len() == board[0].len() && !looks_like_board(next)
}

/// A stray word among tiles is kept, so that the refusal can name it.
fn read_list(list: &str) -> Option<Rows> {
    let mut rows = split_rows(list).unwrap_or_else(|| vec![words(list)]);
    for word in rows.iter_mut().flatten() {
        let (digits, suffix) = split_digits(&word.text);
        let is_type = suffix.trim_start_matches('_').starts_with(['u', 'i']);
        if !digits.is_empty() && (is_type || suffix == ".0") {
            word.text.truncate(digits.len());
        }
    }
    let tiles = rows.iter().flatten().filter_map(Word::number).count();
    (tiles >= 2 && 2 * tiles > count(&rows)).then_some(rows)
}

/// The width and height in numpy's `reshape(height, width)`.
fn reshaped(text: &str) -> Option<(usize, usize)> {
    let (arguments, _) = text.split_once(".reshape(")?.1.split_once(')')?;
    let (height, width) = arguments.trim_start_matches(['(', '[']).trim_end_matches(']').split_once(',')?;
    Some((width.trim().parse::<u8>().ok()?.into(), height.trim().parse::<u8>().ok()?.into()))
}
