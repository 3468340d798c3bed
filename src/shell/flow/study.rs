//! A study: a copy of the game on the screen, for going back and trying other moves. It is never saved.

use bevy::prelude::*;

use super::{Notices, Stage, tables};
use crate::shell::game::{Feedback, Games};

pub fn begin(world: &mut World) {
    end(world);
    tables::interrupt(world);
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
        world.resource_mut::<Notices>().move_on();
    }
}

pub fn seek(world: &mut World, moves: usize) {
    tables::change(world, |table, world| {
        table.seek(world, moves);
        Feedback::default()
    });
}
