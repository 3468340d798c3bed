//! The player's best result in each mode, and the pace against it.

use bevy::prelude::*;
use quartet_core::blocks::{Figures, Mode};
use serde::{Deserialize, Serialize};

use super::{
    Blocks,
    components::{End, Ended, Log, Tally, Terms, Well},
    input::is_live,
};
use crate::shell::{
    game::{Cause, Progress, Step, StepAppExt, StepSet},
    stores::Bests,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Well, Rival>()
        .add_step_systems(Blocks, follow_game.run_if(is_live).after(StepSet::Outcome));
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Best {
    /// Milliseconds in a race, and otherwise points.
    pub result: u64,
    /// In a race, when each line or row of garbage was cleared.
    splits_ms: Vec<u32>,
}

/// The best as it stood when this game came to the screen.
#[derive(Component, Default)]
pub struct Rival {
    pub best: Option<Best>,
    pub is_beaten: bool,
}

impl Best {
    /// How many milliseconds a race is behind this one: at its latest line, or by now if the next is overdue.
    pub fn lead_ms(&self, terms: &Terms, log: &Log, now_ms: u32) -> Option<i64> {
        let done = log.last().map_or(0, |last| terms.done(&last.figures));
        let since = |split: Option<&u32>, ms: u32| split.map(|&split| i64::from(ms) - i64::from(split));
        let reached = log.iter().rev().take_while(|placement| terms.done(&placement.figures) == done).last();
        let at_line = done.checked_sub(1).zip(reached);
        let at_line = at_line.and_then(|(line, reached)| since(self.splits_ms.get(line as usize), reached.locked_ms));
        let overdue = since(self.splits_ms.get(done as usize), now_ms).filter(|&late| late > 0 || at_line.is_some());
        at_line.max(overdue)
    }

    fn of(terms: &Terms, figures: &Figures, log: &Log, now_ms: u32) -> Self {
        let mut splits_ms = Vec::new();
        for placement in log.iter().filter(|_| terms.mode.is_race()) {
            splits_ms.resize(terms.done(&placement.figures).min(terms.goal.unwrap_or(0)) as usize, placement.locked_ms);
        }
        Self { result: if terms.mode.is_race() { now_ms.into() } else { figures.score }, splits_ms }
    }
}

/// Under which name a game's best is kept, if it has one.
fn name(terms: &Terms) -> Option<String> {
    let has_result = terms.is_standard() && !matches!(terms.mode, Mode::Practice | Mode::Classic);
    has_result.then(|| format!("blocks.{}.{}", terms.mode.name(), terms.goal.unwrap_or(0)))
}

fn follow_game(
    step: Res<Step<Blocks>>,
    well: Single<(&Terms, &Tally, &Log, &Ended, &mut Rival)>,
    progress: Res<Progress>,
    mut bests: ResMut<Bests>,
) {
    let (terms, tally, log, ended, mut rival) = well.into_inner();
    let Some(name) = (step.over || step.cause == Cause::Settle).then(|| name(terms)).flatten() else {
        return;
    };
    if step.cause == Cause::Settle {
        rival.best = rival.best.take().or_else(|| bests.get(&name));
        return;
    }
    let (own, is_race) = (Best::of(terms, tally, log, step.now_ms), terms.mode.is_race());
    let beats = |best: Best| if is_race { own.result < best.result } else { own.result > best.result };
    let counts = progress.counts() && own.result > 0 && (!is_race || ended.0 == Some(End::Finished));
    if counts && bests.get(&name).is_none_or(beats) {
        rival.is_beaten = true;
        bests.set(&name, own);
    }
}
