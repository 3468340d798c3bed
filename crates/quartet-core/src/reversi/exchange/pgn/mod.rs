//! PGN: tags in brackets, then numbered moves with comments and variations, then the result.

mod header;
mod movetext;
mod tags;
mod writer;

pub use header::starts_with_tag;
pub use writer::write;

use super::game::Game;
use crate::message;

/// Reads the game whose first tag `text` starts with, and returns the text after it.
pub fn read(text: &str) -> (Game, &str) {
    let (tags, rest) = tags::read(text);
    let mut game = tags.start_game();
    let (has_end_mark, rest) = movetext::read(rest, &mut game);
    let promises_more = tags.outcome().is_some() || game.moves_made() == 0 && tags.position().is_none();
    if promises_more && !has_end_mark && rest.trim_start().is_empty() && game.turn().is_some() && !game.is_over() {
        game.refuse(message!("exchange-cut-short"));
    }
    (game, rest)
}
