//! `cargo fifteen`: measures the Fifteen solver. Internal to the project.

mod korf;
mod meter;
mod random;
mod review;
mod runner;
mod shuffles;
mod stopping;

use std::path::PathBuf;

use anyhow::anyhow;
use clap::{Parser, Subcommand};
use quartet_core::fifteen::solver::cache_tables_in;

use crate::shuffles::Shuffles;

/// Measure the Fifteen solver
#[derive(Parser)]
struct Options {
    /// Allow the large tables, and keep them in this folder. Without it the solver works as in a browser
    #[arg(long, global = true)]
    cache: Option<PathBuf>,
    #[arg(long, global = true, default_value_t = 1)]
    threads: usize,
    #[arg(long, global = true)]
    limit_ms: Option<u32>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve a table of number, board and fewest moves twice: from a cold start, and with the tables ready
    Korf {
        file: PathBuf,
        /// Also time this program's `solve` on the same boards
        #[arg(long)]
        slidy: Option<PathBuf>,
    },
    /// Solve one board, and show when each shorter solution came
    Board { board: String },
    /// Solve shuffled boards, and compare the lengths with the tiles' distances from home
    Random(Shuffles),
    /// Review shuffled boards as the row-by-row method plays them, and time that method's steps
    Review {
        #[command(flatten)]
        shuffles: Shuffles,
        /// Make this many random moves first
        #[arg(long, default_value_t = 0)]
        wander: usize,
    },
    /// Cancel searches at random moments, and time how long they take to stop
    Stopping(Shuffles),
}

fn main() -> anyhow::Result<()> {
    let Options { cache, threads, limit_ms, command } = Options::parse();
    cache.into_iter().for_each(cache_tables_in);
    let runner = runner::Runner { threads, limit_ms };
    match command {
        Command::Korf { file, slidy } => korf::report(&file, slidy.as_deref(), runner)?,
        Command::Board { board } => runner.follow(&board.parse().map_err(|cause| anyhow!("{cause:?}"))?),
        Command::Random(shuffles) => random::report(&shuffles, runner),
        Command::Review { shuffles, wander } => review::report(&shuffles, wander, runner),
        Command::Stopping(shuffles) => stopping::report(&shuffles, runner),
    }
    if let Some(megabytes) = meter::peak_megabytes() {
        println!("peak memory {megabytes:.0} MB");
    }
    Ok(())
}
