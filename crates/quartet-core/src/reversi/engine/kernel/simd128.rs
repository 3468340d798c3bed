//! The kernel for wasm SIMD. Both lanes must shift alike, so the second holds the board upside down.

use std::arch::wasm32::*;

use super::{
    Kernel,
    plain::{INNER_COLUMNS, RAYS, flips_downward, flips_upward, line_ends},
};
use crate::reversi::engine::board::Board;

#[derive(Clone, Copy)]
pub struct Simd128;

impl Simd128 {
    /// Wasm has no detection: a browser without SIMD refuses the whole module.
    pub fn detect() -> Option<Self> {
        Some(Self)
    }
}

#[target_feature(enable = "simd128")]
#[inline]
fn both_ways_up(squares: u64) -> v128 {
    let twice = u64x2_splat(squares);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(twice, twice)
}

#[target_feature(enable = "simd128")]
#[inline]
fn union(lanes: v128) -> u64 {
    let righted = i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 0, 1, 2, 3, 4, 5, 6, 7>(lanes, lanes);
    u64x2_extract_lane::<0>(v128_or(lanes, righted))
}

#[target_feature(enable = "simd128")]
#[inline]
fn moves(board: Board) -> u64 {
    let (own, other) = (both_ways_up(board.own), both_ways_up(board.other));
    let inner = v128_and(other, u64x2_splat(INNER_COLUMNS));
    let ends = |through: v128, step: u32| {
        let mut line = v128_and(through, u64x2_shl(own, step));
        line = v128_or(line, v128_and(through, u64x2_shl(line, step)));
        let pairs = v128_and(through, u64x2_shl(through, step));
        for _ in 0..2 {
            line = v128_or(line, v128_and(pairs, u64x2_shl(line, 2 * step)));
        }
        u64x2_shl(line, step)
    };
    let off_row = union(v128_or(ends(other, 8), v128_or(ends(inner, 9), ends(inner, 7))));
    (off_row | line_ends(board.own, board.other & INNER_COLUMNS, 1)) & board.empty()
}

#[target_feature(enable = "simd128")]
#[inline]
fn flips(board: Board, square: usize) -> u64 {
    let (own, other) = (both_ways_up(board.own), both_ways_up(board.other));
    let ([up, down], [mirrored, _]) = (&RAYS.0[square], &RAYS.0[square ^ 56]);
    let along = |axis: usize| {
        let ray = u64x2(up[axis], mirrored[axis]);
        let stops = v128_andnot(ray, other);
        let anchor = v128_and(v128_and(stops, own), i64x2_neg(stops));
        v128_andnot(v128_and(i64x2_sub(anchor, i64x2_splat(1)), ray), i64x2_eq(anchor, i64x2_splat(0)))
    };
    union(v128_or(along(1), v128_or(along(2), along(3)))) | flips_upward(board, up[0]) | flips_downward(board, down[0])
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "simd128")]
        #[inline]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        with_features(work)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        flips(board, square as usize % 64)
    }
}
