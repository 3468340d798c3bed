//! The trained numbers, and their file.
//!
//! A weight has a value at each of eight points of the game, and is blended between them. The file is a zlib stream:
//! for each point, each weight's change since the point before, zigzag-coded, all low bytes before all high bytes.

use super::{EMPTIES_PER_STAGE, patterns::PATTERNS};

pub const ANCHORS: usize = 8;
const FIRST_ANCHOR_EMPTIES: u32 = 4;
const EMPTIES_PER_ANCHOR: u32 = 7;
/// A blended weight is in these parts of a disc.
pub const WEIGHT_UNIT: i32 = 128;
/// A stored weight is in these. Finer ones would only store noise.
const STORED_UNIT: i32 = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Weights(Vec<[i16; ANCHORS]>);

/// How much each anchor counts at a number of empty squares, out of `EMPTIES_PER_ANCHOR`.
fn whole_shares(empties: u32) -> [i32; ANCHORS] {
    let stage_middle = empties / EMPTIES_PER_STAGE * EMPTIES_PER_STAGE + EMPTIES_PER_STAGE / 2;
    let along = stage_middle.saturating_sub(FIRST_ANCHOR_EMPTIES).min((ANCHORS as u32 - 1) * EMPTIES_PER_ANCHOR);
    std::array::from_fn(|anchor| {
        EMPTIES_PER_ANCHOR.saturating_sub(along.abs_diff(anchor as u32 * EMPTIES_PER_ANCHOR)) as i32
    })
}

/// How much each anchor counts at a number of empty squares. The shares add up to 1.
pub fn anchor_shares(empties: u32) -> [f32; ANCHORS] {
    whole_shares(empties).map(|share| share as f32 / EMPTIES_PER_ANCHOR as f32)
}

impl Weights {
    pub fn count() -> usize {
        PATTERNS.weights
    }

    pub fn from_discs(weights: &[[f32; ANCHORS]]) -> Self {
        assert_eq!(weights.len(), Self::count());
        Self(weights.iter().map(|anchors| anchors.map(|discs| (discs * STORED_UNIT as f32).round() as i16)).collect())
    }

    /// In whole numbers, so that every platform gets the same scores.
    pub(super) fn blend(&self, empties: u32) -> Vec<i16> {
        let shares = whole_shares(empties);
        let blend = |anchors: &[i16; ANCHORS]| {
            let sum: i32 = anchors.iter().zip(shares).map(|(&value, share)| i32::from(value) * share).sum();
            let whole = EMPTIES_PER_ANCHOR as i32;
            (sum * (WEIGHT_UNIT / STORED_UNIT) + whole / 2).div_euclid(whole) as i16
        };
        self.0.iter().map(blend).collect()
    }

    pub fn pack(&self) -> Vec<u8> {
        let change = |anchors: &[i16; ANCHORS], anchor: usize| {
            let change = anchors[anchor] - anchor.checked_sub(1).map_or(0, |before| anchors[before]);
            (change << 1 ^ change >> 15).to_le_bytes()
        };
        let changes: Vec<_> =
            (0..ANCHORS).flat_map(|anchor| self.0.iter().map(move |all| change(all, anchor))).collect();
        let bytes: Vec<u8> = (0..2).flat_map(|byte| changes.iter().map(move |change| change[byte])).collect();
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10)
    }

    pub fn unpack(packed: &[u8]) -> Option<Self> {
        let count = Self::count();
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(packed).ok()?;
        let (low, high) = bytes.split_at_checked(ANCHORS * count).filter(|(low, high)| low.len() == high.len())?;
        let weight = |number: usize| {
            let mut value = 0i16;
            std::array::from_fn(|anchor| {
                let coded = u16::from_le_bytes([low[anchor * count + number], high[anchor * count + number]]);
                value = value.wrapping_add((coded >> 1) as i16 ^ -((coded & 1) as i16));
                value
            })
        };
        Some(Self((0..count).map(weight).collect()))
    }
}
