//! Fits the weights to labelled positions, by stochastic gradient descent on the squared error.

use std::array;

use quartet_core::{
    reversi::engine::evaluation::{ANCHORS, Weights, anchor_shares, weights_in},
    rng::Rng,
};

use crate::self_play::Sample;

/// A pattern that is good now is probably good a little sooner and later. So each step also moves the neighbouring
/// anchors, by this much less for each anchor between, and a rare pattern learns from the whole game.
const KINSHIP: f32 = 0.8;

pub struct Model(Vec<[f32; ANCHORS]>);

impl Model {
    pub fn new() -> Self {
        Self(vec![[0.0; ANCHORS]; Weights::count()])
    }

    pub fn weights(&self) -> Weights {
        Weights::from_discs(&self.0)
    }

    /// The step size falls evenly from `first_rate` to nothing.
    pub fn fit(&mut self, samples: &mut [Sample], epochs: usize, first_rate: f32, rng: &mut Rng) {
        let shares: Vec<_> = (0..=60).map(anchor_shares).collect();
        let spread = |shares: &[f32; ANCHORS]| -> [f32; ANCHORS] {
            array::from_fn(|to| (0..ANCHORS).map(|from| shares[from] * KINSHIP.powi(to.abs_diff(from) as i32)).sum())
        };
        let spreads: Vec<_> = shares.iter().map(spread).collect();
        let steps = epochs * samples.len();
        for epoch in 0..epochs {
            rng.shuffle(samples);
            for (number, sample) in samples.iter().enumerate() {
                let rate = first_rate * (1.0 - (epoch * samples.len() + number) as f32 / steps as f32);
                let (used, empties) = (weights_in(sample.position), sample.position.empties() as usize);
                let mut sums = [0.0; ANCHORS];
                for weight in used {
                    add(&mut sums, &self.0[weight as usize]);
                }
                let predicted: f32 = sums.iter().zip(shares[empties]).map(|(sum, share)| sum * share).sum();
                let step = spreads[empties].map(|part| part * rate * (sample.discs - predicted));
                for weight in used {
                    add(&mut self.0[weight as usize], &step);
                }
            }
        }
    }
}

fn add(sums: &mut [f32; ANCHORS], more: &[f32; ANCHORS]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}
