//! Which cells of the well are filled, and what that allows a piece.

use serde::{Deserialize, Serialize};

use super::{Kind, Piece, Spin};

pub const WIDTH: i32 = 10;
pub const MOST_ROWS: usize = 40;

/// For each column a bit for each row, the floor's lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terrain {
    columns: [u64; WIDTH as usize],
    /// Rows from the floor to the closed top.
    height: u8,
}

/// A piece's last successful movement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    #[default]
    Slid,
    Turned,
    /// By a quarter turn's fifth offset.
    TurnedFar,
}

impl Terrain {
    pub fn empty(height: i32) -> Self {
        Self { columns: [0; WIDTH as usize], height: height as u8 }
    }

    pub fn height(&self) -> i32 {
        self.height.into()
    }

    pub fn columns(&self) -> &[u64; WIDTH as usize] {
        &self.columns
    }

    /// Rows from the floor to the highest filled cell.
    pub fn top(&self) -> i32 {
        (u64::BITS - self.columns.iter().fold(0, |any, column| any | column).leading_zeros()) as i32
    }

    /// The walls, the floor and the top count as filled.
    pub fn is_filled(&self, (x, y): (i32, i32)) -> bool {
        !(0..self.height()).contains(&y) || self.columns.get(x as usize).is_none_or(|column| column >> y & 1 == 1)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|cell| !self.is_filled(cell))
    }

    pub fn is_under(&self, piece: Piece) -> bool {
        !self.fits(piece.shift(0, -1))
    }

    /// Where a piece that fits would land.
    pub fn landing(&self, piece: Piece) -> Piece {
        let room_below = |(x, y): (i32, i32)| {
            let below = self.columns[x as usize] & ((1 << y) - 1);
            y - (u64::BITS - below.leading_zeros()) as i32
        };
        piece.shift(0, -piece.cells().into_iter().map(room_below).fold(i32::MAX, i32::min))
    }

    /// What a piece would count as if it locked here.
    pub fn spin(&self, piece: Piece, arrival: Arrival) -> Spin {
        if piece.kind != Kind::T || arrival == Arrival::Slid {
            return Spin::None;
        }
        // Clockwise, so that the two beside the point come first.
        let ((left, bottom), _) = piece.turning_box();
        let mut corners = [(0, 2), (2, 2), (2, 0), (0, 0)].map(|(x, y)| self.is_filled((left + x, bottom + y)));
        corners.rotate_left(piece.turns().into());
        match corners {
            _ if corners.into_iter().filter(|&is_filled| is_filled).count() < 3 => Spin::None,
            [true, true, ..] => Spin::Full,
            _ if arrival == Arrival::TurnedFar => Spin::Full,
            _ => Spin::Mini,
        }
    }

    pub fn set(&mut self, (x, y): (i32, i32), is_filled: bool) {
        let column = &mut self.columns[x as usize];
        *column = *column & !(1 << y) | u64::from(is_filled) << y;
    }

    /// Adds a piece that fits.
    pub fn lock(&mut self, piece: Piece) {
        piece.cells().into_iter().for_each(|cell| self.set(cell, true));
    }

    /// A bit for each full row.
    pub fn full_rows(&self) -> u64 {
        self.columns.iter().fold(u64::MAX, |all, column| all & column)
    }

    /// Removes the full rows and drops the rest. Returns a bit for each, where it was.
    pub fn clear(&mut self) -> u64 {
        let full = self.full_rows();
        while let Some(row) = self.full_rows().checked_ilog2() {
            let below = (1 << row) - 1;
            self.columns = self.columns.map(|column| column & below | column >> 1 & !below);
        }
        full
    }

    /// Lifts everything by a row that is full but for one cell. The top row must be empty.
    pub fn raise(&mut self, hole: usize) {
        for (x, column) in self.columns.iter_mut().enumerate() {
            *column = *column << 1 | u64::from(x != hole);
        }
    }
}
