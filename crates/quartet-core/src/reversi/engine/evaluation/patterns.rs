//! The shapes that the evaluation looks at, and where each of their fillings has its weight.

use std::{array, sync::LazyLock};

use crate::reversi::engine::board::Board;

/// Each is also read in all its turned and mirrored places.
const SHAPES: [&str; 11] = [
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5",
];

/// The shapes in their places, then each side's number of moves.
pub const FEATURES: usize = 48;
const PLACED_SHAPES: usize = FEATURES - 2;
/// The table that each feature is looked up in. It is spelled out so that the search can unroll it.
const TABLE_OF: [usize; FEATURES] = [
    0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 8, 8, 8, 8,
    9, 9, 9, 9, 10, 10, 10, 10, 11, 12,
];
/// Mobility is counted up to 31, apart for odd and even numbers of empty squares.
const MOBILITY_FILLINGS: usize = 64;

const fn table_start(table: usize) -> usize {
    match table {
        0 => 0,
        _ if table > SHAPES.len() => table_start(table - 1) + MOBILITY_FILLINGS,
        _ => table_start(table - 1) + 3usize.pow(SHAPES[table - 1].len().div_ceil(3) as u32),
    }
}

/// Where each feature's table starts among all fillings.
pub const STARTS: [usize; FEATURES] =
    crate::reversi::engine::board::tabulate!(FEATURES, 0, |feature| table_start(TABLE_OF[feature]));
pub const FILLINGS: usize = table_start(SHAPES.len() + 2);

/// A number for each feature. A shape's is in base 3: 0 own, 1 empty, 2 the other side's.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Features(pub [u16; FEATURES]);

pub struct Patterns {
    empty_board: Features,
    /// What the discs of one row add to each feature. Summing these is as quick as following each flip.
    rows: Box<[[Features; 256]; 8]>,
    /// For each filling, the number of its weight. Mirror images share one.
    pub weight_of: Vec<u32>,
    pub weights: usize,
}

pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);

/// A shape's squares under each of the board's eight symmetries.
fn images(shape: &str) -> [Vec<usize>; 8] {
    array::from_fn(|symmetry| {
        let image = |name: &str| {
            let (column, row) = (name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'1');
            let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
            usize::from(row * 8 + column) ^ [0, 7, 56, 63][symmetry % 4]
        };
        shape.split(' ').map(image).collect()
    })
}

fn same_squares(first: &[usize], second: &[usize]) -> bool {
    first.iter().all(|square| second.contains(square))
}

impl Patterns {
    fn new() -> Self {
        let mut placed: Vec<Vec<usize>> = Vec::new();
        let (mut weight_of, mut weights) = (Vec::with_capacity(FILLINGS), 0);
        for images in SHAPES.map(images) {
            let (shape, first_place, start) = (&images[0], placed.len(), weight_of.len());
            for image in &images {
                if !placed[first_place..].iter().any(|earlier| same_squares(earlier, image)) {
                    placed.push(image.clone());
                }
            }
            let mirror = images.iter().find(|image| *image != shape && same_squares(image, shape)).unwrap_or(shape);
            let place_value = |square| 3usize.pow(shape.iter().position(|own| own == square).unwrap_or(0) as u32);
            let mirror: Vec<usize> = mirror.iter().map(place_value).collect();
            for filling in 0..3usize.pow(shape.len() as u32) {
                let mirrored =
                    mirror.iter().fold((0, filling), |(sum, rest), value| (sum + rest % 3 * value, rest / 3)).0;
                weight_of.push(if mirrored < filling { weight_of[start + mirrored] } else { weights });
                weights += u32::from(mirrored >= filling);
            }
        }
        assert_eq!(placed.len(), PLACED_SHAPES);
        weight_of.extend(weights..weights + 2 * MOBILITY_FILLINGS as u32);

        let worth = |discs: u64| {
            let digits =
                |shape: &Vec<usize>| shape.iter().rfold(0, |sum, square| 3 * sum + (discs >> square & 1) as u16);
            Features(array::from_fn(|feature| placed.get(feature).map_or(0, digits)))
        };
        let rows: Vec<[Features; 256]> =
            (0..8).map(|row| array::from_fn(|discs| worth((discs as u64) << (8 * row)))).collect();
        let rows = rows.try_into().unwrap_or_else(|_| unreachable!("eight rows"));
        Self { empty_board: worth(!0), rows, weight_of, weights: weights as usize + 2 * MOBILITY_FILLINGS }
    }

    /// `moves` are the legal moves of the side to move and of the other side.
    #[inline(always)]
    pub fn features(&self, board: Board, moves: [u64; 2]) -> Features {
        let mut features = self.empty_board;
        let (own, other) = (board.own.to_le_bytes(), board.other.to_le_bytes());
        for (row, worth) in self.rows.iter().enumerate() {
            let (own, other) = (&worth[usize::from(own[row])].0, &worth[usize::from(other[row])].0);
            for feature in 0..FEATURES {
                features.0[feature] = features.0[feature].wrapping_add(other[feature]).wrapping_sub(own[feature]);
            }
        }
        for (side, moves) in moves.into_iter().enumerate() {
            features.0[PLACED_SHAPES + side] = (moves.count_ones().min(31) * 2 + board.empties() % 2) as u16;
        }
        features
    }
}
