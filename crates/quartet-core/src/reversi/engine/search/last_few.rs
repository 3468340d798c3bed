//! The last four empty squares, with no move list and no table.
//!
//! Scores here are in discs. Each function says on which side of `alpha` the score lies, and returns a bound.

use std::hint::select_unpredictable;

use super::{
    Search,
    stability::{column_line, flips_in_line},
};
use crate::reversi::engine::{
    board::{Board, prefer, quadrant_of, ray, tabulate},
    kernel::Kernel,
};

pub const NO_MOVE_YET: i32 = -65;

static DIAGONALS: [[u64; 2]; 64] =
    tabulate!(64, [0; 2], |at| [ray(at, 1, 1) | ray(at, -1, -1), ray(at, -1, 1) | ray(at, 1, -1)]);
/// `[place][own]`: twice the discs flipped in a line whose other squares are all the other side's.
static LAST_FLIPS: [[u8; 256]; 8] = tabulate!(8, [0; 256], |place| tabulate!(256, 0, |own| {
    2 * flips_in_line(own as u8, !(own as u8), place as u32).count_ones() as u8
}));

#[inline(always)]
fn last_gain(own: u64, square: u32) -> i32 {
    let (column, row) = (square % 8, square / 8 % 8);
    let in_row = &LAST_FLIPS[column as usize];
    let diagonal = |mask: u64| in_row[((own & mask).wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize];
    let [falling, rising] = DIAGONALS[square as usize % 64];
    i32::from(in_row[(own >> (8 * row)) as usize % 256])
        + i32::from(LAST_FLIPS[row as usize][column_line(own, column)])
        + i32::from(diagonal(falling))
        + i32::from(diagonal(rising))
}

/// Working out all three outcomes is cheaper than branches that cannot be predicted.
#[inline(always)]
fn last_one(board: Board, square: u32) -> i32 {
    let with_square = 2 * board.own.count_ones() as i32 - 62;
    let (gain, loss) = (last_gain(board.own, square), last_gain(board.other, square));
    let unplayed = select_unpredictable(with_square > 0, with_square, with_square - 2);
    let after_pass = select_unpredictable(loss > 0, with_square - 2 - loss, unplayed);
    select_unpredictable(gain > 0, with_square + gain, after_pass)
}

impl<K: Kernel> Search<'_, K> {
    /// The score if the side to move has one of the last two squares to begin with.
    #[inline(always)]
    fn either_first(&mut self, board: Board, alpha: i32) -> i32 {
        let (low, high) = (board.empty().trailing_zeros(), (board.empty() | 1).ilog2());
        let mut best = NO_MOVE_YET;
        for (first, last) in [(low, high), (high, low)] {
            let flips = self.kernel.flips(board, first);
            self.nodes += u64::from(flips != 0);
            best = best.max(select_unpredictable(flips != 0, -last_one(board.after(first, flips), last), NO_MOVE_YET));
            if best > alpha {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, alpha: i32) -> i32 {
        self.nodes += 1;
        match self.either_first(board, alpha) {
            NO_MOVE_YET => match self.either_first(board.passed(), -alpha - 1) {
                NO_MOVE_YET => board.final_discs(),
                score => -score,
            },
            score => score,
        }
    }

    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                if let Some(ceiling) = self.stability.ceiling_below(board, alpha) {
                    self.nodes += 1;
                    return ceiling;
                }
                self.try_odd_first(
                    board,
                    alpha,
                    odd,
                    #[inline(always)]
                    |search, child, alpha, odd| search.last_three(child, alpha, odd),
                )
            },
        )
    }

    #[inline(always)]
    fn last_three(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.try_odd_first(
            board,
            alpha,
            odd,
            #[inline(always)]
            |search, child, alpha, _| search.last_two(child, alpha),
        )
    }

    /// Tries the moves in odd quadrants first, passing if need be. `next` scores a position after one.
    #[inline(always)]
    fn try_odd_first(
        &mut self,
        start: Board,
        alpha: i32,
        odd: u64,
        next: impl Fn(&mut Self, Board, i32, u64) -> i32,
    ) -> i32 {
        self.nodes += 1;
        let (mut board, mut alpha, mut sign, mut left) = (start, alpha, 1, self.kernel.moves(start));
        if left == 0 {
            (board, alpha, sign, left) = (start.passed(), -alpha - 1, -1, self.kernel.moves(start.passed()));
            if left == 0 {
                return start.final_discs();
            }
        }
        let mut best = NO_MOVE_YET;
        loop {
            let square = prefer(left, odd).trailing_zeros();
            left ^= 1 << square;
            best = best.max(-next(self, self.kernel.play(board, square), -alpha - 1, odd ^ quadrant_of(square)));
            if best > alpha || left == 0 {
                return sign * best;
            }
        }
    }
}
