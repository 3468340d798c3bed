//! Trains the evaluation from nothing: self-play, a fit, and again with the better player.

use std::{fs, path::Path, time::Instant};

use quartet_core::{
    reversi::engine::{DISC, Limits, evaluation::Evaluation},
    rng::Rng,
};

use crate::{
    fit::Model,
    self_play::{Plan, Sample, play_games},
};

/// Games, depth, empty squares from which play is exact, λ, and how many rounds' games are fitted together.
///
/// Many shallow games teach more than a few deep ones. Even depths favour neither side.
const ROUNDS: [(usize, u8, u8, f32, usize); 9] = [
    (10_000, 1, 8, 1.0, 1),
    (20_000, 2, 10, 1.0, 1),
    (40_000, 2, 10, 1.0, 1),
    (60_000, 2, 12, 1.0, 1),
    (100_000, 2, 12, 0.97, 1),
    (200_000, 2, 14, 0.95, 2),
    (120_000, 4, 13, 0.93, 2),
    (150_000, 4, 14, 0.9, 3),
    (200_000, 4, 14, 0.9, 3),
];

pub fn train(out: &Path, percent: usize) -> anyhow::Result<()> {
    let (mut model, mut rng, began) = (Model::new(), Rng::new(0), Instant::now());
    let mut played: Vec<Vec<Sample>> = Vec::new();
    for (number, (games, depth, exact_from, lambda, memory)) in ROUNDS.into_iter().enumerate() {
        let evaluation = Evaluation::new(model.weights());
        let plan = Plan { games: games * percent / 100, limits: Limits::fixed(depth, exact_from), lambda };
        let fresh = play_games(&evaluation, &plan, number as u64);
        let miss =
            |sample: &Sample| f64::from(sample.discs - evaluation.of(sample.position) as f32 / DISC as f32).powi(2);
        let error = (fresh.iter().map(miss).sum::<f64>() / fresh.len() as f64).sqrt();
        played.push(fresh);
        played.drain(..played.len().saturating_sub(memory));

        let mut samples = played.concat();
        model.fit(&mut samples, 3, 0.003, &mut rng);
        let packed = model.weights().pack();
        fs::write(out, &packed)?;
        println!(
            "round {}: {error:.2} discs off on the new games, then fitted to {} positions; {} bytes, {:.0?}",
            number + 1,
            samples.len(),
            packed.len(),
            began.elapsed(),
        );
    }
    Ok(())
}
