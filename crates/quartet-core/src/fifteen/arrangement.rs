//! Tiles in any order, as an editor holds them.

use super::{Board, InvalidBoard};

/// Unlike a [`Board`], it may be impossible to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    width: u8,
    cells: Vec<u8>,
}

impl From<&Board> for Arrangement {
    fn from(board: &Board) -> Self {
        Self { width: board.width(), cells: board.cells().to_vec() }
    }
}

impl Arrangement {
    /// Each tile and the blank, with its column and row.
    pub fn places(&self) -> impl Iterator<Item = (u8, (i32, i32))> {
        let width = i32::from(self.width);
        self.cells.iter().zip(0..).map(move |(&tile, cell)| (tile, (cell % width, cell / width)))
    }

    /// The solved board of the same size.
    pub fn solved(&self) -> Board {
        Board::solved(self.width, (self.cells.len() / usize::from(self.width)) as u8)
    }

    /// Swaps two tiles, or a tile and the blank. A number that is not on the board changes nothing.
    pub fn swap(&mut self, first: u8, second: u8) {
        if let [Some(first), Some(second)] = [first, second].map(|tile| self.cells.iter().position(|&at| at == tile)) {
            self.cells.swap(first, second);
        }
    }

    /// The board, or why it cannot be played.
    pub fn check(&self) -> Result<Board, InvalidBoard> {
        Board::new(self.width, self.cells.clone())
    }
}
