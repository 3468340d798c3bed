//! A position as the search holds it: two words, seen from the side to move.

use crate::reversi::Position;

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self { own: position.discs(position.to_move()).0, other: position.discs(!position.to_move()).0 }
    }
}

impl Board {
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub fn after(self, square: u32, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ 1 << square }
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The disc difference of a finished game, with the empty squares going to the winner.
    #[inline(always)]
    pub fn final_discs(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// The quadrants with an odd number of empty squares. Moving there tends to win their last move.
    #[inline(always)]
    pub fn odd_quadrants(self) -> u64 {
        let odd = |quadrant: u64| quadrant * u64::from((self.empty() & quadrant).count_ones() & 1);
        odd(QUADRANTS[0]) | odd(QUADRANTS[1]) | odd(QUADRANTS[2]) | odd(QUADRANTS[3])
    }

    /// The main table keeps only this, so each word is mixed fully before the two meet.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        let mix = |word: u64, first: u64, second: u64| {
            let word = word.wrapping_mul(first);
            (word ^ word >> 32).wrapping_mul(second)
        };
        mix(self.own, 0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9)
            ^ mix(self.other, 0x94d0_49bb_1331_11eb, 0xd6e8_feb8_6659_fd93)
    }
}

#[inline(always)]
pub fn quadrant_of(square: u32) -> u64 {
    QUADRANTS[0] << (square & 0b100_100)
}

/// Those of `squares` that are wanted, or all of them if none is.
#[inline(always)]
pub fn prefer(squares: u64, wanted: u64) -> u64 {
    std::hint::select_unpredictable(squares & wanted == 0, squares, squares & wanted)
}

/// The squares of a set and those next to them.
#[inline(always)]
pub const fn spread(squares: u64) -> u64 {
    let row = squares | (squares << 1 & 0xfefe_fefe_fefe_fefe) | (squares >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    row | row << 8 | row >> 8
}

/// The squares from `square` to the edge in one direction, without `square` itself.
pub const fn ray(square: usize, columns: i32, rows: i32) -> u64 {
    let (mut column, mut row, mut ray) = (square as i32 % 8 + columns, square as i32 / 8 + rows, 0);
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        ray |= 1 << (row * 8 + column);
        (column, row) = (column + columns, row + rows);
    }
    ray
}

/// The numbers of a set's squares, lowest first.
pub struct Squares(pub u64);

impl Iterator for Squares {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// An array with a value for each index, worked out while compiling.
macro_rules! tabulate {
    ($length:expr, $zero:expr, |$index:ident| $value:expr) => {{
        let mut table = [$zero; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}
pub(super) use tabulate;
