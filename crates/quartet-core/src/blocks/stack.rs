//! The cells that have locked in the well.

use super::{Kind, MOST_ROWS, Piece, Terrain, WIDTH};
use crate::{Message, message, message::excerpt, text::plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Piece(Kind),
    Garbage,
}

type Row = [Option<Fill>; WIDTH as usize];
const EMPTY_ROW: Row = [None; WIDTH as usize];

/// A [`Terrain`] that remembers what filled each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    terrain: Terrain,
    /// From the floor up.
    rows: [Row; MOST_ROWS],
}

impl Stack {
    pub fn empty(height: i32) -> Self {
        Self { terrain: Terrain::empty(height), rows: [EMPTY_ROW; MOST_ROWS] }
    }

    /// The same cells in a well of at least this one's height.
    pub fn in_well_of(&self, height: i32) -> Self {
        let mut stack = Self::empty(height);
        self.cells().for_each(|(cell, fill)| stack.set(cell, Some(fill)));
        stack
    }

    /// Reads rows from top to bottom: `.` is empty, and a letter is a piece or `X` for garbage.
    pub fn read(lines: &[String], height: i32) -> Result<Self, Message> {
        let mut stack = Self::empty(height);
        if lines.len() > height as usize {
            return Err(message!("blocks-too-many-rows", most = height as usize));
        }
        for (line, y) in lines.iter().rev().zip(0..) {
            let cell = |mark| match mark {
                '.' | '-' | '_' => Some(None),
                'x' | '#' => Some(Some(Fill::Garbage)),
                _ => Kind::from_letter(mark).map(|kind| Some(Fill::Piece(kind))),
            };
            let cells: Option<Vec<_>> = plain(line).trim().chars().map(cell).collect();
            let cells = cells.and_then(|cells| cells.try_into().ok());
            let row: Row = cells.ok_or_else(|| message!("blocks-row-spelling", row = excerpt(line)))?;
            row.into_iter().zip(0..).for_each(|(fill, x)| stack.set((x, y), fill));
        }
        Ok(stack)
    }

    /// The rows that `read` takes, from the highest that holds a cell.
    pub fn lines(&self) -> Vec<String> {
        let mark = |cell: &Option<Fill>| match cell {
            None => '.',
            Some(Fill::Garbage) => 'X',
            Some(Fill::Piece(kind)) => kind.letter(),
        };
        let rows = self.rows.iter().rev().skip_while(|&&row| row == EMPTY_ROW);
        rows.map(|row| row.iter().map(mark).collect()).collect()
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn cells(&self) -> impl Iterator<Item = ((i32, i32), Fill)> {
        self.rows
            .iter()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().zip(0..).filter_map(move |(cell, x)| Some(((x, y), (*cell)?))))
    }

    pub fn set(&mut self, (x, y): (i32, i32), fill: Option<Fill>) {
        self.terrain.set((x, y), fill.is_some());
        self.rows[y as usize][x as usize] = fill;
    }

    /// Adds a piece that fits.
    pub fn lock(&mut self, piece: Piece) {
        piece.cells().into_iter().for_each(|cell| self.set(cell, Some(Fill::Piece(piece.kind))));
    }

    /// Removes the full rows, drops the rest, and returns where the full ones were.
    pub fn clear(&mut self) -> Vec<i32> {
        let full = self.terrain.clear();
        let full: Vec<i32> = (0..self.terrain.height()).filter(|row| full >> row & 1 == 1).collect();
        for &row in full.iter().rev() {
            self.rows[row as usize] = EMPTY_ROW;
            self.rows[row as usize..].rotate_left(1);
        }
        full
    }

    /// Lifts everything by a row of garbage. The top row must be empty.
    pub fn raise(&mut self, hole: usize) {
        self.terrain.raise(hole);
        self.rows.rotate_right(1);
        self.rows[0] = std::array::from_fn(|x| (x != hole).then_some(Fill::Garbage));
    }
}
