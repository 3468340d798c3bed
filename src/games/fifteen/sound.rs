//! What it sounds like.

use bevy::prelude::*;

use super::Fifteen;
use crate::shell::{
    game::{Step, StepAppExt, StepSet},
    sound::{Effect, Sounds},
};

pub fn plugin(app: &mut App) {
    app.add_step_systems(Fifteen, sound.after(StepSet::Outcome));
}

fn sound(step: Res<Step<Fifteen>>, mut sounds: ResMut<Sounds>) {
    sounds.add_turn(&step, &[Effect::Slide], true);
}
