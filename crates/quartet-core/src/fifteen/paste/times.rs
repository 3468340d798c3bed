//! Keeps a timer's figures apart from tiles: `12.30` would pass for four tiles and a blank.

use super::{
    grid::looks_like_board,
    line::{LONGEST, Line},
};

pub fn has_time(text: &str) -> bool {
    times(text).next().is_some()
}

/// The board before, between or after the times of a line.
pub fn board_among_times(text: &str) -> Option<Line> {
    let mut rest = Some(text).filter(|text| text.len() <= LONGEST)?;
    let mut parts = Vec::new();
    for time in times(text) {
        let (before, after) = rest.split_once(time)?;
        parts.push(before);
        rest = after.trim_start_matches([')', '+', 's', ';', ',']);
    }
    let mut lines = parts.into_iter().chain([rest]).filter_map(|part| Line::read(part).ok());
    lines.find(|line| line.rows.len() > 1 && looks_like_board(&line.rows))
}

fn times(text: &str) -> impl Iterator<Item = &str> {
    let is_digit = |c: char| c.is_ascii_digit();
    // Code may write a tile as `12.0`.
    let is_time = move |(whole, part): (&str, &str)| {
        (1..=3).contains(&whole.len()) && part.len() <= 3 && part.starts_with(is_digit) && part != "0"
    };
    text.split(move |c| !is_digit(c) && c != '.').filter(move |word| word.split_once('.').is_some_and(is_time))
}
