//! A game of Blocks for the command line and the menu.

use quartet_core::{
    blocks::{Figures, Setup, Stack, WIDTH},
    message,
};
use serde_json::json;

use crate::shell::game::Report;

pub fn report(setup: &Setup, stack: &Stack, &Figures { pieces, lines, score, .. }: &Figures) -> Report {
    let rows = stack.lines();
    let drawn: String = rows.iter().map(|row| format!("|{row}|\n")).collect();
    let filled: Vec<String> = rows.into_iter().filter(|row| row.contains(|mark| mark != '.')).collect();
    Report {
        fields: json!({"board": filled, "pieces": pieces, "lines": lines, "score": score}),
        picture: format!("{drawn}+{}+", "-".repeat(WIDTH as usize)),
        summary: match setup.mode.rules().is_modern {
            true => message!("blocks-summary-modern", mode = setup.mode.name(), lines = lines, score = score),
            false => message!("blocks-summary", lines = lines, pieces = pieces),
        },
    }
}
