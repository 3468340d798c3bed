//! How far from solved each position of a game is.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    MOST_CELLS,
    beam::Beam,
    prover::{Prover, Verdict},
    trail::Trail,
    watch::Watch,
};
use crate::{
    fifteen::{Board, Direction, measures::manhattan_distance, teacher},
    thinking::{Mind, Question},
};

const USUAL_LIMIT_MS: u32 = 20_000;
/// At most about this many positions get a beam search of their own.
const SAMPLES: usize = 24;
const WIDEST: usize = 2048;

/// Answers with a [`Standing`] for the start and one after each move, up to the first move that cannot be made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    pub start: Board,
    pub moves: Vec<Direction>,
    /// Twenty seconds if there is none. What is not proved by then stays an estimate.
    pub time_limit_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The length of the shortest solution known. It differs from the next position's by exactly one.
    pub distance: u32,
    pub is_exact: bool,
    /// The first move of such a solution.
    pub best: Option<Direction>,
}

impl Question for Review {
    const NAME: &str = "fifteen-review";
    type Answer = Vec<Standing>;

    fn think(self, mind: Mind<Self::Answer>) -> Self::Answer {
        let watch = Watch::start(mind.cancelled, self.time_limit_ms.or(Some(USUAL_LIMIT_MS)));
        let mut trail = Trail::new(&self.start, &self.moves);
        let end = self.start.after(trail.moves()).expect("the trail holds only moves that can be made");
        trail.offer(trail.moves().len(), &teacher::solution(&end));

        // A long game makes a long report, which is sent less often.
        let pause = Duration::from_micros(100_000 + 5 * self.moves.len() as u64);
        let mut due = Duration::ZERO;
        let mut report = |trail: &Trail, progress: f32| {
            if watch.elapsed() >= due {
                (mind.report)(trail.standings(), progress.max(watch.share_used()));
                due = watch.elapsed() + pause;
            }
        };
        let is_large = self.start.cells().len() > MOST_CELLS;
        let (boards, split) = if is_large { (16_000_000, 0.95) } else { (100_000, 0.05) };
        estimate(&mut trail, self.start, boards, watch, &mut |trail, done| report(trail, split * done));
        let prover = Prover::new(&end, mind.threads, watch);
        prove(&mut trail, end, prover, watch, &mut |trail, done| report(trail, split + (1.0 - split) * done));
        trail.standings()
    }
}

/// Solves evenly spaced positions, with beams that keep about this many `boards` in all.
fn estimate(trail: &mut Trail, mut board: Board, boards: usize, watch: Watch, report: &mut dyn FnMut(&Trail, f32)) {
    let (moves, beam) = (trail.moves(), Beam::new(board.shape(), watch));
    let (stride, mut position) = (moves.len() / SAMPLES + 1, 0);
    while !watch.is_over() {
        report(trail, position as f32 / (moves.len() + 1) as f32);
        let width = boards / SAMPLES / (2 * manhattan_distance(&board) + 2 * board.cells().len());
        if let Some(solution) = beam.search(&board, width.min(WIDEST), trail.standing(position).distance as usize) {
            trail.offer(position, &solution);
        }
        let next = moves.len().min(position + stride);
        let Some(later) = board.after(&moves[position..next]).filter(|_| next > position) else { return };
        (board, position) = (later, next);
    }
}

/// Works back from the end. Beside an exact distance only two are possible, so one search decides.
fn prove(trail: &mut Trail, mut board: Board, mut prover: Prover, watch: Watch, report: &mut dyn FnMut(&Trail, f32)) {
    let (moves, mut bound) = (trail.moves(), manhattan_distance(&board));
    for position in (0..=moves.len()).rev() {
        let done = (moves.len() - position) as f32 / (moves.len() + 1) as f32;
        while !trail.standing(position).is_exact && bound < trail.standing(position).distance as usize {
            match prover.search(&board, bound, &mut |_| report(trail, done)) {
                Verdict::Solved(solution) => trail.offer(position, &solution),
                Verdict::TooFew => bound += 2,
                Verdict::GaveUp => return,
            }
        }
        trail.mark_exact(position);
        if position == 0 || watch.is_over() {
            return;
        }
        report(trail, done);
        bound = trail.standing(position).distance.abs_diff(1) as usize;
        board = board.after(&[moves[position - 1].opposite()]).expect("a move can be taken back");
    }
}
