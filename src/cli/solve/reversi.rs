//! Solves Reversi.

use std::io;

use clap::Args;
use quartet_core::{
    message,
    reversi::{
        Ply, Position,
        analysis::expected_line,
        engine::{Engine, Limits, Rating, Task},
        variations::write_path,
    },
};
use serde_json::json;

use super::{Request, USUAL_TIME, each_position};
use crate::{
    cli::{
        input::read_position,
        output::{Answer, Output},
        translate,
    },
    common::locale::certainty,
};

const TABLE_KIBIBYTES: usize = 64 << 10;

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct ReversiOptions {
    #[arg(long, help = translate(&message!("cli-line")))]
    line: bool,
    #[arg(long, help = translate(&message!("cli-all")))]
    all: bool,
}

pub fn run(request: &Request, output: &mut Output) -> io::Result<()> {
    let mut engine = Engine::new(request.threads, TABLE_KIBIBYTES);
    each_position(request, output, |text, output| {
        let limits = Limits::NONE.within(request.time.unwrap_or(USUAL_TIME));
        let answer = solve(read_position(text)?, limits, request.reversi, &mut engine, output);
        Ok(output.print(Ok(answer)))
    })
}

fn solve(position: Position, limits: Limits, options: ReversiOptions, engine: &mut Engine, output: &Output) -> Answer {
    let nodes_before = engine.nodes();
    let must_pass = position.legal_moves().is_empty();
    let describe = |best: Option<Rating>| match best {
        Some(best) if must_pass => (Ply::Pass, -best.discs(), best.exact),
        Some(best) => (Ply::Place(best.square), best.discs(), best.exact),
        None => (Ply::Pass, position.margin(position.to_move()), true),
    };
    let report = |best, done| {
        let (ply, score, _) = describe(Some(best));
        output.working_on(format!("{ply} {score:+}"));
        output.progress(done);
    };
    let task = Task::new(position.past_forced_pass(), limits);
    let ratings = match options.all {
        true => engine.rate_moves(task, |_| true, |ratings, done| report(ratings[0], done)),
        false => Vec::from_iter(engine.best_move(task, report)),
    };
    // The best is proved only when every rival is.
    let best = ratings.first().map(|&best| Rating { exact: ratings.iter().all(|rating| rating.exact), ..best });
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
    let mut answer = Answer {
        json: json!({"move": ply.to_string(), "score": score, "exact": exact, "nodes": nodes}),
        for_people: format!("{}\n{}", position.picture(), translate(&verdict)),
    };
    if options.line {
        let line = write_path(&best.map(|best| expected_line(engine, task, best)).unwrap_or_default());
        answer.for_people += &format!("\n{line}");
        answer.json["line"] = line.into();
    }
    if options.all {
        let moves = ratings.iter().take(if must_pass { 1 } else { usize::MAX }).map(|&rating| describe(Some(rating)));
        answer.for_people.extend(moves.clone().map(|(ply, score, _)| format!("\n{ply} {score:+}")));
        answer.json["moves"] =
            moves.map(|(ply, score, exact)| json!({"move": ply.to_string(), "score": score, "exact": exact})).collect();
    }
    answer
}
