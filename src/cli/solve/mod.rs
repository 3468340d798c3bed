//! `quartet solve`.

mod fifteen;
mod hanoi;
mod reversi;

use std::{io, process::ExitCode, time::Duration};

use quartet_core::{Message, message};

use super::{input::Lines, output::Output};
use crate::{
    common::{locale::certainty, screen::GameId},
    games::{fifteen::Fifteen, hanoi::Hanoi, reversi::Reversi},
    session::rules::GameRules,
};

pub use self::{hanoi::HanoiOptions, reversi::ReversiOptions};

const USUAL_TIME: Duration = Duration::from_secs(300);

pub struct Request {
    pub game: GameId,
    /// Without one, each line of standard input is a position.
    pub position: Option<String>,
    pub threads: usize,
    pub time: Option<Duration>,
    pub hanoi: HanoiOptions,
    pub reversi: ReversiOptions,
}

pub fn run(request: Request, json: bool) -> ExitCode {
    Output::run(json, |output| match request.game {
        Reversi::ID => reversi::run(&request, output),
        Fifteen::ID => fifteen::run(&request, output),
        Hanoi::ID => hanoi::run(&request, output),
        game => output.print(Err(message!("cli-no-solver", game = game))),
    })
}

/// Standard input's lines, each with its number. Some files end theirs with a carriage return alone.
fn numbered_lines() -> impl Iterator<Item = (usize, Result<String, Message>)> {
    let split = |line: Result<String, Message>| match line {
        Ok(line) => line.trim_end_matches(['\r', '\n']).split('\r').map(|part| Ok(part.into())).collect(),
        Err(cause) => vec![Err(cause)],
    };
    (1..).zip(Lines::of_standard_input().flat_map(split))
}

fn is_remark(line: &str) -> bool {
    let is_table_heading = line.contains('\t') && line.split('\t').any(|cell| cell.trim() == "position");
    is_table_heading || line.trim_start().chars().next().is_none_or(|first| "#%".contains(first))
}

/// Answers the position that was given or else each line. `answer` prints, unless it refuses.
fn each_position(
    request: &Request,
    output: &mut Output,
    mut answer: impl FnMut(&str, &mut Output) -> Result<io::Result<()>, Message>,
) -> io::Result<()> {
    if let Some(text) = &request.position {
        return answer(text, output).unwrap_or_else(|cause| output.print(Err(cause)));
    }
    let mut lines = numbered_lines().filter(|(_, line)| !line.as_deref().is_ok_and(is_remark)).peekable();
    if lines.peek().is_none() {
        return output.print(Err(message!("cli-no-position")));
    }
    lines.try_for_each(|(number, line)| {
        let outcome = line.and_then(|line| answer(line.trim_end(), output));
        outcome.unwrap_or_else(|cause| output.print(Err(message!("cli-line-refused", line = number, cause = cause))))
    })
}

fn verdict(length: u64, is_optimal: bool) -> Message {
    message!("cli-solution", moves = length, certainty = certainty(is_optimal))
}
