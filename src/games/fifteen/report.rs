//! A Fifteen puzzle for the command line and the menu.

use quartet_core::{
    fifteen::{BLANK, Board},
    message,
};
use serde_json::json;

use crate::shell::game::{Progress, Report};

pub fn report(board: &Board, progress: Progress) -> Report {
    let width = board.last_tile().to_string().len() + 1;
    let cell = |&tile: &u8| if tile == BLANK { format!("{:>width$}", '_') } else { format!("{tile:>width$}") };
    let rows: Vec<String> = board.rows().map(|row| row.iter().map(cell).collect()).collect();
    Report {
        fields: json!({"board": board.to_string(), "moves": progress.moves}),
        picture: rows.join("\n"),
        summary: message!("fifteen-summary", moves = progress.moves, width = board.width(), height = board.height()),
    }
}
