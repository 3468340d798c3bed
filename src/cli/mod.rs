//! The command line.

mod arguments;
mod gtp;
mod input;
mod manual;
mod open;
mod output;
mod replay;
mod review;
mod solve;
mod window;

use std::{env, io, path::Path, process::ExitCode, time::Duration};

use clap::{CommandFactory, Parser, error::ErrorKind};
use quartet_core::{Message, fifteen::solver::cache_tables_in, message};

use self::arguments::{Arguments, Verb, shield_position};
use crate::{
    games::hanoi::Hanoi,
    shell::{
        flow::Command,
        game::{Choice, Game},
        platform::{Arrival, data_folder, read_file, read_limited, system_language},
        preferences::speak,
        strings::words,
    },
};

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
        Some(Verb::Completions { shell }) => manual::print_completions(shell),
        Some(Verb::Manual { folder }) => manual::write_pages(&folder),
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
