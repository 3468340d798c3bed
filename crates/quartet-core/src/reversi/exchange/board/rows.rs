//! A board drawn in rows, with or without coordinates and a frame.

use super::{is_disc, is_mark, side::split_side, simplify};
use crate::{
    Message, message,
    text::{split_digits, split_line},
};

/// Enough for a framed board that is too large, so that it is refused as a whole.
const MOST_LINES: usize = 28;

struct Row {
    number: Option<u8>,
    marks: String,
    tail: String,
}

/// The marks of the board that `text` starts with, the rest of its last line, and the text after that.
pub fn read(text: &str) -> Option<(Result<String, Message>, String, &str)> {
    let (mut rows, mut ahead, mut rest) = (Vec::<Row>::new(), text, text);
    let mut is_reversed = false;
    for index in 0..MOST_LINES {
        let (line, after) = split_line(ahead);
        let line = simplify(line);
        is_reversed |= letters(&line) == "hgfedcba";
        if is_frame(&line) && (!rows.is_empty() || index < 2) {
            ahead = after;
            continue;
        }
        let Some(row) = read_row(&line) else { break };
        let is_last = rows.len() == 7 && split_side(&row.tail).is_some();
        rows.push(row);
        (ahead, rest) = (after, after);
        if is_last {
            break;
        }
    }
    if rows.len() < 3 || !rows.iter().any(|row| row.marks.contains(is_disc)) {
        return None;
    }
    let tail = rows.last()?.tail.clone();
    let overflows = |row: &Row| row.tail.split_whitespace().next().is_some_and(|word| word.chars().all(is_mark));
    let is_square = rows.len() == 8 && rows.iter().all(|row| row.marks.len() == 8) && !rows[..7].iter().any(overflows);
    if rows[0].number == Some(8) {
        rows.reverse();
    }
    let is_in_order = rows.iter().zip(1..).all(|(row, number)| row.number.is_none_or(|own| own == number));
    let marks = rows.iter().map(|row| row.marks.as_str()).collect();
    let is_sound = is_square && is_in_order && !is_reversed;
    Some((if is_sound { Ok(marks) } else { Err(message!("exchange-board-rows")) }, tail, rest))
}

/// Whether a line is a border, or the columns' letters.
pub fn is_frame(line: &str) -> bool {
    let is_border = |c: char| matches!(c, '+' | '=' | '\u{2500}'..='\u{257f}');
    line.contains(is_border) && line.chars().all(|c| is_border(c) || c == '-' || c == ' ')
        || ["abcdefgh", "hgfedcba"].contains(&letters(line).as_str())
}

fn letters(line: &str) -> String {
    line.chars().filter(|c| !c.is_whitespace()).take(9).collect()
}

fn read_row(line: &str) -> Option<Row> {
    let (number, mut rest) = split_digits(line.trim_start());
    let mut marks = String::new();
    while marks.len() < 8
        && let Some(mark) = rest.trim_start().chars().next().filter(|&c| is_mark(c))
    {
        marks.push(mark);
        rest = &rest.trim_start()[1..];
    }
    let tail = rest.trim_start().strip_prefix(number).unwrap_or(rest);
    (marks.len() >= 4).then(|| Row { number: number.parse().ok(), marks, tail: tail.to_owned() })
}
