//! Measurements on shuffled boards.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use quartet_core::{
    chance::Chance,
    fifteen::{Board, Direction, Review, measures::manhattan_distance, teacher},
    thinking::{Mind, Question},
};

use crate::{Shuffles, ask::Asker, meter::timed};

impl Shuffles {
    fn deal(&self) -> impl Iterator<Item = Board> {
        let mut chance = Chance::new(self.seed);
        (0..self.boards).map(move |_| Board::shuffled_oblong(self.width, self.height, &mut chance))
    }
}

pub fn solve(shuffles: &Shuffles, asker: Asker) {
    let (mut moves, mut ratios, mut proved, mut slowest_first) = (0, 0.0, 0, Duration::ZERO);
    let ((), spent) = timed(|| {
        for board in shuffles.deal() {
            let (start, mut first) = (Instant::now(), None);
            let solution = asker.solve(&board, &AtomicBool::new(false), |_| _ = first.get_or_insert(start.elapsed()));
            moves += solution.moves.len();
            ratios += solution.moves.len() as f64 / manhattan_distance(&board) as f64;
            proved += usize::from(solution.is_optimal);
            slowest_first = slowest_first.max(first.unwrap_or_default());
        }
    });
    let (count, boards) = (f64::from(shuffles.boards), shuffles.boards);
    println!(
        "{:.1} moves, {:.3}× the distances; {proved} of {boards} proved in {spent}",
        moves as f64 / count,
        ratios / count
    );
    println!("the slowest first solution took {slowest_first:.1?}");
}

pub fn review(shuffles: &Shuffles, wander: usize, asker: Asker) {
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

pub fn cancel(shuffles: &Shuffles, asker: Asker) {
    let (mut chance, mut slowest) = (Chance::new(shuffles.seed), Duration::ZERO);
    for board in shuffles.deal() {
        let cancelled = AtomicBool::new(false);
        thread::scope(|scope| {
            let search = scope.spawn(|| asker.solve(&board, &cancelled, |_| {}));
            thread::sleep(Duration::from_millis(chance.below(500) as u64));
            cancelled.store(true, Ordering::Relaxed);
            slowest = slowest.max(Duration::from_secs_f64(timed(|| search.join()).1.wall));
        });
    }
    println!("the slowest stop took {slowest:.1?}");
}
