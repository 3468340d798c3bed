//! Reversi's own formats for other programs, the library's copy of a finished game, and a game's name in a list.

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    message::excerpt_of,
    record::{Object, Record, is_set},
    reversi::exchange::Format,
};

use super::{Reversi, components::Board};
use crate::{
    common::locale::date_text,
    platform::{LibraryStore, seconds_since_1970},
    session::{
        commands::{GameFinished, PositionChanged, SessionCommand},
        components::{AnalysisOf, Meta, Progress},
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
    app.add_observer(note_date).add_observer(keep_in_library);
}

/// At the first move, so that every copy of the game is the same game to the library.
fn note_date(
    changed: Trigger<PositionChanged>,
    games: Query<(&Progress, &Meta), (With<Board>, Without<AnalysisOf>)>,
    mut commands: Commands,
) {
    let is_new =
        |(progress, meta): (&Progress, &Meta)| progress.moves == 1 && !progress.can_redo && !meta.contains_key("date");
    if games.get(changed.target()).is_ok_and(is_new) {
        commands
            .trigger_targets(SessionCommand::SetMeta("date", date_text(seconds_since_1970()).into()), changed.target());
    }
}

fn keep_in_library(
    finished: Trigger<GameFinished>,
    games: Query<EntityRef, With<Board>>,
    store: Res<LibraryStore>,
    mut library: ResMut<GameLibrary>,
) {
    let record = games.get(finished.target()).ok().map(|game| Reversi.record(game));
    if let Some(record) = record.filter(|record| !is_set(&record.meta, Meta::EXERCISE)) {
        library.keep(&store, &record);
    }
}

fn text(meta: &Object, key: &str) -> Option<String> {
    Some(excerpt_of(meta.get(key)?.as_str()?, 28))
}

pub fn players(meta: &Object) -> Option<Message> {
    let [black, white] = ["black", "white"].map(|key| text(meta, key));
    let name = |name: Option<String>| name.unwrap_or("?".into());
    (black.is_some() || white.is_some())
        .then(|| message!("reversi-named-players", black = name(black), white = name(white)))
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
