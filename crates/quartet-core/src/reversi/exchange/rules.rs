//! What a file says of its rules. Only rules known to differ are refused: otherwise the board and the moves decide.

use super::{XOT_MOVES, game::Game};
use crate::{Message, message, message::excerpt, text::plain};

/// Words for the usual rules, and for ways to choose a start.
const USUAL_WORDS: [&str; 12] =
    ["reversi", "othello", "standard", "normal", "classic", "from", "position", "xot", "random", "rand", "8", "8x8"];
/// How the words start that name another aim or another board.
const OTHER_RULES: [&str; 10] =
    ["anti", "reverse", "misere", "misère", "losing", "loser", "giveaway", "suicide", "octagon", "grand"];

/// Takes `8`, `8x8` or `8:8`. A size that is missing or 0 says nothing.
pub fn check_size(size: &str) -> Result<(), Message> {
    let size = plain(size).replace(' ', "");
    match size.split_once(['x', '×', ':']).unwrap_or((&size, &size)) {
        ("", "") | ("0", "0") | ("8", "8") => Ok(()),
        // GGS's number for a 10×10 board without its corners.
        ("88", "88") => Err(message!("exchange-variant", variant = "octagon")),
        (width, height) if width == height => Err(message!("exchange-board-size", size = excerpt(width))),
        _ => Err(message!("exchange-variant", variant = excerpt(&size))),
    }
}

/// Refuses a variant's name if it is known to mean other rules.
pub fn check_variant(name: &str) -> Result<(), Message> {
    for word in words(&plain(name)) {
        if OTHER_RULES.iter().any(|start| word.starts_with(start)) {
            return Err(message!("exchange-variant", variant = excerpt(name)));
        }
        if word.split_once(['x', '×']).is_some_and(|(width, height)| width == height && width.parse::<u8>().is_ok()) {
            check_size(word)?;
        }
    }
    Ok(())
}

/// Refuses a game for its variant's name, or warns of a name that is unknown.
pub fn take_variant(game: &mut Game, name: &str) {
    note_xot(game, name);
    if let Err(cause) = check_variant(name) {
        game.refuse(cause);
    } else if !words(&plain(name)).all(|word| USUAL_WORDS.contains(&word)) {
        game.warn(message!("exchange-unknown-variant", variant = excerpt(name)));
    }
}

pub fn note_xot(game: &mut Game, variant: &str) {
    if words(&plain(variant)).any(|word| word == "xot") {
        game.impose(XOT_MOVES);
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '×').filter(|word| !word.is_empty())
}
