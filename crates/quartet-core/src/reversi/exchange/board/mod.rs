//! A position: 64 marks and the side to move, on one line or drawn in rows.

mod fen;
mod ggs;
mod rows;
mod side;

pub use fen::read as read_fen;
pub use ggs::{read_sized, starts_with_status};
use side::{side_around, split_side};

use super::token::{count_squares, tokens};
use crate::{
    Message, message,
    reversi::{Position, turn::Turn},
    text::{plain, split_line, split_word},
};

/// Fewer marks than this in a line are decoration. More are a position, even if some are missing.
const FEWEST_MARKS: usize = 24;

pub struct Board<'a> {
    pub position: Result<Position, Message>,
    /// What follows the side to move on its line, as plain text.
    pub rest_of_line: String,
    pub rest: &'a str,
}

/// The position that `text` starts with, if it does. The side to move may stand on the line above.
pub fn read<'a>(text: &'a str, line_above: &str) -> Option<Board<'a>> {
    let (line, rest) = split_line(text);
    if let Some((position, tail)) = fen::read(line) {
        return Some(Board { rest_of_line: without_analysis(plain(tail), position.as_ref().ok()), position, rest });
    }
    if let Some((position, after)) = ggs::read_bracketed(text) {
        let (tail, rest) = split_line(after);
        return Some(Board { position, rest_of_line: plain(tail), rest });
    }
    // Spares each line of a long list of transcripts the closer look.
    if line.is_ascii() && count_squares(line) > 4 && line.bytes().filter(|c| b"xXoOwW*-._".contains(c)).count() < 4 {
        return None;
    }
    let (marks, tail, rest) = match marks_in_line(&simplify(line)) {
        Some((marks, tail)) => (Ok(marks), tail.to_owned(), rest),
        None => rows::read(text)?,
    };
    let (side, tail, rest) = side_around(&tail, rest, line_above);
    let position = marks.and_then(|marks| match side {
        _ if marks.contains('*') && marks.contains('x') => Err(message!("exchange-two-black-marks")),
        None if marks.chars().count() == 64 => Err(message!("reversi-board-side")),
        side => (marks + side.unwrap_or_default()).parse(),
    });
    let (listed, rest) = ggs::listed_moves(rest);
    Some(Board { rest_of_line: without_analysis(tail, position.as_ref().ok()) + &plain(&listed), position, rest })
}

/// Plain text, with the marks of drawn boards turned into those of a position.
fn simplify(line: &str) -> String {
    let mark = |c| match c {
        '●' | '⚫' => 'x',
        '○' | '⚪' | '◯' => 'o',
        '_' | '·' | '・' | '□' => '-',
        '|' | '│' | '"' | '`' => ' ',
        _ => c,
    };
    plain(line).chars().filter(|&c| c != '\u{fe0f}').map(mark).collect()
}

fn is_mark(c: char) -> bool {
    is_disc(c) || matches!(c, '-' | '.' | '*')
}

/// A star is left out, as lines of stars and dashes are more often decoration.
fn is_disc(c: char) -> bool {
    matches!(c, 'x' | 'o' | 'b' | 'w')
}

/// The first long stretch of marks in a line, and what follows it. A stray letter stays in, to be refused.
fn marks_in_line(line: &str) -> Option<(String, &str)> {
    let (mut marks, mut rest) = (String::new(), line);
    loop {
        let (word, after) = split_word(rest.trim_start());
        let squares = word.chars().filter(|&c| c != '/');
        let (length, known) = (squares.clone().count(), squares.clone().filter(|&c| is_mark(c)).count());
        let is_marks = !word.is_empty() && (known == length || length >= 8 && 8 * known >= 7 * length);
        if is_marks && marks.len() < 64 {
            if length >= 64 {
                marks.clear();
            }
            marks.extend(squares);
        } else {
            let discs = marks.matches(is_disc).count();
            let is_whole = marks.len() == 64 && split_side(rest).is_some();
            if marks.len() >= FEWEST_MARKS && discs >= 2 || is_whole {
                return Some((marks, rest));
            }
            if word.is_empty() {
                return None;
            }
            marks.clear();
        }
        rest = after;
    }
}

/// Test suites follow a position with its best moves and their scores. Those were not played.
fn without_analysis(tail: String, position: Option<&Position>) -> String {
    let (beside, columns) = tail.split_once('\t').unwrap_or((&tail, ""));
    let has_figure = columns.split('\t').any(|cell| cell.trim().parse::<i32>().is_ok());
    let is_choice = |ply| position.is_some_and(|&position| Turn::new(position).play(ply).is_ok());
    if tail.contains(":+") || tail.contains(":-") {
        String::new()
    } else if has_figure && tokens(columns).all(|token| token.squares() <= 1 && token.plies().all(is_choice)) {
        beside.to_owned()
    } else {
        tail
    }
}
