//! Going back and forth in a game: undo, redo, and forks to study.

use bevy::prelude::*;
use quartet_core::{
    message,
    record::{Moment, Object, TICK_MS},
};

use super::Session;
use crate::shell::game::{Cause, Feedback, Game, Table, Travel};

pub(super) enum Fork<M> {
    /// Other moves may be tried. These are the original's.
    Turns(Vec<M>),
    /// A real-time game is only watched, and its history stays whole.
    Playback { shown: Moment, end_ms: u32 },
}

impl<G: Game> Session<G> {
    /// Brings the board to a moment of the history. Stepping on happens offstage, so that the view sees one change.
    fn show_moment(&mut self, world: &mut World, moment: Moment) -> Moment {
        let (_, mut offstage) = Self::offstage(self.setup.clone());
        let reached = self.history.go_to(&mut offstage, moment);
        self.set_time(reached.ms);
        self.show(world, &G::capture(&mut offstage));
        self.revision += 1;
        reached
    }

    /// After undo or redo. The keys that were down at that moment are not down now.
    fn show_latest(&mut self, world: &mut World) {
        self.show_moment(world, self.history.latest());
        if G::REAL_TIME {
            self.step(world, Cause::LetGo);
        }
    }

    pub(super) fn is_watched(&self) -> bool {
        matches!(self.fork, Some(Fork::Playback { .. }))
    }
}

impl<G: Game> Travel for Session<G> {
    fn undo(&mut self, world: &mut World) {
        let length = match self.fork {
            None => G::undo_length(world),
            Some(Fork::Turns(_)) => 1,
            Some(Fork::Playback { .. }) => 0,
        };
        if (0..length).filter(|_| self.history.undo()).count() > 0 {
            self.show_latest(world);
        }
    }

    fn redo(&mut self, world: &mut World) -> Feedback {
        let mut feedback = Feedback::default();
        if G::REAL_TIME {
            if !self.is_watched() && self.history.redo() {
                self.show_latest(world);
            }
            return feedback;
        }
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
            if self.fork.is_some() || G::awaits_player(world) {
                break;
            }
        }
        feedback
    }

    fn fork(&mut self, world: &mut World) -> Box<dyn Table> {
        self.parked = G::capture(world);
        let (setup, history, parked) = (self.setup.clone(), self.history.clone(), self.parked.clone());
        let fork = match G::REAL_TIME {
            true => Fork::Playback { shown: Moment { ms: self.now_ms, ..history.latest() }, end_ms: self.now_ms },
            false => Fork::Turns(history.moves.clone()),
        };
        Box::new(Self { fork: Some(fork), setup, history, parked, meta: Object::new(), ..*self })
    }

    fn show_again(&mut self, world: &mut World) {
        self.show(world, &self.parked.clone());
    }

    fn seek(&mut self, world: &mut World, moment: Moment) {
        match self.fork {
            Some(Fork::Turns(ref original)) => {
                self.history.follow(original, moment.moves);
                self.show_latest(world);
            }
            Some(Fork::Playback { end_ms, .. }) => {
                let shown = self.show_moment(world, Moment { ms: moment.ms.min(end_ms), ..moment });
                self.fork = Some(Fork::Playback { shown, end_ms });
            }
            None => {}
        }
    }

    fn play_on(&mut self, world: &mut World, ticks: u32) {
        if let (Some(Fork::Playback { shown, end_ms }), false) = (&mut self.fork, self.over) {
            (*shown, self.over) =
                self.history.play(world, *shown, Moment::at((*end_ms).min(shown.ms + ticks * TICK_MS)));
            let now_ms = shown.ms;
            self.set_time(now_ms);
        }
    }
}
