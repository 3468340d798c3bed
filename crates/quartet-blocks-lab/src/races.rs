//! Dig, Sprint, and cleaning up after a beginner.

use std::ops::Range;

use quartet_core::{
    blocks::{Mode, bot::plan},
    rng::Rng,
};

use crate::{
    game::{Game, holes, new_game, plans},
    times::Times,
};

const MESS_HEIGHT: i32 = 16;
const MOST_PIECES: u32 = 1000;

pub fn report(seeds: Range<u64>, nodes: usize) {
    let race = |name, start: fn(u64) -> Game, is_done: fn(&Game) -> bool| {
        let (mut times, mut soft_drops, mut failures) = (Times::default(), 0, 0);
        for mut game in seeds.clone().map(start) {
            while !is_done(&game) && !game.has_topped_out && game.pieces < MOST_PIECES {
                game.play(times.measure(|| plan(&game.outlook, nodes)).expect("the piece fits"));
            }
            soft_drops += game.soft_drops;
            failures += u32::from(!is_done(&game));
        }
        let [pieces, soft_drops] =
            [times.calls() as f64, soft_drops.into()].map(|sum| sum / seeds.clone().count() as f64);
        println!("{name}: {pieces:.1} pieces and {soft_drops:.1} soft drops a game, {failures} failures; {times}");
    };
    race("Dig, 100 rows", |seed| new_game(Mode::Dig, seed), |game| game.garbage.left() == 0);
    race("Sprint, 40 lines", |seed| new_game(Mode::Sprint, seed), |game| game.lines >= 40);
    race("From a mess to no holes", messy_game, |game| holes(&game.outlook.terrain) == 0);
}

/// A Marathon in which each piece was put at the lowest of three random places, until the stack was tall.
fn messy_game(seed: u64) -> Game {
    let (mut game, mut rng) = (new_game(Mode::Marathon, seed), Rng::new(seed));
    while game.outlook.terrain.top() < MESS_HEIGHT {
        let plans = plans(&game);
        let tried = [(); 3].map(|()| plans[rng.below(plans.len())]);
        game.play(tried.into_iter().min_by_key(|plan| plan.piece.lowest_row()).expect("three were tried"));
    }
    game.soft_drops = 0;
    game
}
