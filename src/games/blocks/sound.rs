//! What it sounds like.

use bevy::prelude::*;

use super::{
    Blocks,
    components::{End, Ended, Locked},
};
use crate::shell::{
    game::{Cause, Step, StepAppExt, StepSet},
    sound::{Effect, Sounds},
};

pub fn plugin(app: &mut App) {
    app.add_step_systems(Blocks, sound.after(StepSet::Outcome));
}

fn sound(step: Res<Step<Blocks>>, well: Single<(Ref<Locked>, &Ended)>, mut sounds: ResMut<Sounds>) {
    let (locked, ended) = well.into_inner();
    if let Some(lock) = locked.0.as_ref().filter(|_| locked.is_changed()) {
        sounds.add([Effect::Lock].into_iter().chain((!lock.rows.is_empty()).then_some(Effect::Clear)));
    }
    if step.cause != Cause::Settle {
        sounds.add(ended.0.map(|end| if end == End::Finished { Effect::Win } else { Effect::Refuse }));
    }
}
