//! Shortest solutions. `docs/hanoi-solver.md` describes the methods.

mod distance;
mod frame_stewart;
mod graph;
mod method;
mod recursion;
mod table;

use std::sync::atomic::AtomicBool;

pub(super) use method::Method;
pub(super) use recursion::Recursion;
pub use table::forget_table;

use super::{Position, Setup, Transfer};
use crate::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The fewest moves to the goal.
    pub distance: u64,
    /// The first of them, if there are any.
    pub best: Option<Transfer>,
}

pub struct Solution {
    pub length: u64,
    /// Otherwise it is only the best known.
    pub proved: bool,
    pub moves: Box<dyn Iterator<Item = Transfer> + Send>,
}

/// The most discs on offer. With so many, any position is solved for any goal.
pub fn most_discs(pegs: u8) -> u8 {
    // The table's size sets the limit, and that is the same under every rule.
    if pegs < 5 { 12 } else { 10 }
}

/// The proved distance and best move in a position of a game, at once, if that takes no search.
pub fn advice(setup: Setup, position: Position) -> Option<Advice> {
    if position == setup.goal {
        return Some(Advice { distance: 0, best: None });
    }
    match Method::choose(setup, position, &[]) {
        Ok(Method::Ready(solver)) if solver.is_proved() => Some(solver.advice(Setup { start: position, ..setup })),
        _ => None,
    }
}

/// The fewest moves from the start to the goal, if that is proved without a search.
pub fn fewest_moves(setup: Setup) -> Option<u64> {
    advice(setup, setup.start).map(|advice| advice.distance)
}

/// Refuses a puzzle that needs too large a search. A search tells `progress` the share that is done.
pub fn solve(setup: Setup, progress: impl FnMut(f32)) -> Result<Solution, Message> {
    let solver = Method::choose(setup, setup.start, &[])?.prepare(&AtomicBool::new(false), progress);
    Ok(solver.expect("nothing cancels it").solve(setup))
}
