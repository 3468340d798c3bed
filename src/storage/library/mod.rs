//! The library of Reversi games. It is read into memory when it is first needed, and every change is stored at once.

pub mod import;

use bevy::prelude::*;
use quartet_core::{
    message,
    record::Record,
    reversi::{
        exchange::GAME,
        library::{Addition, GameKey, Library, LibraryGame, Search},
    },
};

use super::loading::{SessionLoaded, Source};
use crate::{
    common::{
        notices::Notices,
        schedule::ViewSet,
        screen::{Dialog, DialogCommand, OpenDialog},
    },
    platform::{LibraryReply, LibraryRequest, LibraryRow, LibraryStore},
    session::{commands::GameCommand, components::Session, game::Games},
};

/// In the `meta` of a game that is opened from the library. It goes straight to the analysis board.
pub const META_STUDY: &str = "study";
/// As many as a frame can take in.
const ROWS_AT_ONCE: u32 = 1500;

pub fn plugin(app: &mut App) {
    app.init_resource::<LibraryStore>()
        .init_resource::<GameLibrary>()
        .init_resource::<LibraryList>()
        .add_plugins(import::plugin)
        .add_observer(obey)
        .add_observer(keep_opened)
        .add_systems(Update, (take_reply, import::import_some, update_list).chain().in_set(ViewSet::Coach));
}

#[derive(Resource, Default)]
pub struct GameLibrary {
    pub games: Library,
    /// Grows with each change.
    pub revision: u64,
    state: State,
    /// Writes that the store has yet to answer.
    unwritten: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Unread,
    /// With the share that is done.
    Reading(f32),
    Read,
}

/// What the dialog lists.
#[derive(Resource, Default)]
pub struct LibraryList {
    pub search: Search,
    pub found: Vec<GameKey>,
    /// The one that a second press will delete.
    pub to_delete: Option<GameKey>,
    made_for: Option<(Search, u64)>,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum LibraryCommand {
    /// Opens the dialog, or changes what it lists.
    Show(Search),
    SearchFor(String),
    Open(GameKey),
    /// The first asks whether to, and the second does it.
    Delete(GameKey),
}

pub fn row(game: &LibraryGame) -> LibraryRow {
    (game.key.to_string(), game.record().to_json())
}

impl GameLibrary {
    /// Starts to read the store. Returns whether all its games are here.
    pub fn load(&mut self, store: &LibraryStore) -> bool {
        if self.state == State::Unread {
            self.state = State::Reading(0.0);
            store.ask(LibraryRequest::List { after: String::new(), count: ROWS_AT_ONCE });
        }
        self.state == State::Read
    }

    /// From 0 to 1, while the store is being read.
    pub fn progress(&self) -> Option<f32> {
        if let State::Reading(share) = self.state { Some(share) } else { None }
    }

    fn change(&mut self, store: &LibraryStore, request: LibraryRequest) {
        (self.unwritten, self.revision) = (self.unwritten + 1, self.revision + 1);
        store.ask(request);
    }

    /// Keeps a game, unless it is there. What is no legal game of Reversi, or has no moves, is passed over.
    pub fn keep(&mut self, store: &LibraryStore, record: &Record) {
        let Some(game) = LibraryGame::of(record).ok().filter(|_| !record.moves.is_empty()) else {
            return;
        };
        let key = game.key;
        if self.games.add(game) != Addition::Known {
            // Until the store has been read, it may have a copy with notes that are not known here.
            let (rows, replaces) = (Vec::from_iter(self.games.get(key).map(row)), self.state == State::Read);
            self.change(store, LibraryRequest::Write { rows, replaces });
        }
    }

    /// Takes the place of the same game, notes and all.
    pub fn put(&mut self, store: &LibraryStore, game: LibraryGame) {
        if self.games.get(game.key) != Some(&game) {
            self.change(store, LibraryRequest::Write { rows: vec![row(&game)], replaces: true });
            self.games.put(game);
        }
    }

    pub fn remove(&mut self, store: &LibraryStore, key: GameKey) {
        self.games.remove(key);
        self.change(store, LibraryRequest::Remove(key.to_string()));
    }
}

/// One in a frame, since a page of rows takes a few milliseconds.
fn take_reply(store: Res<LibraryStore>, mut library: ResMut<GameLibrary>, mut notices: ResMut<Notices>) {
    while let Some(reply) = store.take_reply() {
        match reply {
            LibraryReply::Written => library.unwritten = library.unwritten.saturating_sub(1),
            LibraryReply::Listed(rows) => {
                rows.iter()
                    .filter_map(|(_, json)| LibraryGame::from_stored(json))
                    .for_each(|game| library.games.put(game));
                let Some((after, _)) = rows.into_iter().nth(ROWS_AT_ONCE as usize - 1) else {
                    (library.state, library.revision) = (State::Read, library.revision + 1);
                    continue;
                };
                // The ids are hashes, so the last one tells how far along the list is.
                library.state = State::Reading(u64::from_str_radix(&after, 16).unwrap_or(0) as f32 / u64::MAX as f32);
                return store.ask(LibraryRequest::List { after, count: ROWS_AT_ONCE });
            }
            LibraryReply::Failed(cause) => {
                (library.state, library.unwritten) = (State::Read, library.unwritten.saturating_sub(1));
                let warning = message!("library-failing", cause = cause);
                let is_new = !notices.warnings.contains(&warning);
                notices.warnings.extend(is_new.then_some(warning));
            }
        }
    }
}

fn update_list(
    (dialog, store, import): (Res<OpenDialog>, Res<LibraryStore>, Res<import::Import>),
    mut library: ResMut<GameLibrary>,
    mut list: ResMut<LibraryList>,
) {
    if dialog.0 == Some(Dialog::Library) && library.load(&store) && import.progress().is_none() {
        let wanted = Some((list.search.clone(), library.revision));
        if list.made_for != wanted {
            list.found = library.games.search(&list.search).into_iter().map(|game| game.key).collect();
            list.made_for = wanted;
        }
    }
}

fn obey(
    command: Trigger<LibraryCommand>,
    store: Res<LibraryStore>,
    mut library: ResMut<GameLibrary>,
    mut list: ResMut<LibraryList>,
    mut commands: Commands,
) {
    let asked = list.to_delete.take();
    match command.event().clone() {
        LibraryCommand::Show(search) => {
            list.search = search;
            commands.trigger(DialogCommand::Show(Dialog::Library));
        }
        LibraryCommand::SearchFor(words) => list.search.words = words,
        LibraryCommand::Open(key) => {
            if let Some(mut record) = library.games.get(key).map(LibraryGame::record) {
                record.meta.insert(META_STUDY.into(), true.into());
                commands.trigger(GameCommand::Open(GAME, record));
            }
        }
        LibraryCommand::Delete(key) if asked == Some(key) => library.remove(&store, key),
        LibraryCommand::Delete(key) => list.to_delete = Some(key),
    }
}

fn keep_opened(
    loaded: Trigger<SessionLoaded>,
    sessions: Query<EntityRef, With<Session>>,
    (games, store): (Res<Games>, Res<LibraryStore>),
    mut library: ResMut<GameLibrary>,
) {
    let session = sessions.get(loaded.target()).ok().filter(|session| session.components::<&Session>().game == GAME);
    if let Some(session) = session.filter(|_| loaded.0 == Source::Opened) {
        library.keep(&store, &games.record(session));
    }
}
