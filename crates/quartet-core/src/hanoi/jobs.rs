//! The solver's background jobs. Their output is `None` until it is final.

use std::sync::atomic::Ordering;

use serde::{Deserialize, Serialize};

use super::{Position, Setup, Transfer, solver::Method};
use crate::{
    Message,
    job::{Job, JobContext},
    record::refuse_move,
};

/// The shortest solution from a position of a game to its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FindWay {
    setup: Setup,
    position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub distance: u64,
    /// Otherwise it is only the best known.
    pub proved: bool,
    /// The first moves, up to [`Solution::MOST_MOVES`].
    pub moves: Vec<Transfer>,
}

impl Solution {
    pub const MOST_MOVES: usize = 4096;
}

impl FindWay {
    /// Refuses a position that needs too large a search.
    pub fn new(setup: Setup, position: Position) -> Result<Self, Message> {
        Method::choose(setup, position, &[]).map(|_| Self { setup, position })
    }
}

impl Job for FindWay {
    const NAME: &str = "hanoi-way";
    type Output = Option<Solution>;

    fn run(self, context: JobContext<Self::Output>) -> Self::Output {
        let method = Method::choose(self.setup, self.position, &[]).ok()?;
        let solver = method.prepare(context.cancelled, |done| (context.report)(None, done))?;
        let solution = solver.solve(Setup { start: self.position, ..self.setup });
        let moves = solution.moves.take(Solution::MOST_MOVES).collect();
        Some(Solution { distance: solution.length, proved: solution.proved, moves })
    }
}

/// The distance and the best move in each position of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewGame {
    setup: Setup,
    moves: Vec<Transfer>,
}

/// Each list has an entry for the start, and one for the position after each move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub distances: Vec<u64>,
    pub best: Vec<Option<Transfer>>,
    pub proved: bool,
}

impl ReviewGame {
    /// Refuses an illegal move, and a game that needs too large a search. A disc put back is no move, and is left out.
    pub fn new(setup: Setup, played: impl IntoIterator<Item = Transfer>) -> Result<Self, Message> {
        let (mut position, mut moves) = (setup.start, Vec::new());
        for transfer in played {
            position = position.play(transfer, setup.rule).map_err(|why| refuse_move(moves.len(), transfer, why))?;
            moves.extend((transfer.from != transfer.to).then_some(transfer));
        }
        Method::choose(setup, setup.start, &moves).map(|_| Self { setup, moves })
    }
}

impl Job for ReviewGame {
    const NAME: &str = "hanoi-review";
    type Output = Option<Review>;

    fn run(self, context: JobContext<Self::Output>) -> Self::Output {
        let Self { setup, moves } = self;
        let method = Method::choose(setup, setup.start, &moves).ok()?;
        let solver = method.prepare(context.cancelled, |done| (context.report)(None, done))?;
        let (mut distances, mut best) = (Vec::with_capacity(moves.len() + 1), Vec::with_capacity(moves.len() + 1));
        for start in setup.start.along(&moves) {
            if context.cancelled.load(Ordering::Relaxed) {
                return None;
            }
            let advice = solver.advice(Setup { start, ..setup });
            distances.push(advice.distance);
            best.push(advice.best);
        }
        Some(Review { distances, best, proved: solver.is_proved() })
    }
}
