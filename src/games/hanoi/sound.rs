//! What it sounds like.

use bevy::prelude::*;

use super::Hanoi;
use crate::shell::{
    game::{Step, StepAppExt, StepSet},
    sound::{Effect, Sounds},
};

pub fn plugin(app: &mut App) {
    app.add_step_systems(Hanoi, sound.after(StepSet::Outcome));
}

fn sound(step: Res<Step<Hanoi>>, mut sounds: ResMut<Sounds>) {
    sounds.add_turn(&step, &[Effect::Place], true);
}
