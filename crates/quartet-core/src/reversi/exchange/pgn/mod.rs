//! PGN: tags in brackets, then numbered moves with comments and variations, then the result.

mod header;
mod movetext;
mod tags;

pub use header::starts_with_tag;

use super::{game::Game, played::Played};
use crate::{
    message,
    reversi::{Ply, Position, Side},
};

const LINE_WIDTH: usize = 79;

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

pub fn write(played: &Played) -> String {
    let result = played.score().map_or("*".to_owned(), |(black, white)| format!("{black}-{white}"));
    let tag = |name: &str, value: &str| format!("[{name} \"{}\"]\n", value.replace('\\', r"\\").replace('"', "\\\""));
    let mut text = String::new();
    for (name, unknown) in [("Event", "?"), ("Date", "????.??.??"), ("Black", "?"), ("White", "?")] {
        text += &tag(name, played.meta(&name.to_lowercase()).as_deref().unwrap_or(unknown));
    }
    text += &tag("Result", &result);
    if played.start != Position::START {
        text += &(tag("SetUp", "1") + &tag("FEN", &played.start.to_string()));
    }

    let skipped = usize::from(played.start.to_move() == Side::White);
    let moves = played.plies.iter().enumerate().map(|(index, &(side, ply))| {
        let spelled = if ply == Ply::Pass { "--".to_owned() } else { ply.to_string() };
        match side {
            Side::Black => format!("{}. {spelled}", (index + skipped) / 2 + 1),
            Side::White if index == 0 => format!("1... {spelled}"),
            Side::White => spelled,
        }
    });
    let mut width = LINE_WIDTH;
    for word in moves.chain([result]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        text.push(if fits { ' ' } else { '\n' });
        width = if fits { width + 1 + word.len() } else { word.len() };
        text += &word;
    }
    text
}
