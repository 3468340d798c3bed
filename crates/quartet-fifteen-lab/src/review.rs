//! How long the review takes, and the steps of the row-by-row method.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use quartet_core::{
    fifteen::{Direction, Review, teacher},
    job::{Job, JobContext},
    rng::Rng,
};

use crate::{meter::timed, runner::Runner, shuffles::Shuffles};

pub fn report(shuffles: &Shuffles, wander: usize, runner: Runner) {
    let (mut rng, mut slowest_step) = (Rng::new(shuffles.seed), Duration::ZERO);
    for start in shuffles.deal() {
        let (mut board, mut moves) = (start.clone(), Vec::new());
        loop {
            let asked = Instant::now();
            let step = if moves.len() < wander {
                Some(vec![Direction::ALL[rng.below(4)]])
            } else {
                teacher::next_step(&board).map(|step| step.moves)
            };
            slowest_step = slowest_step.max(asked.elapsed());
            let Some(step) = step else { break };
            if let Some(next) = board.after(&step) {
                board = next;
                moves.extend(step);
            }
        }
        let (count, job) = (moves.len(), Review { start, moves, time_limit_ms: runner.limit_ms });
        let context =
            JobContext { threads: runner.threads, cancelled: &AtomicBool::new(false), report: &mut |_, _| {} };
        let (standings, usage) = timed(|| job.run(context));
        let exact = standings.iter().filter(|standing| standing.is_exact).count();
        println!("{count} moves for {}, {exact} positions exact, in {usage}", standings[0].distance);
    }
    println!("the slowest step of the method took {slowest_step:.1?}");
}
