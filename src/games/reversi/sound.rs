//! What it sounds like.

use bevy::prelude::*;

use super::{Reversi, components::Board, opponent::Opponent};
use crate::shell::{
    game::{Step, StepAppExt, StepSet},
    sound::{Effect, Sounds},
};

pub fn plugin(app: &mut App) {
    app.add_step_systems(Reversi, sound.after(StepSet::Outcome));
}

fn sound(step: Res<Step<Reversi>>, board: Single<(&Board, &Opponent)>, mut sounds: ResMut<Sounds>) {
    let (board, opponent) = *board;
    let is_lost = opponent.side.is_some_and(|computer| board.position.margin(computer) >= 0);
    sounds.add_turn(&step, &[Effect::Place, Effect::Flip], !is_lost);
}
