//! One game from its start: runs its steps, in whichever world holds it, and keeps its record.

mod travel;

use std::{mem, time::Duration};

use bevy::prelude::*;
use quartet_core::{
    Message,
    daily::Day,
    limits, message,
    record::{Notation, Object, Record, Setup, TICK_MS, flags, is_set, read_moves},
};
use serde_json::Value;

use self::travel::Fork;
use super::{Cause, Choice, Feedback, Game, OnTable, Progress, Report, Step, Table, Travel, history::History};
use crate::shell::{
    results::{
        Outcome,
        daily::{META_DAILY, day_in},
    },
    settings::Settings,
};

const META_CLOCK: &str = "clock_ms";
const META_REDO: &str = "redo";

pub struct Session<G: Game> {
    setup: G::Setup,
    history: History<G>,
    /// The position while the game's entities are in no world.
    parked: G::Snapshot,
    /// The game time of the next tick.
    pub(super) now_ms: u32,
    clock: Duration,
    over: bool,
    revision: u64,
    /// The record's `meta`, less the keys that are kept above.
    meta: Object,
    fork: Option<Fork<G::Move>>,
}

impl<G: Game> Session<G> {
    /// A game at its start, in a world of its own that has the rules and nothing else.
    pub(super) fn offstage(setup: G::Setup) -> (Self, World) {
        let mut app = App::empty();
        G::play_plugin(&mut app);
        let mut world = mem::take(app.world_mut());
        G::spawn(&mut world, &setup);
        let over = Step::<G>::new(Cause::Settle, 0).run(&mut world).over;
        let start = G::capture(&mut world);
        let session = Self {
            setup,
            history: History::new(start.clone()),
            parked: start,
            now_ms: 0,
            clock: Duration::ZERO,
            over,
            revision: 0,
            meta: Object::new(),
            fork: None,
        };
        (session, world)
    }

    fn fresh(mut setup: G::Setup, meta: Object, settings: &Settings) -> Box<dyn Table> {
        G::personalise(&mut setup, settings);
        Box::new(Self { meta, ..Self::offstage(setup).0 })
    }

    pub(super) fn first(seed: u64, settings: &Settings) -> Box<dyn Table> {
        let meta = G::fresh_meta(None).into_iter().chain(flags([Progress::META_UNSEEN])).collect();
        Self::fresh(G::first_setup(seed), meta, settings)
    }

    pub(super) fn challenge(day: Day, setup: G::Setup, settings: &Settings) -> Box<dyn Table> {
        let mut meta = G::challenge_meta();
        meta.insert(META_DAILY.into(), day.0.into());
        Self::fresh(setup, meta, settings)
    }

    pub(super) fn line(&self) -> (&G::Setup, &[G::Move]) {
        (&self.setup, &self.history.moves)
    }

    /// `meta` does not affect the replay, so a value that makes no sense is dropped.
    pub(super) fn adopt_meta(&mut self, mut meta: Object) {
        let (clock, redo) = (meta.shift_remove(META_CLOCK), meta.shift_remove(META_REDO));
        if !G::REAL_TIME {
            self.clock = Duration::from_millis(clock.as_ref().and_then(Value::as_u64).unwrap_or(0));
            let redo = redo.as_ref().and_then(Value::as_str).and_then(|moves| read_moves(moves).ok());
            self.history.undone = redo.unwrap_or_default().into_iter().rev().collect();
        }
        self.meta = meta;
    }

    /// Plays a move that was written down.
    pub(super) fn play(&mut self, world: &mut World, next: G::Move) -> Result<Feedback, Message> {
        if self.over && next.weight() > 0 {
            return Err(message!("move-after-end"));
        }
        self.run(world, Cause::Move, Some(next.into()))
    }

    /// A tick of a record, which is within the limits already.
    pub(super) fn tick(&mut self, world: &mut World) {
        self.run(world, Cause::Tick, None).ok();
    }

    fn run(&mut self, world: &mut World, cause: Cause, action: Option<G::Action>) -> Result<Feedback, Message> {
        let is_tick_owed = self.history.moves.last().is_some_and(|last| last.time_ms() == Some(self.now_ms));
        let mut step = Step::<G> { action, is_tick_owed, ..Step::new(cause, self.now_ms) }.run(world);
        if let Some(refusal) = step.refusal.take() {
            return Err(refusal);
        }
        let (played, over) = (mem::take(&mut step.played), step.over);
        let feedback = Feedback { remark: step.news.take(), spot: step.spot };
        // A key that ends the game ends its tick too.
        if G::REAL_TIME && (step.is_tick() || over) {
            self.set_time(self.now_ms + TICK_MS);
        }
        self.revision += u64::from(over != self.over || !G::REAL_TIME && !played.is_empty());
        self.over = over;
        self.history.append(&played);
        if !over {
            self.history.checkpoint(self.now_ms, || G::capture(world));
        }
        Ok(feedback)
    }

