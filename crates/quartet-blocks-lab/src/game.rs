//! The games that are measured.

pub use quartet_core::blocks::bot::Simulation as Game;
use quartet_core::blocks::{
    Mode, Setup, Terrain,
    bot::{Plan, each_place},
};

const DIG_ROWS: u32 = 100;

pub fn new_game(mode: Mode, seed: u64) -> Game {
    Game::new(&Setup { goal: Some(DIG_ROWS), ..Setup::new(mode, seed) })
}

/// Every placement without a hold.
pub fn plans(game: &Game) -> Vec<Plan> {
    let mut plans = Vec::new();
    each_place(&game.outlook.terrain, game.outlook.piece, |piece, spin| plans.push(Plan { holds: false, piece, spin }));
    plans
}

pub fn holes(terrain: &Terrain) -> u32 {
    terrain.columns().iter().map(|column| column.count_zeros() - column.leading_zeros()).sum()
}
