//! Finds where one board of tiles ends and the next begins: one a line, or a grid over several.

use super::{Pasted, Source, grid::Grid, line::Line, words::Word};
use crate::{fifteen::InvalidBoard, limits::FIFTEEN_SIDE};

const WIDEST: usize = *FIFTEEN_SIDE.end() as usize;

#[derive(Default)]
pub struct Boards {
    /// The position so far, and its first line.
    open: Option<(Grid, usize)>,
}

impl Boards {
    /// The positions that this line completes.
    pub fn push(&mut self, number: usize, line: Line, is_empty: bool) -> Vec<Pasted> {
        let stands_alone = stands_alone(&line);
        let ends_open = |(grid, _): &(Grid, usize)| {
            !grid.rows.is_empty() && (stands_alone || is_empty || line.size.is_some() || is_past(grid, &line))
        };
        let mut done = Vec::new();
        if self.open.as_ref().is_some_and(ends_open) {
            done.extend(self.finish());
        }
        if line.size.is_some() || !line.rows.is_empty() {
            self.open.get_or_insert((Grid::default(), number)).0.add(line);
        }
        if stands_alone {
            done.extend(self.finish());
        }
        done
    }

    /// The length of the open grid's first row.
    pub fn open_width(&self) -> Option<usize> {
        self.open.as_ref()?.0.rows.first().map(Vec::len)
    }

    /// Forgets a size that no rows have followed.
    pub fn drop_lone_size(&mut self) {
        self.open.take_if(|(grid, _)| grid.rows.is_empty());
    }

    /// Closes the open grid.
    pub fn finish(&mut self) -> Option<Pasted> {
        let (mut grid, line) = self.open.take()?;
        grid.unpack();
        let source = if grid.looks_like_board() { Source::Tiles } else { Source::Words };
        let board = grid.into_board();
        let unsolvable = if let Ok(Err(InvalidBoard::Unsolvable(tiles))) = &board { Some(tiles.clone()) } else { None };
        Some(Pasted { unsolvable, ..Pasted::new(line, source, board.and_then(|board| Ok(board?))) })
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

/// Whether a line starts another position. A typo repeats one tile, but a new board repeats most.
fn is_past(grid: &Grid, line: &Line) -> bool {
    let Some(row) = line.rows.first() else { return false };
    let repeats = row.iter().filter_map(Word::number).filter(|&tile| grid.numbers().any(|seen| seen == tile)).count();
    let is_list = row.len() == 1 && grid.rows[0].len() == 1;
    let is_under_side = grid.rows.len() == 1 && grid.rows[0].len() == 1;
    (2 * repeats > row.len() && !is_list && !is_under_side) || grid.rows.len() > WIDEST * WIDEST
}
