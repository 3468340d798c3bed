//! Finds where one position ends and the next begins: one a line, or a grid over several.

use super::{
    grid::Grid,
    line::{LONGEST, Line},
    words::Word,
};
use crate::{Message, fifteen::Board, limits::FIFTEEN_SIDE, message, text::with_plain_breaks};

const WIDEST: usize = *FIFTEEN_SIDE.end() as usize;

#[derive(Debug)]
pub struct Pasted {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    pub board: Result<Board, Message>,
    pub(super) looks_like_board: bool,
}

/// Takes a line at a time. A line that is clearly a whole position comes back at once, so that a program can wait for
/// its answer. A grid comes back at the next empty line or position, or from [`Self::finish`].
#[derive(Default)]
pub struct Splitter {
    lines: usize,
    /// The position so far, and its first line.
    open: Option<(Grid, usize)>,
}

/// Each position of a text in turn. A bad one does not stop the rest.
pub fn split_positions(text: String) -> impl Iterator<Item = Pasted> + Send + Sync {
    let text = with_plain_breaks(&text) + "\n\n";
    let (mut splitter, mut offset) = (Splitter::default(), 0);
    let next_line = move || {
        let (line, _) = text[offset..].split_once('\n')?;
        offset += line.len() + 1;
        Some(splitter.push(line))
    };
    std::iter::from_fn(next_line).flatten()
}

impl Splitter {
    /// The positions that this line completes.
    pub fn push(&mut self, text: &str) -> Vec<Pasted> {
        self.lines += 1;
        if text.len() > LONGEST {
            let refusal =
                Pasted { line: self.lines, board: Err(message!("fifteen-line-too-long")), looks_like_board: false };
            return self.finish().into_iter().chain([refusal]).collect();
        }
        let line = Line::read(text.trim_end_matches(['\r', '\n']));
        let stands_alone = stands_alone(&line);
        let ends_open = |(grid, _): &(Grid, usize)| {
            !grid.rows.is_empty()
                && (stands_alone || text.trim().is_empty() || line.size.is_some() || is_past(grid, &line))
        };
        let mut done = Vec::new();
        if self.open.as_ref().is_some_and(ends_open) {
            done.extend(self.finish());
        }
        if line.size.is_some() || !line.rows.is_empty() {
            self.open.get_or_insert((Grid::default(), self.lines)).0.add(line);
        }
        if stands_alone {
            done.extend(self.finish());
        }
        done
    }

    /// The grid that is still open when the input ends.
    pub fn finish(&mut self) -> Option<Pasted> {
        let (mut grid, line) = self.open.take()?;
        grid.unpack();
        Some(Pasted { line, looks_like_board: grid.looks_like_board(), board: grid.into_board() })
    }
}

/// Whether a line cannot be one row of a grid, or is far more likely a board in itself.
fn stands_alone(line: &Line) -> bool {
    let [row] = &line.rows[..] else { return !line.rows.is_empty() };
    let numbers: Vec<usize> = row.iter().filter_map(Word::number).collect();
    let is_whole = [9, 16].contains(&row.len()) && numbers.contains(&0) && numbers.iter().all(|&tile| tile < row.len());
    let is_prose = 2 * numbers.len() <= row.len()
        && row.iter().any(|word| word.number().is_none() && word.text.contains(char::is_alphabetic));
    is_whole || is_prose || row.len() > WIDEST || line.size.is_some_and(|(width, _)| row.len() > width)
}

/// Whether a line starts another position. A slip repeats one tile, but a new board repeats most.
fn is_past(grid: &Grid, line: &Line) -> bool {
    let Some(row) = line.rows.first() else { return false };
    let repeats = row.iter().filter_map(Word::number).filter(|&tile| grid.numbers().any(|seen| seen == tile)).count();
    let is_list = row.len() == 1 && grid.rows[0].len() == 1;
    let is_under_side = grid.rows.len() == 1 && grid.rows[0].len() == 1;
    (2 * repeats > row.len() && !is_list && !is_under_side) || grid.rows.len() > WIDEST * WIDEST
}
