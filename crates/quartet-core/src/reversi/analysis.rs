//! Every move's score and the lines that the engine expects, ever deeper.

use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{
    Square,
    engine::{Engine, Limits, Rating, Task},
};

/// An estimated line is followed this far. Its later moves are searched less deeply, and are ever less sure.
const LINE_LENGTH: usize = 8;
const LINE_DEPTH: u8 = 10;
/// A search to the end takes about as long as one that stops this many moves short of it.
const EXACT_WITHIN: u32 = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Of every legal move, the best first.
    pub ratings: Vec<Rating>,
    /// For the first few of them: the move itself, and what is expected to follow.
    pub lines: Vec<Vec<Square>>,
}

impl Analysis {
    pub fn depth(&self) -> u8 {
        self.ratings.iter().map(|rating| rating.depth).min().unwrap_or(0)
    }

    pub fn is_exact(&self) -> bool {
        self.ratings.iter().all(|rating| rating.exact)
    }
}

/// A rated move and the best play after it: to the end of the game if the rating is exact.
pub fn expected_line(engine: &mut Engine, task: Task, rating: Rating) -> Vec<Square> {
    let (mut line, mut position) = (vec![rating.square], task.position);
    while (rating.exact || line.len() < LINE_LENGTH.min(rating.depth.into())) && !task.cancelled.load(Relaxed) {
        position = position.play(line[line.len() - 1]).expect("a legal move").past_forced_pass();
        let depth = rating.depth.saturating_sub(line.len() as u8).min(LINE_DEPTH);
        let limits = if rating.exact { Limits::NONE } else { Limits::fixed(depth, 0) };
        let Some(best) = engine.best_move(Task { position, limits, ..task }, |_, _| {}) else {
            break;
        };
        line.push(best.square);
    }
    line
}

/// Reports each depth past `known_depth` that is finished within the task's limits, with so many lines.
pub fn deepen(engine: &mut Engine, task: Task, (known_depth, lines): (u8, usize), mut report: impl FnMut(Analysis)) {
    let (began, empties) = (Instant::now(), task.position.empties());
    let deepest = if empties <= task.limits.exact_from.into() { u8::MAX } else { task.limits.depth };
    let mut depth = known_depth;
    while depth < deepest && !task.position.legal_moves().is_empty() {
        depth = (depth + if depth < 12 { 4 } else { 2 }).min(deepest);
        let is_last = u32::from(depth) + EXACT_WITHIN >= empties && deepest == u8::MAX;
        let time = task.limits.time.map(|time| time.saturating_sub(began.elapsed()));
        let limits = Limits { time, ..if is_last { Limits::NONE } else { Limits::fixed(depth, 0) } };
        let ratings = engine.rate_moves(Task { limits, ..task }, |_| true, |_, _| {});
        if !ratings.iter().all(|rating| rating.exact || !is_last && rating.depth >= depth) {
            return;
        }
        let lines = ratings.iter().take(lines).map(|&rating| expected_line(engine, task, rating)).collect();
        let analysis = Analysis { ratings, lines };
        depth = if analysis.is_exact() { deepest } else { depth };
        if !task.cancelled.load(Relaxed) {
            report(analysis);
        }
    }
}
