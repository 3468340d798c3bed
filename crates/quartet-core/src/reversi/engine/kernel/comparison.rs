//! Checks the kernels against the rules.

use super::{Kernel, Plain, Vector};
use crate::{
    reversi::{
        Bitboard, Square,
        engine::board::{Board, Squares},
    },
    rng::Rng,
};

/// Compares the plain and the vector kernel with the rules on random boards. Returns a board on which they differ.
///
/// It is not a test itself because the page's test has to run it on wasm.
pub fn first_disagreement(seed: u64, boards: u32) -> Option<Board> {
    fn agrees(kernel: impl Kernel, board: Board) -> bool {
        let (own, other) = (Bitboard(board.own), Bitboard(board.other));
        kernel.moves(board) == own.moves(other).0
            && Squares(board.empty())
                .all(|square| kernel.flips(board, square) == own.flips(other, Square(square as u8)).0)
    }
    let mut rng = Rng::new(seed);
    let random_board = |_| {
        // Lopsided boards have the long lines.
        let (filled, owned) = (rng.below(64), rng.below(64));
        let mut squares = |share| (0..64).map(|square| u64::from(rng.below(64) <= share) << square).sum::<u64>();
        let (filled, owned) = (squares(filled), squares(owned));
        Board { own: filled & owned, other: filled & !owned }
    };
    (0..boards)
        .map(random_board)
        .find(|&board| !agrees(Plain, board) || Vector::detect().is_some_and(|vector| !agrees(vector, board)))
}
