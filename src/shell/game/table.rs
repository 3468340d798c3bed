//! A game in progress, as the shell sees it: whichever game it is.

use std::{any::Any, time::Duration};

use bevy::prelude::*;
use quartet_core::{
    Message,
    record::{Moment, Object, Record},
};

use super::{Cause, Choice, Report};
use crate::shell::{results::Outcome, settings::Settings};

pub trait Table: Travel + Any + Send + Sync {
    /// Spawns the game's entities as they were left. The methods that take a world need them.
    fn enter(&mut self, world: &mut World);
    fn leave(&mut self, world: &mut World);

    fn step(&mut self, world: &mut World, cause: Cause) -> Feedback;
    /// Plays a move that is not the player's, as it is written in a record.
    fn play_written(&mut self, world: &mut World, written: &str) -> Feedback;
    /// Counts real time spent on a turn-based game.
    fn run_clock(&mut self, elapsed: Duration);

    fn meta(&self) -> &Object;
    /// `null` takes the key away.
    fn set_meta(&mut self, key: &str, value: serde_json::Value);
    fn progress(&self) -> Progress;
    fn record(&self) -> Record;
    /// Where the game stood when it was last left or loaded.
    fn summary(&self) -> Message;
    fn report(&self) -> Report;
    fn outcome(&self, world: &mut World) -> Outcome;
    fn successor(&self, choice: Choice, seed: u64, settings: &Settings) -> Option<Box<dyn Table>>;
}

pub trait Travel {
    fn undo(&mut self, world: &mut World);
    fn redo(&mut self, world: &mut World) -> Feedback;

    /// A copy that takes over the entities, until [`Self::show_again`].
    fn fork(&mut self, world: &mut World) -> Box<dyn Table>;
    fn show_again(&mut self, world: &mut World);
    /// Takes a fork to where its original stood at a moment.
    fn seek(&mut self, world: &mut World, moment: Moment);
    /// Lets the fork of a real-time game play on as its original did.
    fn play_on(&mut self, world: &mut World, ticks: u32);
}

/// What the shell keeps for every game. As a resource, it describes the game on the screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub moves: usize,
    pub can_redo: bool,
    pub clock: Duration,
    pub over: bool,
    /// Whether a coach has helped.
    pub is_helped: bool,
    /// Whether it was dealt to this player, and was neither opened from elsewhere nor seen before.
    pub is_unseen: bool,
    /// Grows with each change that should be saved at once.
    pub revision: u64,
}

impl Progress {
    pub const META_HELPED: &str = "helped";
    pub const META_UNSEEN: &str = "unseen";

    /// Whether its result may set a best.
    pub fn counts(self) -> bool {
        self.is_unseen && !self.is_helped
    }

    pub fn has_begun(self) -> bool {
        self.moves > 0 || self.can_redo || !self.clock.is_zero()
    }
}

/// What a step has to say to the player.
#[derive(Default)]
pub struct Feedback {
    pub remark: Option<Message>,
    pub spot: Option<Vec2>,
}
