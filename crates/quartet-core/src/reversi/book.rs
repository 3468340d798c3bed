//! The opening book: a score for every move of the positions to which good play leads. `cargo reversi book` makes it.
//!
//! The file has no keys. It lists the positions depth first from the start, each in its canonical form and only once,
//! with a byte for each legal move: the score in half discs, and in the lowest bit whether the book goes on after it.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    sync::LazyLock,
};

use super::{
    Position, Square,
    engine::{DISC, Rating},
};
use crate::rng::Rng;

const HALF_DISC: i32 = DISC / 2;
/// A move that is this near the best may be played, so that games vary.
const LEEWAY: i32 = 3 * DISC / 2;

pub struct Book<'a> {
    bytes: &'a [u8],
    /// Where each canonical position's moves begin.
    offsets: HashMap<Position, u32>,
}

impl Book<'static> {
    pub fn built_in() -> &'static Self {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::read(include_bytes!("../../../../assets/reversi/book.bin")));
        &BOOK
    }
}

impl<'a> Book<'a> {
    /// How far ahead the engine looked from the positions where the book ends.
    pub const DEPTH: u8 = 13;

    /// Reads what [`Self::write`] made.
    pub fn read(bytes: &'a [u8]) -> Self {
        let (mut offsets, mut offset) = (HashMap::new(), 0);
        let mut waiting = Vec::from_iter((!bytes.is_empty()).then(|| Position::START.canonical().0));
        while let Some(position) = waiting.pop() {
            if let Entry::Vacant(entry) = offsets.entry(position) {
                entry.insert(offset as u32);
                waiting.extend(successors(position).zip(&bytes[offset..]).filter(|it| it.1 & 1 == 1).map(|it| it.0));
                offset += position.legal_moves().len() as usize;
            }
        }
        Self { bytes, offsets }
    }

    /// `scores` has, for each canonical position, a score for each of its [`successors`].
    pub fn write(scores: &HashMap<Position, Vec<i32>>) -> Vec<u8> {
        let (mut bytes, mut written) = (Vec::new(), HashSet::new());
        let mut waiting = vec![Position::START.canonical().0];
        while let Some(position) = waiting.pop() {
            if written.insert(position) {
                for (next, score) in successors(position).zip(&scores[&position]) {
                    let halves = (score + HALF_DISC / 2).div_euclid(HALF_DISC).clamp(-63, 63) as i8;
                    let goes_on = scores.contains_key(&next);
                    bytes.push((halves << 1) as u8 | u8::from(goes_on));
                    waiting.extend(goes_on.then_some(next));
                }
            }
        }
        bytes
    }

    /// The positions whose every move has a score.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.offsets.keys().copied()
    }

    /// Every legal move, the best first, or none if the position is not in the book.
    pub fn moves(&self, position: Position) -> Vec<Rating> {
        let (canonical, symmetry) = position.canonical();
        let Some(&offset) = self.offsets.get(&canonical) else {
            return Vec::new();
        };
        let back = symmetry.inverse();
        let rate = |(square, &byte): (Square, &u8)| Rating {
            square: back.square(square),
            score: i32::from(byte as i8 >> 1) * HALF_DISC,
            depth: Self::DEPTH,
            exact: false,
        };
        let mut ratings: Vec<Rating> =
            canonical.legal_moves().squares().zip(&self.bytes[offset as usize..]).map(rate).collect();
        ratings.sort_by_key(|rating| (-rating.score, rating.square.0));
        ratings
    }

    /// One of the best moves, the better ones more often.
    pub fn choose(&self, position: Position, rng: &mut Rng) -> Option<Square> {
        let appeal = |rating: &Rating| rating.score + rng.below(LEEWAY as usize + 1) as i32;
        self.moves(position).into_iter().max_by_key(appeal).map(|rating| rating.square)
    }
}

/// The canonical position after each legal move, from a1 on.
pub fn successors(position: Position) -> impl Iterator<Item = Position> {
    position.legal_moves().squares().map(move |square| position.play(square).expect("a legal move").canonical().0)
}
