//! Which move to try first. The endgame's numbers were tuned on other positions than the benchmark's.

use arrayvec::ArrayVec;

use super::{Interruption, SOLVER_EMPTIES, Search};
use crate::reversi::engine::{
    DISC, Effort, INFINITY,
    board::{Board, CORNERS, Squares, spread, tabulate},
    kernel::Kernel,
};

const FOLDED: [usize; 8] = [0, 1, 2, 3, 3, 2, 1, 0];

/// How good each square usually is: corners best, and the squares that give them away worst.
pub static SQUARE_MERIT: [i32; 64] = tabulate!(64, 0, |square| {
    [[20, 4, 14, 11], [4, 0, 6, 7], [14, 6, 12, 10], [11, 7, 10, 10]][FOLDED[square / 8]][FOLDED[square % 8]]
});
/// In the last few moves, squares differ less.
static LATE_SQUARE_MERIT: [i32; 64] = tabulate!(64, 0, |square| {
    [[40, 14, 22, 16], [14, 6, 12, 14], [22, 12, 24, 20], [16, 14, 20, 20]][FOLDED[square / 8]][FOLDED[square % 8]]
});

#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: u32,
    /// The position after the move, and its hash.
    pub board: Board,
    pub key: u64,
    priority: i32,
}

/// A board made in the editor can have more moves than any game has, but not more than it has squares.
pub type Candidates = ArrayVec<Candidate, 64>;

impl<K: Kernel> Search<'_, K> {
    /// Fills in the moves. Returns a score instead if the table already knows that one of them reaches `beta`.
    #[inline(always)]
    pub(super) fn list_moves(
        &mut self,
        board: Board,
        moves: u64,
        effort: Effort,
        beta: i32,
        candidates: &mut Candidates,
    ) -> Option<i32> {
        let to_the_end = u32::from(effort.depth) >= board.empties();
        let children_use_table = effort.depth >= if to_the_end { SOLVER_EMPTIES as u8 + 2 } else { 4 };
        for square in Squares(moves) {
            let board = self.kernel.play(board, square);
            let key = board.hash();
            if children_use_table {
                self.kernel.prefetch(self.table.bucket(key));
            }
            candidates.push(Candidate { square, board, key, priority: 0 });
        }
        if !children_use_table {
            return None;
        }
        for candidate in candidates {
            if let Some(known) = self.table.find(candidate.key) {
                if known.effort.covers(effort.after_move()) && -known.upper >= beta {
                    return Some(-known.upper);
                }
                if known.effort.depth + 3 >= effort.depth {
                    candidate.priority = if -known.upper >= beta {
                        4 * DISC
                    } else if -known.lower < beta {
                        -2 * DISC
                    } else {
                        0
                    };
                }
            }
        }
        None
    }

    /// Sorts by a shallow search, and by how few replies a move leaves: of two good moves, that one is proved sooner.
    #[inline(always)]
    pub(super) fn sort_moves(
        &mut self,
        board: Board,
        candidates: &mut [Candidate],
        effort: Effort,
        alpha: i32,
        beta: i32,
    ) -> Result<(), Interruption> {
        let to_the_end = u32::from(effort.depth) >= board.empties();
        let glance = Effort { depth: effort.depth.saturating_sub(if to_the_end { 13 } else { 4 }) / 3, caution: 0 };
        // Far below the window, a move's score no longer matters. Far above it, it tells how easy the proof will be.
        let (floor, ceiling) = (alpha - 8 * DISC, if to_the_end { INFINITY } else { beta + 8 * DISC });
        let odd = board.odd_quadrants();
        for candidate in candidates.iter_mut() {
            let child = candidate.board;
            let score = -self.search(child, glance, -ceiling, -floor)?;
            let replies = self.kernel.moves(child);
            let weighted = (replies.count_ones() + (replies & CORNERS).count_ones()) as i32;
            let cost = match to_the_end {
                true => {
                    // It grows like the logarithm of the number of replies, as the size of the tree does.
                    let tree = 25 * weighted * (24 + 3 * i32::from(effort.depth) / 2) / (weighted + 14);
                    tree + 17 * room_for_replies(child) - 8 * (odd >> candidate.square & 1) as i32
                }
                false => 8 * weighted,
            };
            candidate.priority += score.min(ceiling) - cost;
        }
        candidates.sort_unstable_by_key(|candidate| (-candidate.priority, candidate.square));
        Ok(())
    }
}

/// The empty squares beside the discs of the side that has just moved. Later replies will be among them.
#[inline(always)]
fn room_for_replies(child: Board) -> i32 {
    (spread(child.other) & child.empty()).count_ones() as i32
}

/// The priority of a move to `child`, without a search, for the endgame solver.
#[inline(always)]
pub fn quick_priority(child: Board, square: u32, replies: u64, odd: u64) -> i32 {
    let fills_a_hole = child.empty() & spread(1 << square) == 0;
    LATE_SQUARE_MERIT[square as usize % 64] + 16 * ((odd >> square & 1) as i32 + i32::from(fills_a_hole))
        - 32 * (replies.count_ones() + (replies & CORNERS).count_ones()) as i32
        - 4 * room_for_replies(child)
        - 2 * child.other.count_ones() as i32
}
