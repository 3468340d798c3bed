//! The top of the tree: the best of some moves, found through narrow windows around what was expected.

use super::{Interruption, Search};
use crate::reversi::engine::{DISC, Effort, INFINITY, board::Board, kernel::Kernel};

#[derive(Clone, Copy)]
pub struct RootMove {
    pub square: u32,
    /// The position after it.
    pub board: Board,
    /// What the latest search made of it: a score for the best move, and an upper bound for the others.
    pub score: i32,
}

impl<K: Kernel> Search<'_, K> {
    /// Brings the best move to the front, with its score. When interrupted, the front holds the best so far.
    pub fn search_root(&mut self, moves: &mut [RootMove], effort: Effort) -> Result<(), Interruption> {
        let to_the_end = u32::from(effort.depth) > moves[0].board.empties();
        // An even score, so that a window of one disc each way holds it and no other.
        let even = |score: i32| (score + DISC).div_euclid(2 * DISC) * 2 * DISC;
        let (mut expected, mut reach) = match effort.depth {
            _ if to_the_end => (even(moves[0].score), DISC),
            0..=3 => (0, INFINITY),
            _ => (moves[0].score, 3 * DISC / 2),
        };
        let (mut alpha, mut beta) = (expected - reach, expected + reach);
        loop {
            (alpha, beta) = (alpha.max(-INFINITY), beta.min(INFINITY));
            expected = self.kernel.enter(
                #[inline(always)]
                || self.try_root_moves(moves, effort, alpha, beta),
            )?;
            if alpha < expected && expected < beta {
                moves[0].score = expected;
                return Ok(());
            }
            if to_the_end && effort.caution == Effort::CERTAIN {
                (alpha, beta) = (expected - DISC, expected + DISC);
                continue;
            }
            reach = if to_the_end { reach + 2 * DISC } else { 2 * reach };
            if expected <= alpha { alpha = expected - reach } else { beta = expected + reach }
        }
    }

    #[inline(always)]
    fn try_root_moves(&mut self, moves: &mut [RootMove], effort: Effort, alpha: i32, beta: i32) -> super::Outcome {
        let mut best = -INFINITY;
        for place in 0..moves.len() {
            let score = self.search_child(moves[place].board, effort, alpha.max(best), beta, place == 0)?;
            if score > alpha.max(best) {
                moves[place].score = score;
                moves[..=place].rotate_right(1);
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
