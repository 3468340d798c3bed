//! Solves Reversi.

use std::io;

use quartet_core::{
    Message, message, record,
    reversi::{
        Line, Ply, Position,
        engine::{Engine, Limits, Rating, Task},
    },
};
use serde_json::json;

use super::{Request, USUAL_TIME, each_position};
use crate::{
    cli::{
        output::{Answer, Output},
        translate,
    },
    common::locale::certainty,
};

const TABLE_KIBIBYTES: usize = 64 << 10;

pub fn run(request: &Request, output: &mut Output) -> io::Result<()> {
    let mut engine = Engine::new(request.threads, TABLE_KIBIBYTES);
    each_position(request, output, |text, output| {
        let limits = Limits::NONE.within(request.time.unwrap_or(USUAL_TIME));
        let answer = solve(read_position(text)?, limits, &mut engine, output);
        Ok(output.print(Ok(answer)))
    })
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
        certainty = certainty(exact),
        depth = best.map_or(0, |best| best.depth),
        nodes = nodes,
    );
    Answer {
        json: json!({"move": ply.to_string(), "score": score, "exact": exact, "nodes": nodes}),
        for_people: format!("{}\n{}", position.picture(), translate(&verdict)),
    }
}
