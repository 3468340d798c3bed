//! The coach of a puzzle that has a shortest solution: its hint, lesson, Solve and grading.

pub mod grading;
mod guide;
mod keys;
pub mod panel;
pub mod rules;
pub mod solver;

use bevy::prelude::*;

use self::{rules::Puzzle, solver::PuzzleCoach};
use super::{
    editor::editor_plugin,
    review::{Reviewed, review_plugin},
};
use crate::{
    common::schedule::ViewSet,
    session::step::{StepAppExt, StepSet},
};

/// After this, the coach has caught up with the board in this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleCoachSet;

/// The puzzle's own `Reviewed::begin_review` is [`grading::begin_grading`].
pub fn puzzle_plugin<P: Puzzle + Reviewed>(app: &mut App) {
    let follow = (solver::follow_board::<P>, solver::play_solution::<P>, grading::poll_grading::<P>);
    app.register_required_components::<P::Board, PuzzleCoach<P>>()
        .add_plugins((review_plugin::<P>, editor_plugin::<P::Draft>))
        .add_observer(solver::obey::<P>)
        .add_observer(keys::interpret::<P>)
        .add_step_systems::<P, _>(solver::give_way::<P>.in_set(StepSet::Outcome))
        .add_systems(Update, follow.chain().in_set(PuzzleCoachSet).in_set(ViewSet::Coach));
}
