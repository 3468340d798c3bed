//! The moves of a shortest solution on three pegs, one at a time, in constant memory.

use arrayvec::ArrayVec;

use super::distance::Route;
use crate::{
    hanoi::{Peg, Position, Rule, Setup, Transfer},
    limits,
};

const MOST_DISCS: usize = *limits::HANOI_DISCS.end() as usize;

pub struct Recursion {
    rule: Rule,
    goal: Position,
    /// By disc.
    pegs: [Peg; MOST_DISCS + 1],
    /// Discs and their next moves, from large to small. Each waits for the smaller discs to gather on its spare peg.
    waiting: ArrayVec<(u8, Transfer), MOST_DISCS>,
}

impl Recursion {
    pub fn new(setup: Setup) -> Self {
        Self::by(Route::shortest(setup), setup)
    }

    pub(super) fn by(route: Route, Setup { start, goal, rule }: Setup) -> Self {
        let pegs = std::array::from_fn(|disc| start.peg_of(disc as u8));
        let mut recursion = Self { rule, goal, pegs, waiting: ArrayVec::new() };
        let disc = start.largest_misplaced(goal);
        if disc > 0 {
            recursion.waiting.push((disc, Transfer { from: start.peg_of(disc), to: route.first_stop }));
            recursion.descend(disc - 1);
        }
        recursion
    }

    /// The moves that wait for one another. The last is the next to be made.
    pub fn pending(self) -> impl Iterator<Item = (u8, Transfer)> {
        self.waiting.into_iter()
    }

    /// Lines up each disc, from `largest` down, that is not where it is wanted.
    fn descend(&mut self, largest: u8) {
        for disc in (1..largest + 1).rev() {
            let from = self.pegs[usize::from(disc)];
            let wanted = match self.waiting.last() {
                Some((_, larger)) => larger.from.spare(larger.to),
                None => self.goal.peg_of(disc),
            };
            if from != wanted {
                self.waiting.push((disc, self.rule.hop(from, wanted)));
            }
        }
    }
}

impl Iterator for Recursion {
    type Item = Transfer;

    fn next(&mut self) -> Option<Transfer> {
        let (disc, transfer) = self.waiting.pop()?;
        self.pegs[usize::from(disc)] = transfer.to;
        self.descend(disc);
        Some(transfer)
    }
}
