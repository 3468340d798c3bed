//! What the window asks of the engine.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Level, Position, Square,
    engine::{DISC, Engine, Limits, Rating, Task},
    review::{Grade, REVIEW_LIMITS, grade},
};
use crate::{
    chance::Chance,
    thinking::{Mind, Question},
};

const TABLE_KIBIBYTES: usize = 16 << 10;

#[derive(Serialize, Deserialize)]
pub struct ComputerMove {
    pub position: Position,
    pub level: Level,
    pub seed: u64,
}

impl Question for ComputerMove {
    const NAME: &str = "reversi-move";
    type Answer = Option<Square>;

    fn think(self, mind: Mind<Self::Answer>) -> Self::Answer {
        let task = Task { position: self.position, limits: self.level.limits(), cancelled: mind.cancelled };
        let mut engine = Engine::new(mind.threads, TABLE_KIBIBYTES);
        self.level.choose(&mut engine, task, &mut Chance::new(self.seed), |done| (mind.report)(None, done))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Hint(pub Position);

impl Question for Hint {
    const NAME: &str = "reversi-hint";
    type Answer = Option<Rating>;

    fn think(self, mind: Mind<Self::Answer>) -> Self::Answer {
        let limits = REVIEW_LIMITS.within(Duration::from_millis(1500));
        let task = Task { position: self.0, limits, cancelled: mind.cancelled };
        Engine::new(mind.threads, TABLE_KIBIBYTES).best_move(task, |best, done| (mind.report)(Some(best), done))
    }
}

/// A score for each legal square, best first.
#[derive(Serialize, Deserialize)]
pub struct Scores(pub Position);

impl Question for Scores {
    const NAME: &str = "reversi-scores";
    type Answer = Vec<Rating>;

    fn think(self, mind: Mind<Self::Answer>) -> Self::Answer {
        // A board that is left alone must not keep the fan running.
        let limits = Limits::NONE.within(Duration::from_secs(60));
        let task = Task { position: self.0, limits, cancelled: mind.cancelled };
        let mut engine = Engine::new(mind.threads, 2 * TABLE_KIBIBYTES);
        engine.rate_moves(task, |_| true, |ratings, done| (mind.report)(ratings.to_vec(), done))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GradeMove(pub Position, pub Square);

impl Question for GradeMove {
    const NAME: &str = "reversi-grade";
    type Answer = Option<Grade>;

    fn think(self, mind: Mind<Self::Answer>) -> Self::Answer {
        grade(self.0, self.1, mind.cancelled)
    }
}

/// The position after eight random moves that leave neither side ahead.
#[derive(Serialize, Deserialize)]
pub struct BalancedStart {
    pub seed: u64,
}

impl Question for BalancedStart {
    const NAME: &str = "reversi-balanced-start";
    type Answer = Position;

    fn think(self, mind: Mind<Position>) -> Position {
        let (mut engine, mut chance) = (Engine::new(1, 1 << 10), Chance::new(self.seed));
        loop {
            let advance = |position: Position, _| position.play(position.random_move(&mut chance)?).ok();
            let Some(position) = (0..8).try_fold(Position::START, advance) else {
                continue;
            };
            // A cancelled search scores 0, which ends this loop as well.
            let mut is_even = |depth, discs| {
                let task = Task { position, limits: Limits::fixed(depth, 0), cancelled: mind.cancelled };
                engine.best_move(task, |_, _| {}).is_some_and(|best| best.score.abs() <= discs * DISC)
            };
            if is_even(4, 3) && is_even(12, 2) {
                return position;
            }
        }
    }
}
