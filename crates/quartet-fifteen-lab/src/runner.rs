//! Runs the solver's jobs as the app does.

use std::{sync::atomic::AtomicBool, time::Instant};

use quartet_core::{
    fifteen::{Board, Solution, Solve},
    job::{Job, JobContext},
};

use crate::meter::timed;

#[derive(Clone, Copy)]
pub struct Runner {
    pub threads: usize,
    pub limit_ms: Option<u32>,
}

impl Runner {
    /// Checks that the result solves the board.
    pub fn solve(self, board: &Board, cancelled: &AtomicBool, mut report: impl FnMut(Solution)) -> Solution {
        let job = Solve { board: board.clone(), known: None, time_limit_ms: self.limit_ms };
        let solution = job.run(JobContext { threads: self.threads, cancelled, report: &mut |best, _| report(best) });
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
        let (solution, usage) = timed(|| self.solve(board, &AtomicBool::new(false), show));
        let verdict = if solution.is_optimal { "proved" } else { "not proved" };
        println!("{} moves, {verdict}, in {usage}", solution.moves.len());
    }
}
