//! The keys that are not moves: the coach's, the level's, and those for trying a mistake again.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    coach::ToggleScores,
    components::Board,
    options::OptionsCommand,
    retry::{Retry, RetryCommand},
    study::{OpenStudy, Study, StudyCommand},
};
use crate::{
    coach::{
        hint::ToggleHint,
        review::{Review, ReviewCommand, review_key},
    },
    common::{action::Action, screen::OpenDialog},
    session::{
        commands::{InterpretInput, Meaning},
        components::Progress,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(interpret);
}

fn interpret(
    mut event: Trigger<InterpretInput>,
    boards: Query<(&Progress, Has<Review>, Has<Retry>, Has<Study>), With<Board>>,
    dialog: Res<OpenDialog>,
) {
    let stroke = event.input.stroke().filter(|stroke| !stroke.command);
    let (Ok((progress, is_review, is_retry, is_study)), Some(stroke)) = (boards.get(event.target()), stroke) else {
        return;
    };
    // At an ending the page keys start the next game, as in the other games.
    let steps_level = !is_review && !is_study && (!progress.over || dialog.is_some());
    let action: Action = match (&stroke.key, stroke.character()) {
        (Key::PageUp, _) if steps_level => OptionsCommand::StepLevel(1).into(),
        (Key::PageDown, _) if steps_level => OptionsCommand::StepLevel(-1).into(),
        _ if dialog.is_some() => return,
        (Key::Delete, _) if is_study => StudyCommand::Delete.into(),
        _ if is_study => return,
        (_, Some('y')) => OpenStudy.into(),
        (Key::Escape, _) if is_retry => RetryCommand::Leave.into(),
        (_, Some('?')) if is_retry => RetryCommand::Reveal.into(),
        (_, Some('n')) if is_retry => RetryCommand::Next.into(),
        // The arrows then move the cursor, as they do in a game.
        _ if is_retry && review_key(stroke).is_some() => return event.meaning = Some(Meaning::Board),
        (_, Some('?')) => ToggleHint.into(),
        (_, Some('s')) => ToggleScores.into(),
        (_, Some('r')) => ReviewCommand::Open.into(),
        (_, Some('t')) => RetryCommand::Start.into(),
        _ => return,
    };
    event.act(action);
}
