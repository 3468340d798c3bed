//! The eight ways to turn or mirror the board.

use serde::{Deserialize, Serialize};

use super::{Bitboard, Square};

/// Swaps rows with columns if bit 2 is set, then mirrors left to right for bit 0 and top to bottom for bit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const NONE: Self = Self(0);
    /// Left to right.
    pub const MIRROR: Self = Self(1);
    /// A quarter turn clockwise.
    pub const TURN: Self = Self(5);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    pub fn square(self, Square(at): Square) -> Square {
        Square(if self.0 & 4 == 0 { at } else { at % 8 * 8 + at / 8 } ^ [0, 7, 56, 63][usize::from(self.0 & 3)])
    }

    pub fn squares(self, Bitboard(mut bits): Bitboard) -> Bitboard {
        if self.0 & 4 != 0 {
            // Swaps the blocks off the diagonal: of 4×4 squares, then of 2×2, then single squares.
            for (mask, shift) in [(0x0f0f_0f0f_0000_0000, 28), (0x3333_0000_3333_0000, 14), (0x5500_5500_5500_5500, 7)]
            {
                let differing = mask & (bits ^ bits << shift);
                bits ^= differing ^ differing >> shift;
            }
        }
        Bitboard(
            [bits, bits.reverse_bits().swap_bytes(), bits.swap_bytes(), bits.reverse_bits()][usize::from(self.0 & 3)],
        )
    }

    /// This one, and then `next`.
    pub fn then(self, next: Self) -> Self {
        // No two symmetries take b1 to the same square.
        let image = next.square(self.square(Square(1)));
        Self::all().find(|both| both.square(Square(1)) == image).expect("the symmetries form a group")
    }

    pub fn inverse(self) -> Self {
        Self::all().find(|&back| self.then(back) == Self::NONE).expect("the symmetries form a group")
    }
}
