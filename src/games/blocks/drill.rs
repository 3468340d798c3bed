//! The finesse drill: Practice in which a piece that took too many keys is taken back, until it is right.

use bevy::prelude::*;
use quartet_core::blocks::{Mode, Placement};

use super::{
    Blocks,
    components::{Config, Locked, Log},
};
use crate::{
    common::{action::Action, queue::InputQueue},
    session::{
        commands::{SessionCommand, SessionSpawned},
        components::{Active, AnalysisOf, Meta},
        step::{Cause, Step, StepAppExt, StepSet},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(repeat).add_step_systems::<Blocks, _>(check_piece.in_set(StepSet::Outcome));
}

#[derive(Component, Default)]
pub struct Drill {
    /// The try that is to be repeated, with the number of pieces before it.
    fault: Option<(Placement, usize)>,
    /// Pieces in a row that were right at the first try.
    pub run: u32,
}

impl Drill {
    pub const META_KEY: &str = "drill";

    pub fn fault_at(&self, place: usize) -> Option<&Placement> {
        self.fault.as_ref().filter(|fault| fault.1 == place).map(|fault| &fault.0)
    }
}

fn begin(
    spawned: Trigger<SessionSpawned>,
    wells: Query<(&Config, &Meta), Without<AnalysisOf>>,
    mut commands: Commands,
) {
    let is_drill = |(config, meta): (&Config, &Meta)| config.mode == Mode::Practice && meta.is_set(Drill::META_KEY);
    if wells.get(spawned.target()).is_ok_and(is_drill) {
        commands.entity(spawned.target()).insert(Drill::default());
    }
}

/// Shows the fault that the drill on the screen begins with.
#[derive(Event)]
pub struct RepeatFault(pub Placement);

fn repeat(fault: Trigger<RepeatFault>, drills: Query<&mut Drill, With<Active>>) {
    for mut drill in drills {
        drill.fault = Some((fault.0.clone(), 0));
    }
}

fn check_piece(
    wells: Query<(Entity, &Step<Blocks>, &Log, &mut Drill), Changed<Locked>>,
    mut queue: ResMut<InputQueue>,
) {
    for (session, step, log, mut drill) in wells {
        // Only the player's own hard drop is judged.
        let Some(last) = log.last().filter(|_| matches!(step.cause, Cause::Input(_))) else {
            continue;
        };
        if last.finesse.wasted() > 0 {
            *drill = Drill { fault: Some((last.clone(), log.len() - 1)), run: 0 };
            queue.push_next(Action::for_session(session, SessionCommand::Undo));
        } else if drill.fault.take().is_none() {
            drill.run += 1;
        }
    }
}
