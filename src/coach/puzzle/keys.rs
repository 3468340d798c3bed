//! The coach's keys in a puzzle.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    rules::Puzzle,
    solver::{PuzzleCoach, SolverCommand},
};
use crate::{
    coach::{editor::EditorCommand, hint::ToggleHint, review::ReviewCommand},
    common::{action::Action, screen::OpenDialog},
    session::{commands::InterpretInput, components::AnalysisOf},
};

pub fn interpret<P: Puzzle>(
    mut event: Trigger<InterpretInput>,
    coaches: Query<&PuzzleCoach<P>, Without<AnalysisOf>>,
    dialog: Res<OpenDialog>,
) {
    let stroke = event.input.stroke().filter(|stroke| !stroke.command && dialog.is_none());
    let (Ok(coach), Some(stroke)) = (coaches.get(event.target()), stroke) else {
        return;
    };
    let action: Action = match (&stroke.key, stroke.character(), coach.is_solving()) {
        (Key::Escape, _, true) => SolverCommand::Stop.into(),
        (Key::Space, _, true) | (_, Some('s'), _) => SolverCommand::Solve.into(),
        (_, Some('.'), true) => SolverCommand::Step.into(),
        (_, Some('+' | '='), true) => SolverCommand::Speed(coach.speed + 1).into(),
        (_, Some('-'), true) => SolverCommand::Speed(coach.speed.saturating_sub(1)).into(),
        (_, Some('?' | 'h'), _) => ToggleHint.into(),
        (_, Some('t'), _) => SolverCommand::Lesson.into(),
        (_, Some('r'), _) => ReviewCommand::Open.into(),
        (_, Some('e'), _) => EditorCommand::Open.into(),
        _ => return,
    };
    event.act(action);
}
