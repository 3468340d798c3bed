//! Saves the analysis board with its game and, once it has anything that the game lacks, in the library.

use bevy::prelude::*;
use quartet_core::reversi::{
    Variations,
    library::{GameKey, LibraryGame, META_ANALYSIS},
    variations::write_path,
};
use serde_json::json;

use super::{Saved, Study};
use crate::{
    games::reversi::components::{Board, BoardView},
    platform::LibraryStore,
    session::components::{AnalysisOf, OwnRecord, SavedStudy, ViewState},
    storage::library::GameLibrary,
};

/// The library knows a game by its main line, so a study may stand for several of its games in turn.
#[derive(Component, Default)]
pub struct Entries {
    /// Those whose notes the study has taken in.
    merged: Vec<GameKey>,
    /// The one that it has added itself. That is removed when the main line changes.
    added: Option<GameKey>,
    /// Whether it has changes that the library has yet to get.
    is_behind: bool,
}

pub fn save(
    studies: Query<(&mut Study, Ref<BoardView>, &mut OwnRecord, &mut Entries, &AnalysisOf)>,
    mut views: Query<(&Board, &mut ViewState)>,
    store: Res<LibraryStore>,
    mut library: ResMut<GameLibrary>,
) {
    for (mut study, view, mut own, mut entries, game) in studies {
        let is_due = library.load(&store) && (entries.is_behind || entries.merged.is_empty());
        if !is_due && !study.is_changed() && !view.is_changed() {
            continue;
        }
        let (before, record) = (own.0.clone(), &mut own.0);
        study.tree.write_into(record);
        if record.moves != before.moves {
            record.meta.shift_remove("result");
            record.meta.insert(META_ANALYSIS.into(), true.into());
        }
        entries.is_behind |= *record != before;

        if library.load(&store) {
            let key = LibraryGame::of(record).expect("a legal game").key;
            let kept = library.games.get(key).map(LibraryGame::record);
            kept.iter().for_each(|kept| record.meta.clone_from(&kept.meta));
            let kept = kept.and_then(|kept| Variations::of(&kept).ok());
            if !entries.merged.contains(&key) {
                entries.merged.push(key);
                kept.iter().for_each(|kept| study.tree.merge(kept));
            }
            study.tree.write_into(record);
            let entry = LibraryGame::of(record).expect("a legal game");
            if std::mem::take(&mut entries.is_behind) || entry.is_annotated() {
                entries.added.take_if(|added| *added != key).into_iter().for_each(|old| library.remove(&store, old));
                if !record.moves.is_empty() || entry.is_annotated() {
                    entries.added = entries.added.or(kept.is_none().then_some(key));
                    library.put(&store, entry);
                }
            }
        }
        let (board, mut state) = views.get_mut(game.0).expect("a session");
        let (game, path) = (write_path(&board.line.squares()), write_path(&study.path));
        let saved = Saved { game, record: record.to_json(), path, tab: study.tab, view: *view };
        state.study = Some(SavedStudy { is_open: true, state: json!(saved) });
    }
}
