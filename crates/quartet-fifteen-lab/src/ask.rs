//! Puts questions to the solver as the app does.

use std::{sync::atomic::AtomicBool, time::Instant};

use quartet_core::{
    fifteen::{Board, Solution, Solve},
    thinking::{Mind, Question},
};

use crate::meter::timed;

#[derive(Clone, Copy)]
pub struct Asker {
    pub threads: usize,
    pub limit_ms: Option<u32>,
}

impl Asker {
    /// Checks that the answer solves the board.
    pub fn solve(self, board: &Board, cancelled: &AtomicBool, mut report: impl FnMut(Solution)) -> Solution {
        let question = Solve { board: board.clone(), known: None, time_limit_ms: self.limit_ms };
        let solution = question.think(Mind { threads: self.threads, cancelled, report: &mut |best, _| report(best) });
        assert!(board.after(&solution.moves).is_some_and(|end| end.is_solved()), "{board} is not solved");
        solution
    }

    pub fn follow(self, board: &Board) {
        let (start, mut shortest) = (Instant::now(), usize::MAX);
        let show = |best: Solution| {
            if best.moves.len() < shortest {
                shortest = best.moves.len();
                println!("{shortest} moves after {:.1?}", start.elapsed());
            }
        };
        let (solution, spent) = timed(|| self.solve(board, &AtomicBool::new(false), show));
        let verdict = if solution.is_optimal { "proved" } else { "not proved" };
        println!("{} moves, {verdict}, in {spent}", solution.moves.len());
    }
}
