//! Practice from any position: one that is painted, or one taken from a game.

use bevy::prelude::*;
use quartet_core::{
    Message,
    blocks::{Dealer, Mode, Rules, Setup},
    message,
    record::{Record, flags},
};

use super::{
    Blocks,
    components::{Sight, falling_piece},
    drill::Drill,
    settings::HandlingSettings,
};
use crate::session::rules::GameRules;

/// Practice from what a well shows, with the same pieces to come. The falling piece starts again at the top.
pub fn present_position(world: &World, session: Entity) -> Setup {
    let falling = falling_piece(world, session).map(|(_, falling)| falling.piece.kind);
    let sight = world.entity(session).components::<Sight>();
    let (queue, skip) = sight.dealer.0.remainder();
    Setup {
        queue: falling.iter().chain(queue).copied().collect(),
        skip,
        stack: sight.well.0.in_well_of(Rules::MODERN.height),
        hold: sight.hold.kind,
        streak: sight.combo.0,
        ..Setup::new(Mode::Practice, sight.config.seed)
    }
}

pub fn practice_record(world: &World, setup: Setup, is_drill: bool) -> Record {
    let setup = Setup { handling: world.resource::<HandlingSettings>().0, ..setup };
    Record { meta: flags(is_drill.then_some(Drill::META_KEY)), ..Record::unplayed(Blocks::ID, &setup) }
}

/// Refuses a position in which there would be nothing to do.
pub fn check_playable(setup: &Setup) -> Result<(), Message> {
    let (terrain, first) = (setup.stack.terrain(), Dealer::new(setup).deal());
    if terrain.full_rows() != 0 {
        return Err(message!("blocks-draft-full-row"));
    }
    terrain.fits(Rules::MODERN.start(terrain, first, None)).then_some(()).ok_or(message!("blocks-draft-no-room"))
}
