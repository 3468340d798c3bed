//! The hint, and the scores on the squares. Both speak only when asked.

use bevy::{ecs::query::QueryData, prelude::*};
use quartet_core::reversi::{Position, engine::Rating, jobs};

use super::{Reversi, components::Board, retry::Retry, study::engine::Thinking};
use crate::{
    coach::{
        help::Help,
        hint::{Hint, Hinted, hint_plugin},
    },
    common::{schedule::ViewSet, task::Task},
    session::components::{AnalysisOf, Progress, RunState, Seats},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(hint_plugin::<Reversi>)
        .add_observer(toggle)
        .add_systems(Update, score_moves.in_set(ViewSet::Coach));
}

impl Hinted for Reversi {
    type Job = jobs::Hint;

    fn hint_job(world: &World, session: Entity) -> Option<jobs::Hint> {
        Some(jobs::Hint(world.get::<Board>(session)?.position))
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleScores;

/// While a session has this, each of a player's legal moves shows its score.
#[derive(Component, Default)]
pub struct Scores(Option<(Position, Task<jobs::Scores>)>);

/// What the coach has been asked for.
#[derive(QueryData)]
pub struct Advice {
    pub hint: Option<&'static Hint<Reversi>>,
    pub scores: Option<&'static Scores>,
    thinking: Option<&'static Thinking>,
}

impl AdviceItem<'_> {
    pub fn hinted(&self) -> Option<Rating> {
        *self.hint?.output()?
    }

    pub fn scoring(&self) -> Option<&Task<jobs::Scores>> {
        self.scores?.0.as_ref().map(|(_, task)| task)
    }

    /// Best first, once every move has one.
    pub fn ratings(&self) -> &[Rating] {
        let ratings = self.thinking.map(|it| &it.analysis.ratings).or(self.scoring().and_then(Task::so_far));
        ratings.filter(|ratings| ratings.iter().all(|rating| rating.depth > 0)).map_or(&[], Vec::as_slice)
    }
}

fn toggle(command: Trigger<ToggleScores>, boards: Query<(Has<Scores>, Has<AnalysisOf>), With<Board>>, mut help: Help) {
    let session = command.target();
    match boards.get(session) {
        Ok((true, _)) => _ = help.commands.entity(session).remove::<Scores>(),
        Ok((_, is_analysis)) if is_analysis || help.ask(session) => {
            help.commands.entity(session).insert(Scores::default());
        }
        _ => {}
    }
}

fn score_moves(
    boards: Query<(Entity, &Board, &Seats, &Progress, &RunState, Has<AnalysisOf>, Has<Retry>, &mut Scores)>,
    mut commands: Commands,
) {
    for (session, &Board { position, .. }, seats, progress, &state, is_analysis, is_retry, mut scores) in boards {
        // Otherwise an undo after the end would bring scores that were never counted as help.
        if progress.over && !is_analysis {
            commands.entity(session).remove::<Scores>();
        }
        let is_wanted = seats.is_player(progress.to_move) && !progress.over && state == RunState::Running && !is_retry;
        scores.0.take_if(|(scored, _)| !is_wanted || *scored != position);
        if is_wanted {
            scores.0.get_or_insert_with(|| (position, Task::start(jobs::Scores(position)))).1.poll();
        }
    }
}
