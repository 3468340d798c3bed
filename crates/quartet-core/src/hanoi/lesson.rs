//! "Teach me": the goals within goals that lead to the next move.

use std::ops::RangeInclusive;

use super::{Peg, Position, Setup, Transfer, solver::Recursion};
use crate::{Message, message};

/// One level of the recursion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    pub discs: RangeInclusive<u8>,
    /// Where they go, unless they end on several pegs.
    pub peg: Option<Peg>,
    pub why: Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// It is the whole puzzle.
    Goal,
    /// They stand in the way of this move of the next larger disc.
    Clear(Transfer),
    /// Nothing stands in this disc's way.
    Move,
    /// The same, but the disc must later go on to this peg.
    Pass(Peg),
}

impl Aim {
    pub fn message(&self) -> Message {
        let largest = *self.discs.end();
        match (self.why, self.peg.map(Peg::number)) {
            (Why::Goal, Some(peg)) => message!("hanoi-aim-tower", largest = largest, peg = peg),
            (Why::Clear(_), Some(peg)) => message!("hanoi-aim-clear-to", largest = largest, peg = peg),
            (Why::Clear(Transfer { from, to }), None) => {
                message!("hanoi-aim-clear", largest = largest, from = from.number(), to = to.number())
            }
            (Why::Move, Some(peg)) => message!("hanoi-aim-move", disc = largest, peg = peg),
            (Why::Pass(onward), Some(peg)) => {
                message!("hanoi-aim-pass", disc = largest, peg = peg, onward = onward.number())
            }
            (_, None) => message!("hanoi-aim-arrange", largest = largest),
        }
    }
}

/// A disc's next move, and the peg that the smaller discs then share, if they share one.
struct Pending {
    disc: u8,
    transfer: Transfer,
    smaller_on: Option<Peg>,
}

/// The aims from the outermost to that of the moment, which is the best move. There are none at the goal.
///
/// Four and five pegs need `solution`, a shortest one from `position`. Three pegs ignore it.
pub fn lesson(setup: Setup, position: Position, solution: &[Transfer]) -> Vec<Aim> {
    let pending = if position.peg_count() == 3 {
        let pending = Recursion::new(Setup { start: position, ..setup }).pending();
        let spare = |Transfer { from, to }| Some(from.spare(to));
        pending.map(|(disc, transfer)| Pending { disc, transfer, smaller_on: spare(transfer) }).collect()
    } else {
        pending_along(position, solution)
    };
    let Some((next, waiting)) = pending.split_last() else {
        return Vec::new();
    };
    let mut aims = vec![Aim { discs: 1..=position.discs(), peg: setup.goal.tower_peg(), why: Why::Goal }];
    for larger in waiting {
        aims.push(Aim { discs: 1..=larger.disc - 1, peg: larger.smaller_on, why: Why::Clear(larger.transfer) });
    }
    let (discs, to, outer) = (next.disc..=next.disc, next.transfer.to, &aims[waiting.len()]);
    // The last aim may already be the move of disc 1.
    if (&outer.discs, outer.peg) != (&discs, Some(to)) {
        let why = outer.peg.filter(|&onward| onward != to).map_or(Why::Move, Why::Pass);
        aims.push(Aim { discs, peg: Some(to), why });
    }
    aims
}

/// The first move of the largest disc that moves, then that of the largest that moves before it, and so on.
fn pending_along(position: Position, solution: &[Transfer]) -> Vec<Pending> {
    let mut pending: Vec<Pending> = Vec::new();
    for (before, &transfer) in position.along(solution).zip(solution) {
        if let Some(disc) = before.top(transfer.from)
            && pending.last().is_none_or(|earlier| earlier.disc < disc)
        {
            pending.push(Pending { disc, transfer, smaller_on: before.peg_of_smallest(disc - 1) });
        }
    }
    pending.reverse();
    pending
}
