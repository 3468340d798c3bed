//! Reversi's own formats for other programs, the library's copy of a finished game, and a game's name in a list.

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    message::excerpt_of,
    record::{Object, Record, is_set},
    reversi::exchange::Format,
};

use super::{Reversi, components::Board, opponent::Opponent};
use crate::{
    common::locale::{Locale, date_text},
    platform::{LibraryStore, seconds_since_1970},
    session::{
        commands::GameFinished,
        components::Meta,
        game::{AnyRules, Export},
    },
    storage::library::GameLibrary,
};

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
    export!(Format::Sgf, message!("reversi-as-sgf")),
];

pub fn plugin(app: &mut App) {
    app.add_observer(keep_in_library);
}

/// A game that was played here gets its date, and names for the player and the computer.
fn keep_in_library(
    finished: Trigger<GameFinished>,
    games: Query<EntityRef, With<Board>>,
    (store, locale): (Res<LibraryStore>, Res<Locale>),
    mut library: ResMut<GameLibrary>,
) {
    let record = games.get(finished.target()).ok().map(|game| Reversi.record(game));
    let Some(mut record) = record.filter(|record| !is_set(&record.meta, Meta::EXERCISE)) else {
        return;
    };
    let Opponent { side: computer, level } = Opponent::of(&record.meta);
    let names = computer.into_iter().flat_map(|side| {
        [(side.key(), message!("library-computer", level = level.number())), ((!side).key(), message!("library-you"))]
    });
    for (key, text) in
        names.map(|(key, name)| (key, locale.translate(&name))).chain([("date", date_text(seconds_since_1970()))])
    {
        record.meta.entry(key).or_insert(text.into());
    }
    library.keep(&store, &record);
}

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
