//! How long the review takes, and the steps of the row-by-row method.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use quartet_core::{
    chance::Chance,
    fifteen::{Direction, Review, teacher},
    thinking::{Mind, Question},
};

use crate::{ask::Asker, meter::timed, shuffles::Shuffles};

pub fn report(shuffles: &Shuffles, wander: usize, asker: Asker) {
    let (mut chance, mut slowest_step) = (Chance::new(shuffles.seed), Duration::ZERO);
    for start in shuffles.deal() {
        let (mut board, mut moves) = (start.clone(), Vec::new());
        loop {
            let asked = Instant::now();
            let step = if moves.len() < wander {
                Some(vec![Direction::ALL[chance.below(4)]])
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
        let (count, question) = (moves.len(), Review { start, moves, time_limit_ms: asker.limit_ms });
        let mind = Mind { threads: asker.threads, cancelled: &AtomicBool::new(false), report: &mut |_, _| {} };
        let (standings, spent) = timed(|| question.think(mind));
        let exact = standings.iter().filter(|standing| standing.is_exact).count();
        println!("{count} moves for {}, {exact} positions exact, in {spent}", standings[0].distance);
    }
    println!("the slowest step of the method took {slowest_step:.1?}");
}
