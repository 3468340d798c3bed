//! Reversi's own formats for other programs, and how a game is named in a list of them.

use quartet_core::{
    Message, message,
    message::excerpt_of,
    record::{Object, Record},
    reversi::exchange::Format,
};

use crate::session::game::Export;

macro_rules! export {
    ($format:expr, $name:expr) => {
        Export {
            name: || $name,
            extension: $format.extension(),
            is_of_board: matches!($format, Format::Position),
            write: |record| $format.write(record),
        }
    };
}

pub const EXPORTS: &[Export] = &[
    export!(Format::Transcript, message!("reversi-as-transcript")),
    export!(Format::Position, message!("reversi-as-position")),
    export!(Format::Pgn, message!("reversi-as-pgn")),
    export!(Format::Ggf, message!("reversi-as-ggf")),
];

fn text(meta: &Object, key: &str) -> Option<String> {
    Some(excerpt_of(meta.get(key)?.as_str()?, 28))
}

pub fn players(meta: &Object) -> Option<Message> {
    Some(message!("reversi-named-players", black = text(meta, "black")?, white = text(meta, "white")?))
}

pub fn caption(record: &Record) -> Message {
    let details: Vec<String> = ["result", "event", "date"].iter().filter_map(|key| text(&record.meta, key)).collect();
    let title = match players(&record.meta) {
        Some(players) => players,
        None if record.moves.is_empty() => message!("reversi-as-position"),
        None => message!("reversi-by-moves", moves = excerpt_of(&record.moves, 24)),
    };
    match details.is_empty() {
        true => title,
        false => message!("reversi-caption", title = title, details = details.join(", ")),
    }
}
