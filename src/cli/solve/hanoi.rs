//! Solves Hanoi. The moves are printed as they are found, since there may be millions.

use std::io::{self, Write};

use clap::{Args, builder::PossibleValuesParser, value_parser};
use quartet_core::{
    Message,
    hanoi::{Rule, Setup, Solution, solve},
    message,
    record::Setup as _,
};
use serde_json::json;

use super::{Request, each_position};
use crate::cli::{output::Output, translate};

/// The adjacent rule would take a terabyte for 24 discs.
const MOST_MOVES: u64 = 100_000_000;

#[derive(Args, Default, PartialEq)]
pub struct HanoiOptions {
    #[arg(long, value_name = "N", help = translate(&message!("cli-discs")))]
    discs: Option<u64>,
    #[arg(long, value_name = "P", value_parser = value_parser!(u8).range(3..=5), help = translate(&message!("cli-pegs")))]
    pegs: Option<u8>,
    #[arg(long, value_parser = PossibleValuesParser::new(Rule::ALL.map(Rule::name)), ignore_case = true, help = translate(&message!("cli-rule")))]
    rule: Option<String>,
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, help = translate(&message!("cli-goal")))]
    goal: Option<String>,
}

pub fn run(request: &Request, output: &mut Output) -> io::Result<()> {
    let HanoiOptions { discs, pegs, rule, goal } = &request.hanoi;
    let answer = |board: Option<&str>, output: &mut Output| {
        let fields = json!({"discs": discs, "pegs": pegs, "rule": rule, "goal": goal, "board": board});
        let setup = Setup::from_object(serde_json::from_value(fields).expect("an object"))?;
        let solution = within_limit(solve(setup, |done| output.progress(done))?)?;
        Ok(output.stream(|out, json| write_solution(solution, out, json)))
    };
    if discs.is_some() && request.position.is_none() {
        return answer(None, output).unwrap_or_else(|cause| output.print(Err(cause)));
    }
    each_position(request, output, |text, output| answer(Some(text), output))
}

fn within_limit(solution: Solution) -> Result<Solution, Message> {
    match solution.length {
        ..=MOST_MOVES => Ok(solution),
        length => Err(message!("cli-too-many-moves", length = length, most = MOST_MOVES)),
    }
}

fn write_solution(Solution { length, proved, moves }: Solution, out: &mut dyn Write, json: bool) -> io::Result<()> {
    if json {
        write!(out, r#"{{"moves":""#)?;
    } else {
        writeln!(out, "{}", translate(&super::verdict(length, proved)))?;
    }
    for (index, transfer) in moves.enumerate() {
        let spelled = [b' ', b'0' + transfer.from.number(), b'-', b'0' + transfer.to.number()];
        out.write_all(&spelled[usize::from(index == 0)..])?;
    }
    if json { writeln!(out, r#"","length":{length},"optimal":{proved}}}"#) } else { writeln!(out, "\n") }
}
