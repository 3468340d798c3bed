//! Predicts the final disc difference from patterns of discs.

mod patterns;
mod weights;

use std::sync::{LazyLock, OnceLock};

pub use self::weights::{ANCHORS, Weights, anchor_shares};
use self::{
    patterns::{FEATURES, FILLINGS, Features, PATTERNS, Patterns, STARTS},
    weights::WEIGHT_UNIT,
};
use super::{
    DISC,
    board::Board,
    kernel::{Kernel, Plain},
};
use crate::reversi::Position;

/// Positions whose numbers of empty squares are this close share a table, which keeps a search's tables in the cache.
const EMPTIES_PER_STAGE: u32 = 3;
const STAGES: usize = 64 / EMPTIES_PER_STAGE as usize + 1;
/// Padded by the largest value of a feature, so that lookups need no bounds checks.
const STAGE_LENGTH: usize = FILLINGS + (1 << 16);
/// Only a finished game scores 64.
const LARGEST: i32 = 63 * DISC;

pub struct Evaluation {
    patterns: &'static Patterns,
    weights: Weights,
    stages: [OnceLock<Box<[i16; STAGE_LENGTH]>>; STAGES],
}

impl Evaluation {
    pub fn new(weights: Weights) -> Self {
        Self { patterns: &PATTERNS, weights, stages: Default::default() }
    }

    /// With the weights that the project trained.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Evaluation> = LazyLock::new(|| {
            let packed = include_bytes!("../../../../../../assets/reversi/weights.bin");
            Evaluation::new(Weights::unpack(packed).expect("the bundled weights fit the patterns"))
        });
        &TRAINED
    }

    /// The prediction for the side to move, in [`DISC`]ths of a disc.
    pub fn of(&self, position: Position) -> i32 {
        let board = position.into();
        self.score(board, [Plain.moves(board), Plain.moves(board.passed())])
    }

    #[inline(always)]
    pub(super) fn score(&self, board: Board, moves: [u64; 2]) -> i32 {
        let empties = board.empties();
        let table = self.stages[(empties / EMPTIES_PER_STAGE) as usize].get_or_init(|| self.stage_table(empties));
        let features = self.patterns.features(board, moves);
        let sum = sum_of_eight::<0>(table, &features)
            + sum_of_eight::<8>(table, &features)
            + sum_of_eight::<16>(table, &features)
            + sum_of_eight::<24>(table, &features)
            + sum_of_eight::<32>(table, &features)
            + sum_of_eight::<40>(table, &features);
        (sum / (WEIGHT_UNIT / DISC)).clamp(-LARGEST, LARGEST)
    }

    #[cold]
    fn stage_table(&self, empties: u32) -> Box<[i16; STAGE_LENGTH]> {
        let blended = self.weights.blend(empties);
        let mut table = vec![0; STAGE_LENGTH];
        for (entry, &weight) in table.iter_mut().zip(&self.patterns.weight_of) {
            *entry = blended[weight as usize];
        }
        table.try_into().expect("the stated length")
    }
}

/// The compiler unrolls a loop of eight, which makes each table's start a constant. It would not unroll all 48.
#[inline(always)]
fn sum_of_eight<const FIRST: usize>(table: &[i16; STAGE_LENGTH], features: &Features) -> i32 {
    let mut sum = 0;
    for feature in FIRST..FIRST + 8 {
        sum += i32::from(table[STARTS[feature] + usize::from(features.0[feature])]);
    }
    sum
}

/// The numbers of the weights that a position's prediction adds up.
pub fn weights_in(position: Position) -> [u32; FEATURES] {
    let board = position.into();
    let features = PATTERNS.features(board, [Plain.moves(board), Plain.moves(board.passed())]);
    std::array::from_fn(|feature| PATTERNS.weight_of[STARTS[feature] + usize::from(features.0[feature])])
}
