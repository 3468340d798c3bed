//! The shuffled boards that a measurement runs on.

use clap::value_parser;
use quartet_core::{fifteen::Board, rng::Rng};

#[derive(clap::Args)]
pub struct Shuffles {
    #[arg(value_parser = value_parser!(u8).range(2..=16))]
    width: u8,
    #[arg(value_parser = value_parser!(u8).range(2..=16))]
    height: u8,
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    pub boards: u32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Shuffles {
    pub fn deal(&self) -> impl Iterator<Item = Board> {
        let mut rng = Rng::new(self.seed);
        (0..self.boards).map(move |_| Board::shuffled_oblong(self.width, self.height, &mut rng))
    }
}
