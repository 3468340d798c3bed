//! The command line.

mod open;
mod replay;
mod window;

use std::{
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{
    Parser, Subcommand,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use quartet_core::{Message, message};

use crate::{
    games,
    shell::{
        flow::Command,
        game::{Choice, GameId, GameKind},
        platform::{Arrival, read_file, read_limited},
        strings::words,
    },
};

#[derive(Parser)]
#[command(name = "quartet", version, about = words(&message!("cli-about")))]
struct Arguments {
    #[command(subcommand)]
    verb: Option<Verb>,
}

#[derive(Subcommand)]
enum Verb {
    #[command(about = words(&message!("cli-play")))]
    Play {
        #[arg(value_parser = game_names(), ignore_case = true, help = words(&message!("cli-play-game")))]
        game: GameId,
        #[arg(long, help = words(&message!("cli-play-classic")))]
        classic: bool,
    },
    #[command(about = words(&message!("cli-open")))]
    Open {
        #[arg(help = words(&message!("cli-file")))]
        file: PathBuf,
    },
    #[command(about = words(&message!("cli-replay")))]
    Replay {
        #[arg(default_value = "-", help = words(&message!("cli-file")))]
        file: PathBuf,
        #[arg(long, help = words(&message!("cli-json")))]
        json: bool,
    },
}

fn game_names() -> impl TypedValueParser<Value = GameId> {
    let names = games::ALL.iter().map(|kind| PossibleValue::new(kind.id).aliases(kind.aliases));
    PossibleValuesParser::new(names).map(|name| GameKind::named(games::ALL, &name).expect("a listed name").id)
}

pub fn run() -> ExitCode {
    match Arguments::parse().verb {
        None => window::run(Command::Menu),
        Some(Verb::Play { game, classic: false }) => window::run(Command::Enter(game)),
        Some(Verb::Play { game, classic: true }) => window::run(Command::Start(game, Choice::Classic)),
        Some(Verb::Open { file }) => open::run(&file),
        Some(Verb::Replay { file, json }) => replay::run(&file, json),
    }
}

/// A file, or standard input for `-`.
fn read_input(file: &Path) -> Arrival {
    if file != Path::new("-") {
        return read_file(file);
    }
    read_limited(io::stdin()).map_err(|error| message!("file-unreadable", file = "-", cause = error.to_string()))
}

fn complain(problem: &Message) -> ExitCode {
    eprintln!("quartet: {}", words(problem));
    ExitCode::FAILURE
}
