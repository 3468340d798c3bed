//! What speed-solvers go by: a split for each row, and the times of the latest solves.

use bevy::prelude::*;
use quartet_core::{
    fifteen::{self, measures},
    record::Object,
};
use serde::Deserialize;
use serde_json::json;

use super::{Fifteen, components::Board};
use crate::shell::{
    ViewSet,
    flow::{Stage, set_meta},
    game::{Game, Progress},
    puzzle::Coached,
    results::{Measure, Results},
};

const META_SPLITS: &str = "splits";
pub const AVERAGES: [usize; 2] = [5, 12];

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Timing>()
        .add_systems(Update, follow_board.after(Coached).before(ViewSet::Panel));
}

/// It is kept in the record's `meta`.
#[derive(Component, Default)]
pub struct Timing {
    /// For each row from the top, the clock and the number of moves when it was first finished. A record from
    /// elsewhere may not tell the time.
    splits: Vec<(Option<u32>, usize)>,
}

impl Timing {
    pub fn of(meta: &Object) -> Self {
        let splits = meta.get(META_SPLITS).and_then(|splits| Vec::deserialize(splits).ok()).unwrap_or_default();
        Self { splits }
    }

    /// How long each finished row took.
    pub fn rows_ms(&self) -> impl Iterator<Item = Option<u32>> {
        let starts = [Some(0)].into_iter().chain(self.splits.iter().map(|split| split.0));
        starts.zip(&self.splits).map(|(start, &(end, _))| end?.checked_sub(start?))
    }
}

pub fn category_key(board: &fifteen::Board, classic: bool) -> String {
    format!("{}x{}-{}", board.width(), board.height(), if classic { "descending" } else { "shuffled" })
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

fn follow_board(
    board: Single<(&Board, &mut Timing)>,
    (progress, stage): (Res<Progress>, Res<Stage>),
    mut commands: Commands,
) {
    let (Board(board), mut timing) = board.into_inner();
    if stage.studying {
        return;
    }
    let ms = u32::try_from(progress.clock.as_millis()).unwrap_or(u32::MAX);
    let (before, was_seen) = (timing.splits.len(), progress.moves == 0 || !timing.is_added());
    timing.splits.retain(|&(_, moves)| moves <= progress.moves);
    let kept = timing.splits.len();
    timing.splits.resize(kept.max(measures::finished_rows(board)), (was_seen.then_some(ms), progress.moves));
    if was_seen && (kept != before || kept != timing.splits.len()) {
        let splits = json!(timing.splits);
        commands.queue(|world: &mut World| set_meta(world, META_SPLITS, splits));
    }
}
