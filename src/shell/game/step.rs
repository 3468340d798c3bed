//! A step: one run of a game's systems, for one input, one move or one tick.

use bevy::{
    ecs::{
        schedule::{ExecutorKind, ScheduleLabel},
        system::ScheduleSystem,
    },
    prelude::*,
};
use quartet_core::Message;

use super::{Game, GameId};
use crate::shell::flow::Input;

/// Marks an entity of the game on the screen. It is despawned when that game is left or replaced.
#[derive(Component, Default)]
pub struct OnTable;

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
    /// Sets [`Step::over`].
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

/// What one step is asked, and what it answers.
#[derive(Resource)]
pub struct Step<G: Game> {
    pub cause: Cause,
    /// The game time of the tick that this step belongs to.
    pub now_ms: u32,
    pub action: Option<G::Action>,
    /// The moves for the record.
    pub played: Vec<G::Move>,
    /// Why the action cannot be played. It makes a record bad.
    pub refusal: Option<Message>,
    /// Something else that the player should know.
    pub news: Option<Message>,
    /// Where on the screen the player is looking.
    pub spot: Option<Vec2>,
    pub over: bool,
    /// Whether moves have been played at `now_ms`. The record is whole only once their tick has run.
    pub(super) is_tick_owed: bool,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct StepSchedule(GameId);

impl<G: Game> Step<G> {
    pub(super) fn new(cause: Cause, now_ms: u32) -> Self {
        let (action, refusal, news, spot) = default();
        Self { cause, now_ms, action, played: Vec::new(), refusal, news, spot, over: false, is_tick_owed: false }
    }

    pub(super) fn with(self, action: G::Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub(super) fn run(self, world: &mut World) -> Mut<'_, Self> {
        world.insert_resource(self);
        world.run_schedule(StepSchedule(G::ID));
        world.resource_mut()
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

    pub fn is_tick(&self) -> bool {
        matches!(self.cause, Cause::Tick)
    }
}

pub trait StepAppExt {
    fn add_step_systems<G: Game, M>(
        &mut self,
        _game: G,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl StepAppExt for App {
    fn add_step_systems<G: Game, M>(
        &mut self,
        _game: G,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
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
