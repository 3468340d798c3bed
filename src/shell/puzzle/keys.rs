//! The inputs that are not moves: the coach's keys, a review's, and everything in the editor.

use bevy::{input::keyboard::Key, prelude::*};

use super::{Ask, Coach, Editor, Puzzle, Review};
use crate::shell::{
    flow::{Command, Input, Keystroke, Stage},
    game::Progress,
};

pub fn command_for<P: Puzzle>(input: &Input, world: &mut World) -> Option<Command> {
    let mut query = world.query::<(&Coach<P>, Option<&Review<P>>, Has<Editor<P>>)>();
    let (coach, review, is_editing) = query.single(world).ok().filter(|_| world.resource::<Stage>().shows_board())?;
    let stroke = input.stroke();
    if is_editing {
        return match stroke.map(|stroke| (&stroke.key, stroke.character().filter(|_| stroke.command))) {
            Some((Key::F1, _) | (_, Some('v' | 'o'))) => None,
            Some((_, Some(_))) => Some(Command::Nothing),
            Some((Key::Escape, _)) => Some(Ask::Close.of::<P>()),
            Some((Key::Enter, _)) if stroke.is_some_and(|stroke| stroke.pad.is_none()) => {
                Some(Ask::PlayDraft.of::<P>())
            }
            _ => Some(Ask::ToEditor(input.clone()).of::<P>()),
        };
    }
    if let Some(review) = review {
        let place = review.place_after(world.resource::<Progress>().moves);
        return stroke.map_or(Some(Command::Nothing), |stroke| review_key(stroke, review, place));
    }
    let stroke = stroke.filter(|stroke| !stroke.command)?;
    let ask = match (&stroke.key, stroke.character(), coach.is_solving()) {
        (Key::Escape, _, true) => Ask::Close,
        (Key::Space, _, true) | (_, Some('s'), _) => Ask::Solve,
        (_, Some('.'), true) => Ask::Step,
        (_, Some('+' | '='), true) => Ask::Speed(coach.speed + 1),
        (_, Some('-'), true) => Ask::Speed(coach.speed.saturating_sub(1)),
        (_, Some('?' | 'h'), _) => Ask::Hint,
        (_, Some('t'), _) => Ask::Lesson,
        (_, Some('r'), _) => Ask::Review,
        (_, Some('e'), _) => Ask::Edit,
        _ => return None,
    };
    Some(ask.of::<P>())
}

/// The board takes no moves in a review.
fn review_key<P: Puzzle>(stroke: &Keystroke, review: &Review<P>, place: usize) -> Option<Command> {
    Some(match stroke.key {
        Key::F1 | Key::F2 => return None,
        _ if stroke.command => return None,
        Key::Escape => Ask::Close.of::<P>(),
        Key::ArrowLeft => Command::Undo,
        Key::ArrowRight => Command::Redo,
        Key::ArrowUp => Command::Seek(review.mark_before(place).unwrap_or(0)),
        Key::ArrowDown => Command::Seek(review.mark_after(place).unwrap_or(usize::MAX)),
        Key::Home => Command::Seek(0),
        Key::End => Command::Seek(usize::MAX),
        _ => Command::Nothing,
    })
}
