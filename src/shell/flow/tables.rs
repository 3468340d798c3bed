//! Steps the game on the screen, and tells the player what came of it.

use bevy::prelude::*;

use super::{Card, Notices, Saves, Stage};
use crate::shell::{
    game::{Cause, Feedback, Games, Progress, Table},
    results,
};

/// Works on the game on the screen, if there is one.
pub fn with_table<T>(world: &mut World, work: impl FnOnce(&mut dyn Table, &mut World) -> T) -> Option<T> {
    let game = world.resource::<Stage>().game?;
    world.resource_scope(|world, mut games: Mut<Games>| {
        let slot = games.slot_mut(game);
        let table = slot.study.as_deref_mut().or(slot.table.as_deref_mut())?;
        let result = work(table, world);
        *world.resource_mut() = table.progress();
        Some(result)
    })
}

/// Changes the game on the screen, and tells the player what came of it.
pub fn change(world: &mut World, work: impl FnOnce(&mut dyn Table, &mut World) -> Feedback) {
    let before = *world.resource::<Progress>();
    let feedback = with_table(world, work).unwrap_or_default();
    let after = *world.resource::<Progress>();
    let mut notices = world.resource_mut::<Notices>();
    if after.revision != before.revision {
        notices.move_on();
        notices.since_ending = (after.over && !before.over).then_some(0.0);
    }
    if let Some(remark) = feedback.remark {
        notices.say_at(remark, feedback.spot);
    }
    if after.over && !before.over && !world.resource::<Stage>().studying {
        results::keep(world);
    }
}

pub fn step(world: &mut World, cause: Cause) {
    let moves_before = world.resource::<Progress>().moves;
    change(world, |table, world| table.step(world, cause));
    if let Stage { game: Some(game), studying: false, .. } = *world.resource()
        && world.resource::<Progress>().moves != moves_before
    {
        world.resource_mut::<Games>().slot_mut(game).is_own = true;
    }
}

/// Plays a move that is not the player's.
pub fn play_written(world: &mut World, written: &str) {
    change(world, |table, world| table.play_written(world, written));
}

/// Notes something in the record of the game on the screen, not in that of its study.
pub fn set_meta(world: &mut World, key: &str, value: serde_json::Value) {
    if let Some(game) = world.resource::<Stage>().game
        && let Some(table) = &mut world.resource_mut::<Games>().slot_mut(game).table
    {
        table.set_meta(key, value);
        // This brings `Progress` up to date.
        with_table(world, |_, _| {});
    }
}

/// Notes in the record that a coach has helped. A look at a finished game is no help with it.
pub fn note_help(world: &mut World) {
    if let (Stage { game: Some(game), studying: false, .. }, false) =
        (*world.resource(), world.resource::<Progress>().over)
    {
        set_meta(world, Progress::META_HELPED, true.into());
        world.resource_mut::<Games>().slot_mut(game).is_own = true;
    }
}

pub fn undo(world: &mut World) {
    travel(world, |table, world| {
        table.undo(world);
        Feedback::default()
    });
}

pub fn redo(world: &mut World) {
    travel(world, |table, world| table.redo(world));
}

fn travel(world: &mut World, work: impl FnOnce(&mut dyn Table, &mut World) -> Feedback) {
    if matches!(world.resource::<Stage>().card, None | Some(Card::Pause)) {
        let before = *world.resource::<Progress>();
        if !is_real_time(world) {
            carry_on(world);
        }
        change(world, work);
        // A falling game that has no undo stays paused.
        if is_real_time(world) && world.resource::<Progress>().revision != before.revision {
            carry_on(world);
        }
    }
}

fn is_real_time(world: &World) -> bool {
    world.resource::<Stage>().game.is_some_and(|game| world.resource::<Games>().slot(game).kind.real_time)
}

/// Whether the game on the screen would go on without the player.
pub fn runs_by_itself(world: &World) -> bool {
    is_real_time(world) && !world.resource::<Progress>().over && !world.resource::<Stage>().studying
}

/// Runs the tick that the inputs so far belong to, so that a record ends exactly where play did.
pub fn finish_tick(world: &mut World) {
    if world.resource::<Stage>().is_playing() {
        step(world, Cause::Tick);
    }
}

/// Lets go of everything that is held, and saves.
pub fn interrupt(world: &mut World) {
    if world.resource::<Stage>().is_playing() {
        step(world, Cause::LetGo);
    }
    finish_tick(world);
    world.resource_mut::<Saves>().hurry();
}

pub fn carry_on(world: &mut World) {
    let mut stage = world.resource_mut::<Stage>();
    let was_hidden = stage.card.take().is_some();
    stage.waiting = false;
    // A record may end with keys down that nobody is holding now.
    step(world, Cause::LetGo);
    if was_hidden {
        step(world, Cause::Resume);
    }
}
