//! Puts games on the screen, and takes them off.

use bevy::prelude::*;
use quartet_core::{daily::Day, message, record::Object};

use super::{
    Card, Notices, Saves, Stage, study,
    tables::{interrupt, runs_by_itself, with_table},
};
use crate::shell::{
    game::{Choice, GameId, Games, Progress, Table},
    layout::Layout,
    settings::Settings,
};

pub fn leave(world: &mut World) {
    study::end(world);
    interrupt(world);
    with_table(world, |table, world| table.leave(world));
    let mut stage = world.resource_mut::<Stage>();
    *stage = Stage { unfocused: stage.unfocused, ..default() };
    world.insert_resource(Progress::default());
    world.resource_mut::<Notices>().move_on();
}

pub fn enter(world: &mut World, game: GameId) {
    leave(world);
    world.resource_scope(|world, mut games: Mut<Games>| {
        let slot = games.slot_mut(game);
        slot.table.get_or_insert_with(|| (slot.kind.first_table)(fresh_seed(), world.resource()));
    });
    world.resource_mut::<Stage>().game = Some(game);
    with_table(world, |table, world| table.enter(world));
    let waiting = runs_by_itself(world) && world.resource::<Progress>().has_begun();
    world.resource_mut::<Stage>().waiting = waiting;
}

pub fn switch(world: &mut World, game: GameId) {
    if world.resource::<Stage>().game != Some(game) {
        enter(world, game);
        let mut stage = world.resource_mut::<Stage>();
        stage.card = stage.waiting.then_some(Card::Pause);
    }
}

pub fn start(world: &mut World, game: GameId, choice: Choice) {
    let (slot, settings) = (world.resource::<Games>().slot(game), world.resource::<Settings>());
    let successor = match &slot.table {
        Some(table) => table.successor(choice, fresh_seed(), settings),
        None => (slot.kind.first_table)(fresh_seed(), settings).successor(choice, fresh_seed(), settings),
    };
    let Some(table) = successor else {
        return;
    };
    // A falling game is restarted over and over in its first minute. That is no slip, and no game worth keeping.
    let is_false_start =
        choice == Choice::Restart && runs_by_itself(world) && world.resource::<Progress>().clock.as_secs() < 60;
    let options = world.resource::<Stage>().options_page().map(Card::Options);
    leave(world);
    world.resource_mut::<Games>().slot_mut(game).is_own &= !is_false_start;
    replace(world, game, table);
    world.resource_mut::<Stage>().card = options;
    if is_false_start || options.is_some() {
        world.resource_mut::<Notices>().move_on();
    }
}

pub fn start_challenge(world: &mut World, game: GameId, day: Day, setup: Object) {
    let kind = world.resource::<Games>().slot(game).kind;
    match (kind.challenge)(day, setup, world.resource()) {
        Ok(table) => replace(world, game, table),
        Err(cause) => world.resource_mut::<Notices>().say(message!("open-refused", cause = cause)),
    }
}

pub fn bring_back(world: &mut World) {
    if let Some(game) = world.resource::<Stage>().game
        && let Some(table) = world.resource_mut::<Games>().slot_mut(game).previous.take()
    {
        replace(world, game, table);
        world.resource_mut::<Games>().slot_mut(game).is_own = true;
    }
}

pub fn replace(world: &mut World, game: GameId, table: Box<dyn Table>) {
    leave(world);
    let interrupted = world.resource_mut::<Games>().slot_mut(game).put(table);
    world.resource_mut::<Saves>().forget_written(game);
    enter(world, game);
    if interrupted {
        // Low on the board, out of a falling piece's way.
        let spot = world.resource::<Layout>().board;
        world.resource_mut::<Notices>().say_at(message!("replaced"), Some(spot.center().with_y(spot.max.y)));
    }
}

/// Makes a game the one in progress, and leaves the player where they are.
pub fn put_by(world: &mut World, game: GameId, table: Box<dyn Table>) {
    let Stage { game: shown, card, .. } = *world.resource();
    if shown == Some(game) {
        replace(world, game, table);
        world.resource_mut::<Stage>().card = card;
    } else {
        world.resource_mut::<Games>().slot_mut(game).put(table);
        world.resource_mut::<Saves>().forget_written(game);
    }
    world.resource_mut::<Games>().slot_mut(game).is_own = true;
}

/// Small enough to survive a JSON reader that has only floating-point numbers.
fn fresh_seed() -> u64 {
    rand::random::<u64>() >> 11
}
