//! Legal moves and flips, for each kind of processor. The search is compiled once for each.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod plain;
#[cfg(target_arch = "wasm32")]
mod simd128;

pub use plain::Plain;

use super::board::{Board, Squares};
use crate::{chance::Chance, reversi::Bitboard};

/// A value of this type proves that the processor has its instructions.
pub trait Kernel: Copy + Send + Sync {
    /// Runs `work` with the kernel's instructions allowed in whatever is inlined into it.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;

    fn moves(self, board: Board) -> u64;

    /// The discs that a move on an empty square flips: none if it is not legal.
    fn flips(self, board: Board, square: u32) -> u64;

    fn prefetch<T>(self, _soon_needed: &T) {}

    #[inline(always)]
    fn play(self, board: Board, square: u32) -> Board {
        board.after(square, self.flips(board, square))
    }
}

#[cfg(target_arch = "x86_64")]
pub type Vector = avx2::Avx2;
#[cfg(target_arch = "wasm32")]
pub type Vector = simd128::Simd128;
#[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
pub type Vector = Plain;

/// Compares the plain and the vector kernel with the rules on random boards. Returns a board on which they differ.
///
/// It is not a test itself because the page's test has to run it on wasm.
pub fn first_disagreement(seed: u64, boards: u32) -> Option<Board> {
    fn agrees(kernel: impl Kernel, board: Board) -> bool {
        let (own, other) = (Bitboard(board.own), Bitboard(board.other));
        kernel.moves(board) == own.moves(other).0
            && Squares(board.empty())
                .all(|square| kernel.flips(board, square) == own.flips(other, crate::reversi::Square(square as u8)).0)
    }
    let mut chance = Chance::new(seed);
    let random_board = |_| {
        // Lopsided boards have the long lines.
        let (filled, owned) = (chance.below(64), chance.below(64));
        let mut squares = |share| (0..64).map(|square| u64::from(chance.below(64) <= share) << square).sum::<u64>();
        let (filled, owned) = (squares(filled), squares(owned));
        Board { own: filled & owned, other: filled & !owned }
    };
    (0..boards)
        .map(random_board)
        .find(|&board| !agrees(Plain, board) || Vector::detect().is_some_and(|vector| !agrees(vector, board)))
}
