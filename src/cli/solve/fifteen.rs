//! Solves the Fifteen puzzle.

use std::{io, sync::atomic::AtomicBool};

use quartet_core::{
    fifteen::{
        Board, Solution, Solve,
        paste::{Pasted, Splitter, read_position, split_positions},
        solver::MOST_CELLS,
    },
    job::{Job, JobContext},
    message,
};
use serde_json::json;

use super::{Request, USUAL_TIME, numbered_lines, verdict};
use crate::{
    cli::{
        output::{Answer, Output},
        translate,
    },
    games::fifteen::rules::picture_of,
};

/// A position may be a grid over several lines.
pub fn run(request: &Request, output: &mut Output) -> io::Result<()> {
    if let Some(text) = &request.position {
        let warnings = split_positions(text.clone()).next().map(|pasted| pasted.warnings).unwrap_or_default();
        let outcome = read_position(text).map(|board| solve(board, request, output));
        return output.print_with_warnings(outcome, warnings, |cause| cause);
    }
    let mut count = 0;
    let mut answer = |Pasted { line, board, warnings, .. }: Pasted, output: &mut Output| {
        count += 1;
        let outcome = board.map(|board| solve(board, request, output));
        output.print_with_warnings(outcome, warnings, |cause| message!("cli-line-refused", line = line, cause = cause))
    };
    let mut splitter = Splitter::default();
    for (number, line) in numbered_lines() {
        let text = line.as_deref().unwrap_or_default();
        splitter.push(text).into_iter().try_for_each(|pasted| answer(pasted, output))?;
        if let Err(cause) = line {
            output.print(Err(message!("cli-line-refused", line = number, cause = cause)))?;
        }
    }
    splitter.finish().into_iter().try_for_each(|pasted| answer(pasted, output))?;
    if count == 0 { output.print(Err(message!("cli-no-position"))) } else { Ok(()) }
}

fn solve(board: Board, request: &Request, output: &Output) -> Answer {
    let picture = picture_of(&board);
    let time = request.time.or((usize::from(board.last_tile()) < MOST_CELLS).then_some(USUAL_TIME));
    let time_limit_ms = time.map(|time| u32::try_from(time.as_millis()).unwrap_or(u32::MAX));
    let report = &mut |best: Solution, done| {
        output.working_on(translate(&verdict(best.moves.len() as u64, false)));
        output.progress(done);
    };
    let context = JobContext { threads: request.threads, cancelled: &AtomicBool::new(false), report };
    let Solution { moves, is_optimal } = Solve { board, known: None, time_limit_ms }.run(context);
    let moves: String = moves.into_iter().map(|direction| direction.letter()).collect();
    Answer {
        for_people: format!("{picture}\n{}\n{moves}", translate(&verdict(moves.len() as u64, is_optimal))),
        json: json!({"moves": moves, "length": moves.len(), "optimal": is_optimal}),
    }
}
