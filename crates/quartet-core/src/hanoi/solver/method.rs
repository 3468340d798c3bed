//! Chooses between recursion, the Frame–Stewart scheme and a search, behind one interface.

use std::{
    iter,
    sync::{Arc, atomic::AtomicBool},
};

use super::{Advice, Recursion, Solution, distance::Route, frame_stewart::Scheme, most_discs, table::Table};
use crate::{
    Message,
    hanoi::{Position, Setup, Transfer},
    message,
};

pub enum Method {
    Ready(Solver),
    /// Over all positions of the smallest discs.
    Search {
        setup: Setup,
        discs: u8,
    },
}

/// It answers for the positions that its method was chosen for, and those on its way from them to the goal.
pub enum Solver {
    Recursion,
    Scheme(Scheme),
    Table(Arc<Table>),
}

impl Method {
    /// The quickest that serves for `position` and for the positions along `moves` from it.
    pub fn choose(setup: Setup, position: Position, moves: &[Transfer]) -> Result<Self, Message> {
        let pegs = position.peg_count();
        if pegs == 3 {
            return Ok(Self::Ready(Solver::Recursion));
        }
        let discs = position.along(moves).map(|position| position.largest_misplaced(setup.goal)).fold(0, u8::max);
        let most = most_discs(pegs);
        let schemes = [setup.start, position].into_iter().filter_map(|start| Scheme::new(Setup { start, ..setup }));
        let mut fitting = schemes.filter(|scheme| position.along(moves).all(|position| scheme.passes(position)));
        match fitting.next() {
            Some(scheme) if scheme.is_proved || discs > most => Ok(Self::Ready(Solver::Scheme(scheme))),
            _ if discs > most => Err(message!("hanoi-beyond-search", pegs = pegs, most = most, discs = discs)),
            _ => Ok(Self::Search { setup, discs }),
        }
    }

    /// Returns `None` if it is cancelled.
    pub fn prepare(self, cancelled: &AtomicBool, progress: impl FnMut(f32)) -> Option<Solver> {
        match self {
            Self::Ready(solver) => Some(solver),
            Self::Search { setup, discs } => Table::kept_or_built(setup, discs, cancelled, progress).map(Solver::Table),
        }
    }
}

impl Solver {
    pub fn is_proved(&self) -> bool {
        !matches!(self, Self::Scheme(Scheme { is_proved: false, .. }))
    }

    pub fn advice(&self, setup: Setup) -> Advice {
        match self {
            Self::Recursion => {
                let route = Route::shortest(setup);
                Advice { distance: route.length, best: Recursion::by(route, setup).next() }
            }
            Self::Scheme(scheme) => scheme.advice(setup.start),
            Self::Table(table) => table.advice(setup.start),
        }
    }

    pub fn solve(self, mut setup: Setup) -> Solution {
        let (length, proved) = (self.advice(setup).distance, self.is_proved());
        if let Self::Recursion = self {
            return Solution { length, proved, moves: Box::new(Recursion::new(setup)) };
        }
        let moves = iter::from_fn(move || {
            let best = self.advice(setup).best?;
            setup.start = setup.start.play(best, setup.rule).expect("the best move is legal");
            Some(best)
        });
        Solution { length, proved, moves: Box::new(moves) }
    }
}
