//! The cells that have locked in the well.

use super::{Kind, Piece};
use crate::{Message, message, message::excerpt, text::plain};

pub const WIDTH: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Piece(Kind),
    Garbage,
}

type Row = [Option<Fill>; WIDTH as usize];
const EMPTY_ROW: Row = [None; WIDTH as usize];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    /// From the floor to the closed top of the well.
    rows: Vec<Row>,
}

impl Stack {
    pub fn empty(height: i32) -> Self {
        Self { rows: vec![EMPTY_ROW; height as usize] }
    }

    /// Reads rows from top to bottom: `.` is empty, and a letter is a piece or `X` for garbage.
    pub fn read(lines: &[String], height: i32) -> Result<Self, Message> {
        let mut stack = Self::empty(height);
        if lines.len() > stack.rows.len() {
            return Err(message!("blocks-too-many-rows", most = stack.rows.len()));
        }
        for (row, line) in stack.rows.iter_mut().zip(lines.iter().rev()) {
            let cell = |mark| match mark {
                '.' | '-' | '_' => Some(None),
                'x' | '#' => Some(Some(Fill::Garbage)),
                _ => Kind::from_letter(mark).map(|kind| Some(Fill::Piece(kind))),
            };
            let cells: Option<Vec<_>> = plain(line).trim().chars().map(cell).collect();
            let cells = cells.and_then(|cells| cells.try_into().ok());
            *row = cells.ok_or_else(|| message!("blocks-row-spelling", row = excerpt(line)))?;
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

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn cells(&self) -> impl Iterator<Item = ((i32, i32), Fill)> {
        self.rows
            .iter()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().zip(0..).filter_map(move |(cell, x)| Some(((x, y), (*cell)?))))
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| {
            (0..WIDTH).contains(&x) && (0..self.height()).contains(&y) && self.rows[y as usize][x as usize].is_none()
        })
    }

    /// Adds a piece that fits.
    pub fn lock(&mut self, piece: Piece) {
        for (x, y) in piece.cells() {
            self.rows[y as usize][x as usize] = Some(Fill::Piece(piece.kind));
        }
    }

    /// Removes the full rows, drops the rest, and returns where the full ones were.
    pub fn clear(&mut self) -> Vec<i32> {
        let is_full = |row: &Row| row.iter().all(Option::is_some);
        let height = self.rows.len();
        let full = self.rows.iter().zip(0..).filter(|(row, _)| is_full(row)).map(|(_, y)| y).collect();
        self.rows.retain(|row| !is_full(row));
        self.rows.resize(height, EMPTY_ROW);
        full
    }
}
