//! Web Audio, through `web/page/sound.js`.

use bevy::{platform::collections::HashMap, prelude::*};
use quartet_core::sound::{Effect, SAMPLE_RATE};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn play(samples: &[f32], sample_rate: u32, loudness: f32);
}

#[derive(Resource, Default)]
pub struct Speaker(HashMap<Effect, Vec<f32>>);

impl Speaker {
    pub fn play(&mut self, effect: Effect, loudness: f32) {
        play(self.0.entry(effect).or_insert_with(|| effect.samples()), SAMPLE_RATE, loudness);
    }
}
