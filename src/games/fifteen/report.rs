//! A Fifteen puzzle for the command line.

use quartet_core::fifteen::{BLANK, Board};
use serde_json::json;

use crate::shell::game::{Progress, Report};

pub fn picture_of(board: &Board) -> String {
    let width = board.last_tile().to_string().len() + 1;
    let cell = |&tile: &u8| if tile == BLANK { format!("{:>width$}", '_') } else { format!("{tile:>width$}") };
    let rows: Vec<String> = board.rows().map(|row| row.iter().map(cell).collect()).collect();
    rows.join("\n")
}

pub fn report(board: &Board, progress: Progress) -> Report {
    Report { fields: json!({"board": board.to_string(), "moves": progress.moves}), picture: picture_of(board) }
}
