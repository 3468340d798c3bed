//! Plays the effects that a frame's steps ask for, each once.

use std::time::Duration;

use bevy::{platform::collections::HashMap, prelude::*};

use super::preferences::{LOUDEST, Preferences};
use crate::platform::Speaker;

pub use quartet_core::sound::Effect;

/// Solve at full speed must not buzz.
const LEAST_GAP: Duration = Duration::from_millis(35);

pub fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_systems(First, |mut sounds: ResMut<Sounds>| sounds.0.clear())
        .add_systems(PostUpdate, play.run_if(resource_exists::<Speaker>));
}

/// What this frame has asked for.
#[derive(Resource, Default)]
pub struct Sounds(pub Vec<Effect>);

impl Sounds {
    pub fn add(&mut self, effects: impl IntoIterator<Item = Effect>) {
        for effect in effects {
            if !self.0.contains(&effect) {
                self.0.push(effect);
            }
        }
    }
}

fn play(
    sounds: Res<Sounds>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut began: Local<HashMap<Effect, Duration>>,
    mut speaker: ResMut<Speaker>,
) {
    for &effect in sounds.0.iter().filter(|_| preferences.sound) {
        if began.get(&effect).is_none_or(|&began| time.elapsed() - began >= LEAST_GAP) {
            began.insert(effect, time.elapsed());
            // The ear hears a squared scale as even steps.
            speaker.play(effect, (f32::from(preferences.volume) / f32::from(LOUDEST)).powi(2));
        }
    }
}
