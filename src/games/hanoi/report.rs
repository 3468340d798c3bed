//! A game of Hanoi for the command line.

use quartet_core::hanoi::{Peg, Position, Setup, solve};
use serde_json::json;

use crate::shell::game::{Progress, Report};

pub fn report(setup: &Setup, position: Position, progress: Progress) -> Report {
    let peg_line = |peg: Peg| {
        let pile: String = position.pile(peg).map(|disc| format!(" {disc}")).collect();
        format!("{} |{pile}", peg.number())
    };
    let fewest = solve(*setup, |_| {}).ok().filter(|solution| solution.proved).map(|solution| solution.length);
    Report {
        fields: json!({"board": position.to_string(), "moves": progress.moves, "optimal": fewest}),
        picture: position.pegs().map(peg_line).collect::<Vec<_>>().join("\n"),
    }
}
