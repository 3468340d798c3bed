//! A study: a copy of the game on the screen, for going back and trying other moves. It is never saved.

use bevy::prelude::*;
use quartet_core::record::Moment;

use super::{Notices, Stage, tables};
use crate::shell::game::{Cause, Feedback, Games};

pub fn begin(world: &mut World) {
    end(world);
    tables::interrupt(world);
    world.resource_mut::<Stage>().waiting = false;
    if let (Some(game), Some(copy)) =
        (world.resource::<Stage>().game, tables::with_table(world, |it, world| it.fork(world)))
    {
        world.resource_mut::<Games>().slot_mut(game).study = Some(copy);
        world.resource_mut::<Stage>().studying = true;
        world.resource_mut::<Notices>().move_on();
    }
}

/// Shows the game itself again, as it was left.
pub fn end(world: &mut World) {
    if let Stage { game: Some(game), studying: true, .. } = *world.resource() {
        world.resource_mut::<Games>().slot_mut(game).study = None;
        world.resource_mut::<Stage>().studying = false;
        tables::with_table(world, |table, world| table.show_again(world));
        tables::step(world, Cause::LetGo);
        tables::step(world, Cause::Resume);
        world.resource_mut::<Notices>().move_on();
    }
}

pub fn seek(world: &mut World, moves: usize) {
    go_to(world, Moment { moves, ms: 0 });
}

pub fn go_to(world: &mut World, moment: Moment) {
    tables::change(world, |table, world| {
        table.seek(world, moment);
        Feedback::default()
    });
}

/// Lets the study of a real-time game play on as the game did.
pub fn play_on(world: &mut World, ticks: u32) {
    tables::with_table(world, |table, world| table.play_on(world, ticks));
}
