//! The rules, as fixed-step systems. What differs between modes comes from `Config`.

mod dealing;
mod locking;
mod steering;

use bevy::prelude::*;

use super::Blocks;
use crate::session::step::{StepAppExt, StepSet};

pub fn plugin(app: &mut App) {
    app.add_step_systems::<Blocks, _>((
        steering::read_keys.in_set(StepSet::Input),
        steering::fall.in_set(StepSet::Gravity),
        steering::move_piece.in_set(StepSet::Collision),
        (locking::lock_and_clear, dealing::deal).chain().in_set(StepSet::Resolve),
        locking::check_end.in_set(StepSet::Outcome),
    ));
}
