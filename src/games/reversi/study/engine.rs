//! The engine beside the analysis board. What it has found out is kept, and a second look goes on from there.

use bevy::{platform::collections::HashMap, prelude::*};
use quartet_core::reversi::{Position, analysis::Analysis, jobs::Analyse};
use serde::{Deserialize, Serialize};

use crate::{
    common::{
        schedule::ViewSet,
        screen::Unfocused,
        settings::{Settings, settings_plugin},
        task::Task,
    },
    games::reversi::{book::BookScores, components::Board},
    session::components::RunState,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Analyses>()
        .add_plugins(settings_plugin::<EngineSwitch>)
        .add_systems(Update, think.in_set(ViewSet::Coach));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EngineSwitch {
    #[serde(rename = "reversi.engine")]
    pub is_on: bool,
}

impl Default for EngineSwitch {
    fn default() -> Self {
        Self { is_on: true }
    }
}

impl Settings for EngineSwitch {}

/// Each with whether the engine has finished with it.
#[derive(Resource, Default)]
pub struct Analyses(HashMap<Position, (Analysis, bool)>);

#[derive(Component, Default)]
pub struct Thinking {
    /// Of the position on the board, while the engine is on.
    pub analysis: Analysis,
    task: Option<(Position, Task<Analyse>)>,
}

impl Thinking {
    pub fn progress(&self) -> Option<f32> {
        self.task.as_ref()?.1.progress()
    }
}

fn think(
    boards: Query<(&Board, &RunState, &mut Thinking)>,
    (switch, unfocused, book): (Res<EngineSwitch>, Res<Unfocused>, Res<BookScores>),
    mut analyses: ResMut<Analyses>,
) {
    for (&Board { position, .. }, &state, mut thinking) in boards {
        if let Some((asked, task)) = &mut thinking.task {
            let known = analyses.0.entry(*asked).or_default();
            task.poll_update().cloned().flatten().into_iter().for_each(|deeper| known.0 = deeper);
            known.1 = task.progress().is_none();
        }
        let (known, is_finished) = analyses.0.get(&position).cloned().unwrap_or_default();
        // A page may have a single worker, which the book and a dialog's jobs must not wait a minute for.
        let is_free = state == RunState::Running && book.of(position).is_some();
        let is_wanted = switch.is_on && is_free && !unfocused.0 && !is_finished && !position.is_over();
        thinking.task.take_if(|(asked, _)| *asked != position || !is_wanted);
        if is_wanted && thinking.task.is_none() {
            thinking.task = Some((position, Task::start(Analyse { position, known_depth: known.depth() })));
        }
        thinking.analysis = if switch.is_on { known } else { default() };
    }
}
