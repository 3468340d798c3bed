//! The finesse drill: Practice in which a piece that took too many keys is taken back, until it is right.

use bevy::prelude::*;
use quartet_core::{Message, blocks::Placement};

use super::{
    Blocks,
    components::{Locked, Log, well_entity},
};
use crate::shell::{
    flow::{Command, Order, Queue},
    game::{Cause, Step, StepAppExt, StepSet},
};

pub fn plugin(app: &mut App) {
    app.add_step_systems(Blocks, check_piece.in_set(StepSet::Outcome));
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

/// Shows the fault that a drill begins with.
#[derive(Debug)]
pub struct Repeat(pub Placement);

impl Order for Repeat {
    fn carry_out(&self, world: &mut World) -> Result<(), Message> {
        if let Some(mut drill) = well_entity(world).and_then(|well| world.get_mut::<Drill>(well)) {
            drill.fault = Some((self.0.clone(), 0));
        }
        Ok(())
    }
}

fn check_piece(step: Res<Step<Blocks>>, well: Single<(&Log, &mut Drill), Changed<Locked>>, mut queue: ResMut<Queue>) {
    let (log, mut drill) = well.into_inner();
    // Only the player's own hard drop is judged.
    let Some(last) = log.last().filter(|_| matches!(step.cause, Cause::Input(_))) else {
        return;
    };
    if last.finesse.wasted() > 0 {
        *drill = Drill { fault: Some((last.clone(), log.len() - 1)), run: 0 };
        queue.commands.push_front(Command::Undo);
    } else if drill.fault.take().is_none() {
        drill.run += 1;
    }
}
