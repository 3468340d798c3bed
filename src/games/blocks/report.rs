//! A game of Blocks for the command line and the menu.

use quartet_core::{
    blocks::{Stack, WIDTH},
    message,
};
use serde_json::json;

use super::components::Tally;
use crate::shell::game::Report;

pub fn report(stack: &Stack, Tally { pieces, lines }: Tally) -> Report {
    let rows = stack.lines();
    let drawn: String = rows.iter().map(|row| format!("|{row}|\n")).collect();
    let filled: Vec<String> = rows.into_iter().filter(|row| row.contains(|mark| mark != '.')).collect();
    Report {
        // Classic has no points.
        fields: json!({"board": filled, "pieces": pieces, "lines": lines, "score": 0}),
        picture: format!("{drawn}+{}+", "-".repeat(WIDTH as usize)),
        summary: message!("blocks-summary", lines = lines, pieces = pieces),
    }
}
