//! Plays the effects that a frame's steps ask for, each once.

use std::time::Duration;

use bevy::{platform::collections::HashMap, prelude::*};
pub use quartet_core::sound::Effect;

use super::{
    game::{Game, Step},
    platform::Speaker,
    settings::Settings,
};

pub const VOLUME: &str = "sound.volume";
pub const IS_ON: &str = "sound.on";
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

    /// For a step of a turn-based game. `is_won` says what an ending would be.
    pub fn add_turn<G: Game>(&mut self, step: &Step<G>, of_move: &[Effect], is_won: bool) {
        if !step.played.is_empty() {
            self.add(of_move.iter().copied().chain((step.over && is_won).then_some(Effect::Win)));
        }
        self.add(step.refusal.is_some().then_some(Effect::Refuse));
    }
}

/// From 0 to 10.
pub fn volume(settings: &Settings) -> u8 {
    settings.get_if(VOLUME, |&volume| volume <= 10).unwrap_or(7)
}

pub fn is_on(settings: &Settings) -> bool {
    settings.get(IS_ON).unwrap_or(true)
}

fn play(
    (sounds, settings, time): (Res<Sounds>, Res<Settings>, Res<Time<Real>>),
    mut began: Local<HashMap<Effect, Duration>>,
    mut speaker: ResMut<Speaker>,
) {
    for &effect in sounds.0.iter().filter(|_| is_on(&settings)) {
        if began.get(&effect).is_none_or(|&began| time.elapsed() - began >= LEAST_GAP) {
            began.insert(effect, time.elapsed());
            // The ear hears a squared scale as even steps.
            speaker.play(effect, (f32::from(volume(&settings)) / 10.0).powi(2));
        }
    }
}
