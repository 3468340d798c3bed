//! One game from its start: runs its steps, in whichever world holds it, and keeps its record.

use std::{mem, time::Duration};

use bevy::prelude::*;
use quartet_core::{
    Message, limits, message,
    record::{Notation, Object, Record, Setup, read_moves},
};
use serde_json::Value;

use super::{Cause, Choice, Feedback, Game, OnTable, Progress, Report, Step, TICK_MS, Table, history::History};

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
    /// In a fork, the moves of the game that it was made from.
    original: Option<Vec<G::Move>>,
}

impl<G: Game> Session<G> {
    /// A game at its start, in a world of its own that has the rules and nothing else.
    pub(super) fn offstage(setup: G::Setup) -> (Self, World) {
        let mut app = App::empty();
        G::play_plugin(&mut app);
        let mut world = mem::take(app.world_mut());
        G::spawn(&mut world, &setup);
        let over = Step::<G>::run(&mut world, Cause::Settle, None, 0).over;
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
            original: None,
        };
        (session, world)
    }

    pub(super) fn boxed(setup: G::Setup, meta: Object) -> Box<dyn Table> {
        Box::new(Self { meta, ..Self::offstage(setup).0 })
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

    fn run(&mut self, world: &mut World, cause: Cause, action: Option<G::Action>) -> Result<Feedback, Message> {
        let mut step = Step::<G>::run(world, cause, action, self.now_ms);
        if let Some(refusal) = step.refusal.take() {
            return Err(refusal);
        }
        let (played, over) = (mem::take(&mut step.played), step.over);
        let feedback = Feedback { remark: step.news.take(), spot: step.spot };
        if G::REAL_TIME && step.is_tick() {
            self.clock = Duration::from_millis(self.now_ms.into());
            self.now_ms += TICK_MS;
        }
        self.revision += u64::from(over != self.over || !G::REAL_TIME && !played.is_empty());
        self.over = over;
        if !played.is_empty() {
            self.history.extend(&played, || G::capture(world));
        }
        Ok(feedback)
    }

    fn show(&mut self, world: &mut World, snapshot: &G::Snapshot) {
        G::restore(world, snapshot);
        self.over = Step::<G>::run(world, Cause::Settle, None, self.now_ms).over;
    }

    /// Brings the board in line with the history. Stepping on happens offstage, so that the view sees one change.
    fn show_history(&mut self, world: &mut World) {
        let (_, mut offstage) = Self::offstage(self.setup.clone());
        let (checkpoint, moves) = self.history.since_checkpoint();
        G::restore(&mut offstage, checkpoint);
        for &next in moves {
            Step::<G>::run(&mut offstage, Cause::Move, Some(next.into()), 0);
        }
        self.show(world, &G::capture(&mut offstage));
        self.revision += 1;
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
        if self.over && (G::REAL_TIME || cause != Cause::Tick) {
            return Feedback::default();
        }
        if self.is_full() && cause != Cause::Tick || self.now_ms > limits::GAME_MS {
            return Feedback { remark: Some(message!("game-full")), spot: None };
        }
        let before = self.history.moves.len();
        let outcome = self.run(world, cause, None);
        if self.history.moves.len() > before {
            self.history.undone.clear();
        }
        outcome.unwrap_or_else(|refusal| Feedback { remark: Some(refusal), spot: world.resource::<Step<G>>().spot })
    }

    fn undo(&mut self, world: &mut World) {
        let length = if self.original.is_some() { 1 } else { G::undo_length(world) };
        if !G::REAL_TIME && (0..length).filter(|_| self.history.undo()).count() > 0 {
            self.show_history(world);
        }
    }

    fn redo(&mut self, world: &mut World) -> Feedback {
        let mut feedback = Feedback::default();
        while let Some(&next) = self.history.undone.last() {
            if self.is_full() {
                return Feedback { remark: Some(message!("game-full")), spot: None };
            }
            self.history.undone.pop();
            // Only moves that came in a record's `meta` can be refused.
            feedback = self.play(world, next).unwrap_or_else(|refusal| {
                self.history.undone.clear();
                Feedback { remark: Some(refusal), spot: None }
            });
            if self.original.is_some() || G::awaits_player(world) {
                break;
            }
        }
        feedback
    }

    fn play_written(&mut self, world: &mut World, written: &str) -> Feedback {
        self.history.undone.clear();
        let outcome = G::Move::read(written).and_then(|(next, _)| self.play(world, next));
        outcome.unwrap_or_else(|refusal| Feedback { remark: Some(refusal), spot: None })
    }

    fn fork(&mut self, world: &mut World) -> Box<dyn Table> {
        self.parked = G::capture(world);
        let (setup, history, parked) = (self.setup.clone(), self.history.clone(), self.parked.clone());
        Box::new(Self { original: Some(history.moves.clone()), setup, history, parked, meta: Object::new(), ..*self })
    }

    fn show_again(&mut self, world: &mut World) {
        self.show(world, &self.parked.clone());
    }

    fn seek(&mut self, world: &mut World, moves: usize) {
        if let Some(original) = &self.original {
            self.history.follow(original, moves);
            self.show_history(world);
        }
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
        Progress { moves: self.history.count, can_redo: !self.history.undone.is_empty(), clock, over, revision }
    }

    fn record(&self) -> Record {
        let end = self.now_ms.checked_sub(TICK_MS).and_then(G::Move::end_mark);
        let mut meta = self.meta.clone();
        meta.insert(META_CLOCK.into(), u64::try_from(self.clock.as_millis()).unwrap_or(u64::MAX).into());
        if !self.history.undone.is_empty() {
            meta.insert(META_REDO.into(), G::Move::write_all(self.history.undone.iter().rev().copied()).into());
        }
        Record {
            game: G::ID.into(),
            setup: serde_json::from_value(self.setup.write()).expect("a set-up is an object"),
            moves: G::Move::write_all(self.history.moves.iter().copied().chain(end)),
            meta,
        }
    }

    fn report(&self) -> Report {
        G::report(&self.setup, &self.parked, self.progress())
    }

    fn successor(&self, choice: Choice, seed: u64) -> Option<Box<dyn Table>> {
        Some(Self::boxed(G::next_setup(&self.setup, choice, seed)?, G::fresh_meta(Some((&self.meta, choice)))))
    }
}
