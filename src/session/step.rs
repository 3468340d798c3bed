//! A step: one run of a game's systems, for one input, one move or one tick.

use bevy::{
    ecs::{
        schedule::{ExecutorKind, ScheduleLabel},
        system::ScheduleSystem,
    },
    prelude::*,
};
use quartet_core::{Message, sound::Effect};

use super::rules::GameRules;
use crate::common::{input::Input, screen::GameId};

/// The order of a step. A game leaves out the sets that it does not need.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepSet {
    /// A key or the pointer becomes an action. A replay has no systems here.
    Controls,
    /// The action becomes an attempt on the board.
    Input,
    Gravity,
    /// Attempts and falls that do not fit are stopped.
    Collision,
    /// What follows from the rest: pieces move, discs flip, rows clear.
    Resolve,
    /// Sets [`Step::over`] and [`Step::to_move`].
    Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Input(Input),
    /// Play is interrupted: let go of whatever is held.
    LetGo,
    /// Play goes on after something has hidden the board.
    Resume,
    /// A move that no key or click makes: from a record, say, or one that is redone.
    Move,
    Tick,
    /// A tick in which game time [stands still](Step::stand_still).
    Wait,
    /// The board was spawned or restored: bring everything else in line with it.
    Settle,
}

/// What one step is asked, and what it answers. A session has this only while it is being stepped.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Step<G: GameRules> {
    pub cause: Cause,
    /// The game time of the tick that this step belongs to.
    pub now_ms: u32,
    pub action: Option<G::Action>,
    /// The moves for the record.
    pub played: Vec<G::Move>,
    /// Why the action cannot be played. It makes a record bad.
    pub refusal: Option<Message>,
    /// Something else that the player should know.
    pub toast: Option<Message>,
    /// Where on the screen the player is looking.
    pub spot: Option<Vec2>,
    pub over: bool,
    /// The side whose turn it is after this step.
    pub to_move: usize,
    /// Whether moves have been played at `now_ms`. The record is whole only once their tick has run.
    pub(super) is_tick_owed: bool,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct StepSchedule(pub GameId);

impl<G: GameRules> Step<G> {
    pub(super) fn new(cause: Cause, now_ms: u32) -> Self {
        Self {
            cause,
            now_ms,
            action: None,
            played: Vec::new(),
            refusal: None,
            toast: None,
            spot: None,
            over: false,
            to_move: 0,
            is_tick_owed: false,
        }
    }

    pub(super) fn of_move(next: G::Move, now_ms: u32) -> Self {
        Self { action: Some(next.into()), ..Self::new(Cause::Move, now_ms) }
    }

    /// Runs the game's systems. The step stays on the session, so in a world with others the caller must take it off.
    pub(super) fn run<'a>(self, session: &'a mut EntityWorldMut) -> Mut<'a, Self> {
        session.insert(self).world_scope(|world| world.run_schedule(StepSchedule(G::ID)));
        session.get_mut().expect("just inserted")
    }

    /// In [`StepSet::Controls`], plays an action in place of a tick. The tick is then run again.
    pub fn cut_in(&mut self, action: G::Action) {
        (self.cause, self.action) = (Cause::Move, Some(action));
    }

    /// In [`StepSet::Controls`], lets a tick go by without any game time, if it can. Returns whether it does.
    pub fn stand_still(&mut self) -> bool {
        if !self.is_tick_owed {
            self.cause = Cause::Wait;
        }
        !self.is_tick_owed
    }

    /// The sounds of a turn-based step. `is_won` says what an ending would be.
    pub fn sounds(&self, of_move: &[Effect], is_won: bool) -> impl Iterator<Item = Effect> {
        let of_move = of_move.iter().copied().chain((self.over && is_won).then_some(Effect::Win));
        of_move.filter(|_| !self.played.is_empty()).chain(self.refusal.is_some().then_some(Effect::Refuse))
    }

    pub fn is_tick(&self) -> bool {
        matches!(self.cause, Cause::Tick)
    }
}

pub trait StepAppExt {
    fn add_step_systems<G: GameRules, M>(&mut self, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;
}

impl StepAppExt for App {
    fn add_step_systems<G: GameRules, M>(&mut self, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        use StepSet::*;
        let label = StepSchedule(G::ID);
        if self.get_schedule(label.clone()).is_none() {
            let mut schedule = Schedule::new(label.clone());
            // A step is a microsecond of work, which threads would only slow down.
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
            schedule.configure_sets((Controls, Input, Gravity, Collision, Resolve, Outcome).chain());
            self.add_schedule(schedule);
        }
        self.add_systems(label, systems)
    }
}
