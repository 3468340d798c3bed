//! The sound device, on a thread of its own.

use std::{iter, sync::mpsc, thread, time::Duration};

use bevy::prelude::*;
use quartet_core::sound::{Effect, SAMPLE_RATE};
use rodio::{OutputStream, Source, buffer::SamplesBuffer};

/// An open device mixes silence all the time, so it is closed after this long without a sound.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

#[derive(Resource)]
pub struct Speaker(mpsc::Sender<(Effect, f32)>);

impl Default for Speaker {
    fn default() -> Self {
        let (sender, sounds) = mpsc::channel::<(Effect, f32)>();
        thread::spawn(move || {
            while let Ok(first) = sounds.recv() {
                let device = OutputStream::try_default();
                let later = iter::from_fn(|| sounds.recv_timeout(LONGEST_SILENCE).ok());
                for (effect, loudness) in iter::once(first).chain(later) {
                    if let Ok((_, mixer)) = &device {
                        mixer.play_raw(SamplesBuffer::new(1, SAMPLE_RATE, effect.samples()).amplify(loudness)).ok();
                    }
                }
            }
        });
        Self(sender)
    }
}

impl Speaker {
    pub fn play(&mut self, effect: Effect, loudness: f32) {
        self.0.send((effect, loudness)).ok();
    }
}
