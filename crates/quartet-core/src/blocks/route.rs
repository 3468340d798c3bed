//! The fewest presses that take a piece somewhere, by breadth-first search.

use std::fmt;

use super::{Arrival, Key, MOST_ROWS, Piece, Rules, Spin, Terrain};

/// One press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Tap(Key),
    /// A shift or the soft drop, held until the piece stops.
    Slide(Key),
}

/// How a piece gets lower before its hard drop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Descent {
    Never,
    /// By a soft drop all the way, which every handling allows.
    BySoftDrop,
    /// By itself, after every press.
    AtOnce,
}

/// Of routes that are equally short, the one that comes first here is taught.
const MOVES: [Move; 8] = [
    Move::Tap(Key::Left),
    Move::Tap(Key::Right),
    Move::Slide(Key::Left),
    Move::Slide(Key::Right),
    Move::Tap(Key::Clockwise),
    Move::Tap(Key::Anticlockwise),
    Move::Tap(Key::Half),
    Move::Slide(Key::Soft),
];

impl Move {
    pub fn key(self) -> Key {
        let (Self::Tap(key) | Self::Slide(key)) = self;
        key
    }

    /// Where it takes a piece, if it moves it at all.
    pub fn apply(self, rules: &Rules, terrain: &Terrain, piece: Piece) -> Option<(Piece, Arrival)> {
        let steer = |piece| rules.steer(terrain, piece, self.key());
        match self {
            Self::Tap(_) => steer(piece),
            Self::Slide(_) => std::iter::successors(steer(piece), |&(piece, _)| steer(piece)).last(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let prefix = if matches!(self, Self::Slide(key) if key.is_shift()) { "das-" } else { "" };
        write!(f, "{prefix}{}", self.key().name())
    }
}

/// The presses after which a hard drop locks a piece on the cells of `target`, as that kind of spin.
pub fn route(terrain: &Terrain, from: (Piece, Arrival), target: Piece, spin: Spin) -> Option<Vec<Move>> {
    search(&Rules::MODERN, terrain, from, Descent::BySoftDrop, |piece, arrival| {
        let landed = terrain.landing(piece);
        landed.covers(target) && spin == terrain.spin(landed, if landed == piece { arrival } else { Arrival::Slid })
    })
}

pub(super) fn search(
    rules: &Rules,
    terrain: &Terrain,
    from: (Piece, Arrival),
    descent: Descent,
    is_goal: impl Fn(Piece, Arrival) -> bool,
) -> Option<Vec<Move>> {
    let settle = |(piece, arrival): (Piece, Arrival)| match descent {
        Descent::AtOnce if !terrain.is_under(piece) => (terrain.landing(piece), Arrival::Slid),
        _ => (piece, arrival),
    };
    let is_allowed = |key| rules.keys.contains(&key) && (key != Key::Soft || descent == Descent::BySoftDrop);
    let mut seen = Seen::default();
    // Each with the place in this list that it was reached from, and how.
    let mut reached = vec![(settle(from), None)];
    let mut index = 0;
    while let Some(&((piece, arrival), _)) = reached.get(index) {
        if is_goal(piece, arrival) {
            let steps = std::iter::successors(reached[index].1, |&(earlier, _): &(usize, Move)| reached[earlier].1);
            let mut moves: Vec<Move> = steps.map(|(_, step)| step).collect();
            moves.reverse();
            return Some(moves);
        }
        for step in MOVES.into_iter().filter(|step| is_allowed(step.key())) {
            let next = step.apply(rules, terrain, piece).map(settle).filter(|&next| seen.insert(next));
            reached.extend(next.map(|next| (next, Some((index, step)))));
        }
        index += 1;
    }
    None
}

/// A bit for each row, by arrival, state and column. A box reaches at most two cells beyond the well.
#[derive(Default)]
struct Seen([[[u64; 12]; 4]; 3]);

impl Seen {
    /// Returns whether it is new.
    fn insert(&mut self, (piece, arrival): (Piece, Arrival)) -> bool {
        const _: () = assert!(MOST_ROWS + 2 < u64::BITS as usize);
        let ((left, bottom), _) = piece.turning_box();
        let rows = &mut self.0[arrival as usize][usize::from(piece.turns())][(left + 2) as usize];
        let bit = 1 << (bottom + 2);
        std::mem::replace(rows, *rows | bit) & bit == 0
    }
}
