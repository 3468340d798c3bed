//! `quartet solve`.

use std::{process::ExitCode, time::Duration};

use quartet_core::{
    Message, message, record,
    reversi::{
        Line, Ply, Position,
        engine::{Engine, Limits, Rating, Task},
    },
};
use serde_json::json;

use super::{
    input::Lines,
    output::{Answer, Output},
};
use crate::{
    games::reversi::Reversi,
    shell::{
        game::{Game, GameId},
        strings::words,
    },
};

const TABLE_KIBIBYTES: usize = 64 << 10;

pub struct Request {
    pub game: GameId,
    /// Without one, each line of standard input is a position.
    pub position: Option<String>,
    pub threads: usize,
    pub time: Duration,
}

pub fn run(request: Request, json: bool) -> ExitCode {
    Output::run(json, |output| {
        if request.game != Reversi::ID {
            return output.print(Err(message!("cli-no-solver", game = request.game)));
        }
        let mut engine = Engine::new(request.threads, TABLE_KIBIBYTES);
        let mut answer =
            |position, output: &Output| solve(position, Limits::NONE.within(request.time), &mut engine, output);
        if let Some(text) = request.position.filter(|text| text != "-") {
            return output.print(read_position(&text).map(|position| answer(position, output)));
        }
        let mut lines = Lines::of_standard_input()
            .flat_map(split_at_returns)
            .enumerate()
            .filter(|(_, line)| !is_remark(line))
            .peekable();
        if lines.peek().is_none() {
            return output.print(Err(message!("cli-no-position")));
        }
        for (index, line) in lines {
            let outcome = line.and_then(|line| read_position(&line)).map(|position| answer(position, output));
            output.print(outcome.map_err(|cause| message!("cli-line-refused", line = index + 1, cause = cause)))?;
        }
        Ok(())
    })
}

/// Some files end their lines with a carriage return alone.
fn split_at_returns(line: Result<String, Message>) -> Vec<Result<String, Message>> {
    line.map_or_else(|cause| vec![Err(cause)], |line| line.trim_end().split('\r').map(|part| Ok(part.into())).collect())
}

fn is_remark(line: &Result<String, Message>) -> bool {
    let is_table_heading = |line: &str| line.contains('\t') && line.split('\t').any(|cell| cell.trim() == "position");
    let is_blank_or_comment = |line: &str| line.trim_start().chars().next().is_none_or(|first| "#%".contains(first));
    line.as_ref().is_ok_and(|line| is_blank_or_comment(line) || is_table_heading(line))
}

/// A position, or the end of a game's moves.
fn read_position(text: &str) -> Result<Position, Message> {
    text.parse().or_else(|not_a_position| {
        let mut entries = record::read(text.as_bytes()).map_err(|_| not_a_position)?;
        match (entries.next(), entries.next()) {
            (Some(entry), None) => Line::of(&entry.record?).map(|(_, end)| end),
            _ => Err(message!("cli-one-position")),
        }
    })
}

fn solve(position: Position, limits: Limits, engine: &mut Engine, output: &Output) -> Answer {
    let nodes_before = engine.nodes();
    let must_pass = position.legal_moves().is_empty();
    let describe = |best: Option<Rating>| match best {
        Some(best) if must_pass => (Ply::Pass, -best.discs(), best.exact),
        Some(best) => (Ply::Place(best.square), best.discs(), best.exact),
        None => (Ply::Pass, position.margin(position.to_move()), true),
    };
    let best = engine.best_move(Task::new(position.past_forced_pass(), limits), |best, done| {
        let (ply, score, _) = describe(Some(best));
        output.working_on(format!("{ply} {score:+}"));
        output.progress(done);
    });
    let ((ply, score, exact), nodes) = (describe(best), engine.nodes() - nodes_before);
    let verdict = message!(
        "cli-solved",
        side = position.to_move().key(),
        ply = ply.to_string(),
        score = format!("{score:+}"),
        certainty = if exact { "exact" } else { "estimate" },
        depth = best.map_or(0, |best| best.depth),
        nodes = nodes,
    );
    Answer {
        json: json!({"move": ply.to_string(), "score": score, "exact": exact, "nodes": nodes}),
        for_people: format!("{}\n{}", position.picture(), words(&verdict)),
    }
}
