//! Loads a save or a record, a slice each frame, while the game in progress stays as it is.

use bevy::prelude::*;
use quartet_core::{Message, message, record::Record};

use super::{Card, Command, Input, Notices, Queue, Saves, Stage, switching, tables};
use crate::shell::{
    game::{GameId, Games, Progress, Replaying, Table},
    platform::Storage,
};

#[derive(Resource, Default)]
pub struct Loading(Option<Job>);

struct Job {
    game: GameId,
    source: Source,
    replay: Box<dyn Replaying>,
}

#[derive(Clone, Copy)]
enum Source {
    Save,
    Player,
    Import,
}

impl Loading {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(|job| job.replay.progress())
    }
}

pub fn open(world: &mut World, game: GameId, mut record: Record) {
    tables::finish_tick(world);
    record.meta.shift_remove(Progress::META_UNSEEN);
    let slot = world.resource::<Games>().slot(game);
    if let Some(replaced) = &slot.table {
        (slot.kind.inherit_meta)(&mut record.meta, replaced.meta());
    }
    begin(world, game, Source::Player, Ok(record));
}

pub fn adopt(world: &mut World, game: GameId, mut record: Record) {
    if !world.resource::<Games>().slot(game).table.as_ref().is_some_and(|table| table.progress().has_begun()) {
        record.meta.shift_remove(Progress::META_UNSEEN);
        begin(world, game, Source::Import, Ok(record));
    }
}

pub fn resume(world: &mut World, game: GameId) {
    let saved = world.resource_scope(|world, mut saves: Mut<Saves>| saves.read(game, world.resource::<Storage>()));
    if let Some(record) = saved {
        begin(world, game, Source::Save, record);
    }
}

/// Takes up what another window or tab has saved, rather than writing over it later.
pub fn catch_up(world: &mut World) {
    for kind in world.resource::<Games>().kinds {
        if !world.resource_scope(|world, mut saves: Mut<Saves>| saves.notice_change(kind.id, world.resource())) {
            continue;
        }
        let is_shown = world.resource::<Stage>().game == Some(kind.id);
        if is_shown {
            switching::leave(world);
        }
        let command = if is_shown { Command::Switch(kind.id) } else { Command::Resume(kind.id) };
        world.resource_mut::<Queue>().commands.push_back(command);
    }
}

pub fn cancel(world: &mut World) {
    world.insert_resource(Loading::default());
    let mut queue = world.resource_mut::<Queue>();
    queue.commands.clear();
    // They were meant for the game that was loading.
    queue.inputs.retain(|input| !matches!(input, Input::KeyDown(_)));
    if tables::runs_by_itself(world) {
        Command::ShowCard(Card::Pause).execute(world);
    }
}

fn begin(world: &mut World, game: GameId, source: Source, record: Result<Record, Message>) {
    match record.and_then(world.resource::<Games>().slot(game).kind.replay) {
        Ok(replay) => {
            world.insert_resource(Loading(Some(Job { game, source, replay })));
            advance(world);
        }
        Err(cause) => conclude(world, game, source, Err(cause)),
    }
}

pub fn advance(world: &mut World) {
    let Some(mut job) = world.resource_mut::<Loading>().0.take() else {
        return;
    };
    match job.replay.advance() {
        Ok(false) => world.resource_mut::<Loading>().0 = Some(job),
        Ok(true) => conclude(world, job.game, job.source, Ok(job.replay.finish())),
        Err(cause) => conclude(world, job.game, job.source, Err(cause)),
    }
}

fn conclude(world: &mut World, game: GameId, source: Source, outcome: Result<Box<dyn Table>, Message>) {
    match (source, outcome) {
        (Source::Player, Ok(table)) => switching::replace(world, game, table),
        (Source::Import, Ok(table)) if table.progress().over || !table.progress().has_begun() => {}
        (Source::Import, Ok(table)) => switching::put_by(world, game, table),
        (Source::Player | Source::Import, Err(cause)) => {
            world.resource_mut::<Notices>().say(message!("open-refused", cause = cause))
        }
        (Source::Save, Ok(table)) => {
            world.resource_mut::<Saves>().accept(game, table.progress());
            let slot = world.resource_mut::<Games>().into_inner().slot_mut(game);
            slot.put(table);
            slot.is_own = true;
        }
        (Source::Save, Err(cause)) => {
            let kind = world.resource::<Games>().slot(game).kind;
            let warning =
                world.resource_scope(|world, mut saves: Mut<Saves>| saves.set_aside(kind, cause, world.resource()));
            world.resource_mut::<Notices>().warnings.push(warning);
        }
    }
}
