//! The engine's background jobs.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Level, Position, Square,
    engine::{DISC, Engine, Limits, Rating, Task},
    review::{Grade, REVIEW_LIMITS, grade},
};
use crate::{
    job::{Job, JobContext},
    rng::Rng,
};

const TABLE_KIBIBYTES: usize = 16 << 10;

#[derive(Serialize, Deserialize)]
pub struct ComputerMove {
    pub position: Position,
    pub level: Level,
    pub seed: u64,
}

impl Job for ComputerMove {
    const NAME: &str = "reversi-move";
    type Output = Option<Square>;

    fn run(self, context: JobContext<Self::Output>) -> Self::Output {
        let task = Task { position: self.position, limits: self.level.limits(), cancelled: context.cancelled };
        let mut engine = Engine::new(context.threads, TABLE_KIBIBYTES);
        self.level.choose(&mut engine, task, &mut Rng::new(self.seed), |done| (context.report)(None, done))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Hint(pub Position);

impl Job for Hint {
    const NAME: &str = "reversi-hint";
    type Output = Option<Rating>;

    fn run(self, context: JobContext<Self::Output>) -> Self::Output {
        let limits = REVIEW_LIMITS.within(Duration::from_millis(1500));
        let task = Task { position: self.0, limits, cancelled: context.cancelled };
        Engine::new(context.threads, TABLE_KIBIBYTES).best_move(task, |best, done| (context.report)(Some(best), done))
    }
}

/// A score for each legal square, best first.
#[derive(Serialize, Deserialize)]
pub struct Scores(pub Position);

impl Job for Scores {
    const NAME: &str = "reversi-scores";
    type Output = Vec<Rating>;

    fn run(self, context: JobContext<Self::Output>) -> Self::Output {
        // Bounds the search, so that an idle board stops using the CPU.
        let limits = Limits::NONE.within(Duration::from_secs(60));
        let task = Task { position: self.0, limits, cancelled: context.cancelled };
        let mut engine = Engine::new(context.threads, 2 * TABLE_KIBIBYTES);
        engine.rate_moves(task, |_| true, |ratings, done| (context.report)(ratings.to_vec(), done))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GradeMove(pub Position, pub Square);

impl Job for GradeMove {
    const NAME: &str = "reversi-grade";
    type Output = Option<Grade>;

    fn run(self, context: JobContext<Self::Output>) -> Self::Output {
        grade(self.0, self.1, context.cancelled)
    }
}

/// The position after eight random moves that leave neither side ahead.
#[derive(Serialize, Deserialize)]
pub struct BalancedStart {
    pub seed: u64,
}

impl Job for BalancedStart {
    const NAME: &str = "reversi-balanced-start";
    type Output = Position;

    fn run(self, context: JobContext<Position>) -> Position {
        let (mut engine, mut rng) = (Engine::new(1, 1 << 10), Rng::new(self.seed));
        loop {
            let advance = |position: Position, _| position.play(position.random_move(&mut rng)?).ok();
            let Some(position) = (0..8).try_fold(Position::START, advance) else {
                continue;
            };
            // A cancelled search scores 0, which ends this loop as well.
            let mut is_even = |depth, discs| {
                let task = Task { position, limits: Limits::fixed(depth, 0), cancelled: context.cancelled };
                engine.best_move(task, |_, _| {}).is_some_and(|best| best.score.abs() <= discs * DISC)
            };
            if is_even(4, 3) && is_even(12, 2) {
                return position;
            }
        }
    }
}
