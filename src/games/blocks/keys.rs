//! The inputs that steer no piece: restart and the coach, a replay's keys, the editor's, and a key being rebound.

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::blocks::{self, Kind, Mode};

use super::{
    Blocks,
    bindings::{Bindings, Function, pad_key},
    coach::Ask,
    components::{Ended, Tally, Terms},
    count_in::CountIn,
    editor::{Draft, Edit, within_well},
    options::{Change, Listening},
    review::{Review, Watch},
    scene::Scene,
};
use crate::shell::{
    flow::{Command, Input, Keystroke, Stage},
    game::{Choice, Game},
    layout::Layout,
};

pub fn command_for(input: &Input, world: &mut World) -> Option<Command> {
    let mut query =
        world.query::<(&Terms, &Tally, &Ended, &CountIn, Option<&Review>, Has<Draft>, Option<&Listening>)>();
    let (terms, tally, ended, count_in, review, is_editing, listening) = query.single(world).ok()?;
    let stroke = input.stroke();
    if world.resource::<Stage>().card.is_some() {
        return Some(rebind(listening?.0, stroke?).into());
    }
    if is_editing {
        return edit(input, &Scene::new(world.resource::<Layout>().board, terms.rules()));
    }
    let stroke = stroke.filter(|stroke| !stroke.command)?;
    if let Some(review) = review {
        return watch(stroke, review, tally.pieces as usize).map(Command::from);
    }
    // These letters lie beside play keys, so they do nothing while a slip could spoil a result.
    let is_practice = terms.mode == Mode::Practice;
    let bindings = Bindings::of(terms.rules(), world.resource());
    // A player who has chosen Shift wants it to act at once. So does one who holds it through the count-in.
    let may_be_modifier = stroke.key == Key::Shift && !bindings.is_main_key(stroke.code) && !count_in.is_running();
    Some(match (bindings.function_of(stroke), stroke.character()) {
        (Some(Function::Play(_)), _) if may_be_modifier => Command::PlayUnlessModifier(stroke.clone()),
        (Some(Function::Play(_)), _) => Command::Play(input.clone()),
        (Some(Function::Restart), _) => Command::Start(Blocks::ID, Choice::Restart),
        (Some(Function::Hint), _) | (_, Some('?')) => Ask::Hint.into(),
        (_, Some('v')) if ended.0.is_some() => Watch::Begin.into(),
        (_, Some('b')) if is_practice => Ask::Bot.into(),
        (_, Some('e')) if is_practice => Edit::Begin.into(),
        _ => return None,
    })
}

/// The keys that hold everywhere can't be taken, and end the wait.
fn rebind(function: Function, stroke: &Keystroke) -> Change {
    let is_reserved = matches!(stroke.key, Key::Escape | Key::Tab | Key::Enter | Key::F1 | Key::F2);
    if is_reserved || stroke.command || stroke.pad.is_some() {
        Change::Listen(None)
    } else {
        Change::Bind(function, stroke.code)
    }
}

fn watch(stroke: &Keystroke, review: &Review, shown: usize) -> Option<Watch> {
    Some(match (&stroke.key, stroke.character()) {
        (Key::Space | Key::Enter, _) => Watch::PlayOrPause,
        (Key::ArrowLeft, _) => Watch::GoTo(shown.saturating_sub(1)),
        (Key::ArrowRight, _) => Watch::GoTo(shown + 1),
        (Key::ArrowUp, _) => Watch::GoTo(review.stops().into_iter().rfind(|&stop| stop < shown)?),
        (Key::ArrowDown, _) => Watch::GoTo(review.stops().into_iter().find(|&stop| stop > shown)?),
        (Key::Home, _) => Watch::GoTo(0),
        (Key::End, _) => Watch::GoTo(usize::MAX),
        (Key::PageUp, _) | (_, Some('+' | '=')) => Watch::Speed(review.speed + 1),
        (Key::PageDown, _) | (_, Some('-')) => Watch::Speed(review.speed.saturating_sub(1)),
        (_, Some('t')) => Watch::TakeOver,
        (_, Some('d')) => Watch::Drill,
        (Key::Escape, _) => Watch::Close,
        _ => return None,
    })
}

/// Whatever has no meaning in the editor must not reach the game that it hides.
fn edit(input: &Input, scene: &Scene) -> Option<Command> {
    let edit = match input {
        Input::PointerDown(point) if scene.hold_box().contains(*point) => Edit::NextHold,
        Input::PointerDown(point) if within_well(scene.cell_at(*point)) == scene.cell_at(*point) => {
            Edit::PutDown(scene.cell_at(*point))
        }
        Input::PointerUp(point) => Edit::Lift(scene.cell_at(*point)),
        Input::KeyDown(stroke) if stroke.command => {
            return matches!(stroke.character()?, 'z' | 'y').then_some(Command::Nothing);
        }
        Input::KeyDown(stroke) => match (&stroke.key, stroke.arrow(), stroke.character()) {
            (Key::F1, ..) => return None,
            (Key::Escape, ..) => Edit::Cancel,
            (Key::Enter, ..) if stroke.pad.is_none() => Edit::Play,
            (Key::Space | Key::Enter, ..) => Edit::FlipAtCursor,
            _ if stroke.pad.and_then(pad_key) == Some(blocks::Key::Hold) => Edit::NextHold,
            (Key::Backspace, ..) => Edit::Backspace,
            (Key::Delete, ..) => Edit::Clear,
            (_, Some(arrow), _) => Edit::MoveCursor(arrow.with_y(-arrow.y)),
            (.., Some('c')) => Edit::NextHold,
            (.., letter) => {
                return Some(
                    letter.and_then(Kind::from_letter).map_or(Command::Nothing, |kind| Edit::Append(kind).into()),
                );
            }
        },
        _ => return Some(Command::Nothing),
    };
    Some(edit.into())
}
