//! From tower to tower on four or five pegs under the free rule, by the scheme of Frame and Stewart.

use std::collections::HashMap;

use super::Advice;
use crate::hanoi::{Peg, Position, Rule, Setup, Transfer};

pub struct Scheme {
    /// It is proved shortest on four pegs. On five it is the best known.
    pub is_proved: bool,
    path: HashMap<Position, Advice>,
}

impl Scheme {
    /// Returns `None` unless the discs that have to move start as a tower and end as one.
    pub fn new(Setup { start, goal, rule }: Setup) -> Option<Self> {
        if rule != Rule::Free {
            return None;
        }
        let discs = start.largest_misplaced(goal);
        let whole = Transfer { from: start.peg_of_smallest(discs)?, to: goal.peg_of_smallest(discs)? };
        let spares: Vec<Peg> = start.pegs().filter(|&peg| peg != whole.from && peg != whole.to).collect();
        let mut moves = Vec::new();
        move_tower(discs.into(), whole, &spares, &mut moves);
        let advice = |made| Advice { distance: (moves.len() - made) as u64, best: moves.get(made).copied() };
        let path = start.along(&moves).enumerate().map(|(made, position)| (position, advice(made))).collect();
        Some(Self { is_proved: start.peg_count() == 4, path })
    }

    pub fn passes(&self, position: Position) -> bool {
        self.path.contains_key(&position)
    }

    pub fn advice(&self, position: Position) -> Advice {
        self.path[&position]
    }
}

/// Parks the smallest discs on a spare peg, moves the rest without that peg, and brings the smallest after them.
fn move_tower(discs: usize, whole: Transfer, spares: &[Peg], moves: &mut Vec<Transfer>) {
    if discs <= 1 {
        return moves.extend((discs == 1).then_some(whole));
    }
    let (parking, others) = (spares[0], &spares[1..]);
    let parked = best_to_park(discs, spares.len());
    move_tower(parked, Transfer { to: parking, ..whole }, &[others, &[whole.to]].concat(), moves);
    move_tower(discs - parked, whole, others, moves);
    move_tower(parked, Transfer { from: parking, ..whole }, &[others, &[whole.from]].concat(), moves);
}

/// Each further disc, parked or not, adds a power of two to the moves, and goes where it adds the smaller.
fn best_to_park(discs: usize, spares: usize) -> usize {
    let mut parked = 0;
    for placed in 1..discs {
        if spares == 1 || doublings(parked + 1, spares) < doublings(placed - parked + 1, spares - 1) {
            parked += 1;
        }
    }
    parked
}

/// Disc number `disc` adds 2ᵗ moves to a tower's, for the least `t` with C(t + spares, spares) ≥ `disc`.
fn doublings(disc: usize, spares: usize) -> usize {
    let (mut doublings, mut reach) = (0, 1);
    while reach < disc {
        doublings += 1;
        reach = reach * (doublings + spares) / doublings;
    }
    doublings
}
