//! The finesse drill: Practice in which a piece that took too many keys is taken back, until it is right.

use std::collections::BTreeSet;

use bevy::prelude::*;
use quartet_core::{
    blocks::{Mode, Placement},
    message,
};

use super::{
    Blocks,
    components::{Config, Locked, Log},
};
use crate::{
    common::{action::Action, notices::NoticeCommand, queue::InputQueue},
    session::{
        commands::{SessionCommand, SessionSpawned},
        components::{Active, AnalysisOf, Meta, Policy},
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
    /// In the tries that were taken back.
    pub wasted_keys: u32,
    /// The most pieces that the well has held. One that is undone and placed again adds nothing to the run.
    furthest: usize,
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
        commands.entity(spawned.target()).insert((Drill::default(), Policy { can_redo: false, ..default() }));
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
        let place = log.len() - 1;
        let fills = |placement: &Placement| (placement.piece.kind, BTreeSet::from(placement.piece.cells()));
        let is_elsewhere = drill.fault_at(place).is_some_and(|fault| fills(fault) != fills(last));
        let (wasted, is_first_try) = (last.finesse.wasted(), log.len() > drill.furthest && drill.fault.is_none());
        (drill.wasted_keys, drill.furthest) = (drill.wasted_keys + wasted, drill.furthest.max(log.len()));
        if is_elsewhere {
            queue.push_next(NoticeCommand::Toast(message!("blocks-drill-elsewhere")));
        } else if wasted > 0 {
            (drill.fault, drill.run) = (Some((last.clone(), place)), 0);
        } else {
            (drill.fault, drill.run) = (None, drill.run + u32::from(is_first_try));
            continue;
        }
        queue.push_next(Action::for_session(session, SessionCommand::Undo));
    }
}
