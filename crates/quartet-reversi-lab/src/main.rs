//! `cargo reversi`: trains and measures the Reversi engine. Internal to the project.

mod book;
mod endgames;
mod errors;
mod fit;
mod ladder;
mod parallel;
mod self_play;
mod stopping;
mod train;

use std::path::PathBuf;

use clap::Parser;
use quartet_core::reversi::engine::Engine;

/// Train and measure the Reversi engine
#[derive(Parser)]
enum Command {
    /// Train the evaluation from nothing, by self-play
    Train {
        #[arg(long, default_value = "assets/reversi/weights.bin")]
        out: PathBuf,
        /// Play only this share of the games
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
        percent: u16,
    },
    /// Grow the opening book from nothing
    Book {
        #[arg(long, default_value = "assets/reversi/book.bin")]
        out: PathBuf,
        /// How many positions get a score for every move
        #[arg(long, default_value_t = 14_000)]
        size: usize,
    },
    /// Measure the evaluation's error on new games
    Errors {
        #[arg(long, default_value_t = 400)]
        games: usize,
    },
    /// Play each level against the one below, and level 1 against a random mover
    Levels {
        #[arg(long, default_value_t = 200)]
        games: usize,
        #[arg(default_values_t = 1..=10, value_parser = clap::value_parser!(u8).range(1..=10))]
        levels: Vec<u8>,
    },
    /// Cancel searches at random moments, and time how long they take to stop
    Stopping {
        #[arg(long, default_value_t = 1)]
        threads: usize,
    },
    /// Solve endgames from a table of number, position, empties, score and best moves
    Endgames {
        file: PathBuf,
        first: u32,
        last: u32,
        #[arg(long, default_value_t = 1)]
        threads: usize,
        /// Leave the vector instructions unused
        #[arg(long)]
        plain: bool,
    },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train { out, percent } => train::train(&out, percent.into())?,
        Command::Book { out, size } => book::build(&out, size)?,
        Command::Errors { games } => errors::report(games),
        Command::Levels { games, levels } => levels.into_iter().for_each(|level| ladder::report(level, games)),
        Command::Stopping { threads } => stopping::report(threads),
        Command::Endgames { file, first, last, threads, plain } => {
            let engine = Engine::new(threads, 64 << 10);
            endgames::solve_all(&file, first..=last, if plain { engine.without_vectors() } else { engine })?;
        }
    }
    Ok(())
}
