//! What speed-solvers go by: a split for each row, and the times of the latest solves.

use bevy::prelude::*;
use quartet_core::fifteen::{self, measures};
use serde::Deserialize;
use serde_json::json;

use super::{Fifteen, components::Board, variants::category_key};
use crate::{
    session::{
        commands::{PositionChanged, SessionCommand, SessionSpawned},
        components::{AnalysisOf, Meta, Progress},
        outcome::Measure,
        rules::GameRules,
    },
    storage::results::Results,
};

const META_SPLITS: &str = "splits";
pub const AVERAGES: [usize; 2] = [5, 12];

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Timing>().add_observer(read_splits).add_observer(follow_board);
}

/// It is kept in the record's `meta`.
#[derive(Component, Default)]
pub struct Timing {
    /// For each row from the top, the clock and the number of moves when it was first finished. A record from
    /// elsewhere may not tell the time.
    splits: Vec<(Option<u32>, usize)>,
}

impl Timing {
    /// Drops the splits that have been undone, and adds those of the rows that are newly finished.
    fn follow(&mut self, board: &fifteen::Board, moves: usize, ms: Option<u32>) {
        self.splits.retain(|&(_, made_at)| made_at <= moves);
        self.splits.resize(self.splits.len().max(measures::finished_rows(board)), (ms, moves));
    }

    /// How long each finished row took.
    pub fn rows_ms(&self) -> impl Iterator<Item = Option<u32>> {
        let starts = [Some(0)].into_iter().chain(self.splits.iter().map(|split| split.0));
        starts.zip(&self.splits).map(|(start, &(end, _))| end?.checked_sub(start?))
    }
}

/// The solves that count, of one size and kind of start.
pub struct Times {
    pub best_ms: Option<u32>,
    /// The oldest first.
    pub latest_ms: Vec<u32>,
}

impl Times {
    pub fn of(board: &fifteen::Board, classic: bool, results: &Results) -> Self {
        let listing = results.of(Fifteen::ID, &category_key(board, classic));
        let ms = |figure: u64| u32::try_from(figure).unwrap_or(u32::MAX);
        Self {
            best_ms: listing.and_then(|listing| listing.best(Measure::Time)?.counted()).map(ms),
            latest_ms: listing.iter().flat_map(|listing| listing.latest(AVERAGES[1])).copied().map(ms).collect(),
        }
    }

    pub fn average_ms(&self, count: usize) -> Option<u32> {
        measures::average_of_last(count, &self.latest_ms)
    }
}

fn read_splits(spawned: Trigger<SessionSpawned>, mut boards: Query<(&Board, &Meta, &Progress, &mut Timing)>) {
    if let Ok((Board(board), meta, progress, mut timing)) = boards.get_mut(spawned.target()) {
        timing.splits = meta.get(META_SPLITS).and_then(|splits| Vec::deserialize(splits).ok()).unwrap_or_default();
        timing.follow(board, progress.moves, (progress.moves == 0).then_some(0));
    }
}

fn follow_board(
    changed: Trigger<PositionChanged>,
    mut boards: Query<(&Board, &Progress, &mut Timing), Without<AnalysisOf>>,
    mut commands: Commands,
) {
    if let Ok((Board(board), progress, mut timing)) = boards.get_mut(changed.target()) {
        let before = timing.splits.clone();
        timing.follow(board, progress.moves, Some(u32::try_from(progress.clock.as_millis()).unwrap_or(u32::MAX)));
        if timing.splits != before {
            commands.trigger_targets(SessionCommand::SetMeta(META_SPLITS, json!(timing.splits)), changed.target());
        }
    }
}
