//! Plays the effects that a frame's steps ask for, each once.

use std::{sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, Source, Volume},
    platform::collections::HashMap,
    prelude::*,
};
pub use quartet_core::sound::Effect;
use quartet_core::sound::SAMPLE_RATE;

use super::{
    game::{Game, Step},
    settings::Settings,
};

pub const VOLUME: &str = "sound.volume";
pub const IS_ON: &str = "sound.on";
/// Solve at full speed must not buzz.
const LEAST_GAP: Duration = Duration::from_millis(35);
/// Without a sound device nothing ever ends, so nothing would be cleared away.
const LONGEST: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.init_resource::<Sounds>().add_systems(First, |mut sounds: ResMut<Sounds>| sounds.0.clear());
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Samples>().add_systems(Update, play);
    }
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

#[derive(Asset, TypePath, Clone)]
struct Samples {
    all: Arc<[f32]>,
    played: usize,
}

#[derive(Component)]
struct Began(Duration);

fn play(
    (sounds, settings, time): (Res<Sounds>, Res<Settings>, Res<Time<Real>>),
    playing: Query<(Entity, &AudioPlayer<Samples>, &Began)>,
    mut made: Local<HashMap<Effect, Handle<Samples>>>,
    mut assets: ResMut<Assets<Samples>>,
    mut commands: Commands,
) {
    let age = |began: &Began| time.elapsed() - began.0;
    for (entity, ..) in playing.iter().filter(|(.., began)| age(began) > LONGEST) {
        commands.entity(entity).despawn();
    }
    for &effect in sounds.0.iter().filter(|_| is_on(&settings)) {
        let samples =
            made.entry(effect).or_insert_with(|| assets.add(Samples { all: effect.samples().into(), played: 0 }));
        if !playing.iter().any(|(_, player, began)| player.0 == *samples && age(began) < LEAST_GAP) {
            // The ear hears a squared scale as even steps.
            let loudness = Volume::Linear((f32::from(volume(&settings)) / 10.0).powi(2));
            commands.spawn((
                AudioPlayer(samples.clone()),
                PlaybackSettings::ONCE.with_volume(loudness),
                Began(time.elapsed()),
            ));
        }
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.all.get(self.played - 1).copied()
    }
}

impl Source for Samples {
    fn current_frame_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> u16 {
        1
    }

    fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Samples {
    type DecoderItem = f32;
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}
