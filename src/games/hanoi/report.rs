//! A game of Hanoi for the command line and the menu.

use quartet_core::{
    hanoi::{Peg, Position, Setup},
    message,
};
use serde_json::json;

use crate::shell::game::{Progress, Report};

pub fn report(setup: &Setup, position: Position, progress: Progress) -> Report {
    let peg_line = |peg: Peg| {
        let pile: String = position.pile(peg).map(|disc| format!(" {disc}")).collect();
        format!("{} |{pile}", peg.number())
    };
    let fewest = setup.start.fewest_moves();
    Report {
        fields: json!({"board": position.to_string(), "moves": progress.moves, "optimal": fewest}),
        picture: Peg::ALL.map(peg_line).join("\n"),
        summary: message!("hanoi-summary", moves = progress.moves, discs = position.discs()),
    }
}
