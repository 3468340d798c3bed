//! The command line.

mod gtp;
mod input;
mod open;
mod output;
mod replay;
mod review;
mod solve;
mod window;

use std::{
    env,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use clap::{
    Args, CommandFactory, Parser, Subcommand,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
    value_parser,
};
use quartet_core::{Message, fifteen::solver::cache_tables_in, message, reversi::Level};

use crate::{
    games::{self, hanoi::Hanoi},
    shell::{
        flow::Command,
        game::{Choice, Game, GameId, GameKind},
        platform::{Arrival, cores, data_folder, read_file, read_limited, system_language},
        preferences::speak,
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
    #[command(about = words(&message!("cli-solve")))]
    Solve {
        #[arg(value_parser = game_names(), ignore_case = true, help = words(&message!("cli-solve-game")))]
        game: GameId,
        // Without quotes, a position arrives in several pieces.
        #[arg(help = words(&message!("cli-position")))]
        position: Vec<String>,
        #[arg(long, value_parser = value_parser!(u32).range(1..), help = words(&message!("cli-seconds")))]
        seconds: Option<u32>,
        #[command(flatten)]
        hanoi: solve::HanoiOptions,
        #[command(flatten)]
        threads: Threads,
        #[arg(long, help = words(&message!("cli-json")))]
        json: bool,
    },
    #[command(about = words(&message!("cli-review")))]
    Review {
        #[arg(default_value = "-", help = words(&message!("cli-file")))]
        file: PathBuf,
        #[command(flatten)]
        threads: Threads,
        #[arg(long, help = words(&message!("cli-json")))]
        json: bool,
    },
    #[command(about = words(&message!("cli-gtp")))]
    Gtp {
        #[arg(long, default_value = "10", value_parser = value_parser!(u8).try_map(Level::try_from), help = words(&message!("cli-level")))]
        level: Level,
        #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..), help = words(&message!("cli-move-ms")))]
        move_ms: Option<u32>,
        #[command(flatten)]
        threads: Threads,
    },
}

#[derive(Args)]
struct Threads {
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), help = words(&message!("cli-threads")))]
    threads: Option<u32>,
}

impl Threads {
    /// More threads than cores would only wait for each other.
    fn count(&self) -> usize {
        self.threads.map_or(cores(), |most| cores().min(most as usize))
    }
}

/// A position often starts with dashes, which would make it an option. A space in front of it keeps it a value.
fn shield_position(argument: OsString) -> OsString {
    let is_board = |text: &&str| {
        let has_squares = text.matches(['-', 'X', 'O', 'x', 'o', '*']).count() >= 8 && !text.starts_with("--goal");
        text.strip_prefix('-')
            .is_some_and(|rest| has_squares || rest.starts_with(|c: char| c != '-' && !c.is_alphabetic()))
    };
    argument.to_str().filter(is_board).map_or_else(|| argument.clone(), |board| format!(" {board}").into())
}

fn game_names() -> impl TypedValueParser<Value = GameId> {
    let names = games::ALL.iter().map(|kind| PossibleValue::new(kind.id).aliases(kind.aliases));
    PossibleValuesParser::new(names).map(|name| GameKind::named(games::ALL, &name).expect("a listed name").id)
}

pub fn run() -> ExitCode {
    speak(system_language());
    cache_tables_in(data_folder().join("tables"));
    let is_solving = env::args_os().nth(1).is_some_and(|verb| verb == "solve");
    let arguments = env::args_os().map(|argument| if is_solving { shield_position(argument) } else { argument });
    match Arguments::parse_from(arguments).verb {
        None => window::run(vec![Command::Menu]),
        Some(Verb::Play { game, classic: false }) => window::run(vec![Command::Enter(game)]),
        Some(Verb::Play { game, classic: true }) => window::run(vec![Command::Start(game, Choice::Classic)]),
        Some(Verb::Open { file }) => open::run(&file),
        Some(Verb::Replay { file, json }) => replay::run(&file, json),
        Some(Verb::Solve { game, position, seconds, hanoi, threads, json }) => {
            if game != Hanoi::ID && hanoi != Default::default() {
                Arguments::command().error(ErrorKind::ArgumentConflict, words(&message!("cli-only-hanoi"))).exit();
            }
            let position = (!position.is_empty() && position != ["-"]).then(|| position.join(" "));
            let time = seconds.map(|seconds| Duration::from_secs(seconds.into()));
            solve::run(solve::Request { game, position, threads: threads.count(), time, hanoi }, json)
        }
        Some(Verb::Review { file, threads, json }) => review::run(&file, threads.count(), json),
        Some(Verb::Gtp { level, move_ms, threads }) => {
            gtp::run(level, move_ms.map(|ms| Duration::from_millis(ms.into())), threads.count())
        }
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