    fn set_time(&mut self, now_ms: u32) {
        if G::REAL_TIME {
            (self.now_ms, self.clock) = (now_ms, Duration::from_millis(now_ms.saturating_sub(TICK_MS).into()));
        }
    }

    fn show(&mut self, world: &mut World, snapshot: &G::Snapshot) {
        G::restore(world, snapshot);
        self.over = Step::<G>::new(Cause::Settle, self.now_ms).run(world).over;
    }

    /// Whether one more step might make a record that could not be opened again.
    fn is_full(&self) -> bool {
        const HEAVIEST_STEP: usize = 16;
        self.history.count + HEAVIEST_STEP > limits::MOVES || self.now_ms > limits::GAME_MS
    }
}

impl<G: Game> Table for Session<G> {
    fn enter(&mut self, world: &mut World) {
        G::spawn(world, &self.setup);
        G::read_meta(world, &self.meta);
        self.show_again(world);
    }

    fn leave(&mut self, world: &mut World) {
        self.parked = G::capture(world);
        let entities: Vec<Entity> = world.query_filtered::<Entity, With<OnTable>>().iter(world).collect();
        for entity in entities {
            world.despawn(entity);
        }
    }

    fn step(&mut self, world: &mut World, cause: Cause) -> Feedback {
        // The last disc still has to fall after a turn-based game has ended.
        if self.over && (G::REAL_TIME || cause != Cause::Tick) || self.is_watched() {
            return Feedback::default();
        }
        if self.is_full() && (G::REAL_TIME || cause != Cause::Tick) {
            return Feedback { remark: Some(message!("game-full")), spot: None };
        }
        let (before, is_tick) = (self.history.moves.len(), cause == Cause::Tick);
        let outcome = self.run(world, cause, None);
        if self.history.moves[before..].iter().any(|step| step.ends_turn()) {
            self.history.undone.clear();
        }
        let step = world.resource::<Step<G>>();
        if is_tick && step.cause == Cause::Move {
            return self.step(world, Cause::Tick);
        }
        outcome.unwrap_or_else(|refusal| Feedback { remark: Some(refusal), spot: step.spot })
    }

    fn play_written(&mut self, world: &mut World, written: &str) -> Feedback {
        self.history.undone.clear();
        let outcome = G::Move::read(written).and_then(|(next, _)| self.play(world, next));
        outcome.unwrap_or_else(|refusal| Feedback { remark: Some(refusal), spot: None })
    }

    fn meta(&self) -> &Object {
        &self.meta
    }

    fn set_meta(&mut self, key: &str, value: Value) {
        let before = if value.is_null() { self.meta.shift_remove(key) } else { self.meta.insert(key.into(), value) };
        self.revision += u64::from(before.as_ref() != self.meta.get(key));
    }

    fn run_clock(&mut self, elapsed: Duration) {
        if !G::REAL_TIME && !self.over && self.progress().has_begun() {
            self.clock += elapsed;
        }
    }

    fn progress(&self) -> Progress {
        let Self { clock, over, revision, .. } = *self;
        let (moves, can_redo) = (self.history.count, !self.history.undone.is_empty());
        let [is_helped, is_unseen] = [Progress::META_HELPED, Progress::META_UNSEEN].map(|key| is_set(&self.meta, key));
        Progress { moves, can_redo, clock, over, is_helped, is_unseen, revision }
    }

    fn record(&self) -> Record {
        let last_move_ms = self.history.moves.last().and_then(|last| last.time_ms());
        let end = self.now_ms.checked_sub(TICK_MS).max(last_move_ms).and_then(G::Move::end_mark);
        let mut meta = self.meta.clone();
        meta.insert(META_CLOCK.into(), u64::try_from(self.clock.as_millis()).unwrap_or(u64::MAX).into());
        if !G::REAL_TIME && !self.history.undone.is_empty() {
            meta.insert(META_REDO.into(), G::Move::write_all(self.history.undone.iter().rev().copied()).into());
        }
        Record {
            game: G::ID.into(),
            setup: self.setup.to_object(),
            moves: G::Move::write_all(self.history.moves.iter().copied().chain(end)),
            meta,
        }
    }

    fn summary(&self) -> Message {
        G::summary(&self.setup, &self.parked, self.progress())
    }

    fn outcome(&self, world: &mut World) -> Outcome {
        G::outcome(&self.setup, &G::capture(world), self.progress(), &self.meta)
    }

    fn report(&self) -> Report {
        G::report(&self.setup, &self.parked, self.progress())
    }

    fn successor(&self, choice: Choice, seed: u64, settings: &Settings) -> Option<Box<dyn Table>> {
        if let (Some(day), Choice::Restart) = (day_in(&self.meta), choice) {
            return Some(Self::challenge(day, self.setup.clone(), settings));
        }
        let (setup, mut meta) = (G::next_setup(&self.setup, choice, seed)?, G::fresh_meta(Some((&self.meta, choice))));
        meta.extend(flags((!G::is_seen(&setup, choice)).then_some(Progress::META_UNSEEN)));
        Some(Self::fresh(setup, meta, settings))
    }
}
