//! How short the solutions of shuffled boards are.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use quartet_core::fifteen::measures::manhattan_distance;

use crate::{meter::timed, runner::Runner, shuffles::Shuffles};

pub fn report(shuffles: &Shuffles, runner: Runner) {
    let (mut moves, mut ratios, mut proved, mut slowest_first) = (0, 0.0, 0, Duration::ZERO);
    let ((), usage) = timed(|| {
        for board in shuffles.deal() {
            let (start, mut first) = (Instant::now(), None);
            let solution = runner.solve(&board, &AtomicBool::new(false), |_| _ = first.get_or_insert(start.elapsed()));
            moves += solution.moves.len();
            ratios += solution.moves.len() as f64 / manhattan_distance(&board) as f64;
            proved += usize::from(solution.is_optimal);
            slowest_first = slowest_first.max(first.unwrap_or_default());
        }
    });
    let (count, boards) = (f64::from(shuffles.boards), shuffles.boards);
    println!(
        "{:.1} moves, {:.3}× the distances; {proved} of {boards} proved in {usage}",
        moves as f64 / count,
        ratios / count
    );
    println!("the slowest first solution took {slowest_first:.1?}");
}
