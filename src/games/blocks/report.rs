//! A game of Blocks for the command line.

use quartet_core::blocks::{Figures, Stack, WIDTH};
use serde_json::json;

use crate::shell::game::Report;

pub fn report(stack: &Stack, &Figures { pieces, lines, score, .. }: &Figures) -> Report {
    let rows = stack.lines();
    let drawn: String = rows.iter().map(|row| format!("|{row}|\n")).collect();
    let filled: Vec<String> = rows.into_iter().filter(|row| row.contains(|mark| mark != '.')).collect();
    Report {
        fields: json!({"board": filled, "pieces": pieces, "lines": lines, "score": score}),
        picture: format!("{drawn}+{}+", "-".repeat(WIDTH as usize)),
    }
}
