//! Brings the games of files into the library, a slice in each frame.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    record::{self, Entry},
    reversi::{
        exchange::wthor::Names,
        library::{Addition, Library, LibraryGame},
    },
};
use serde::Serialize;
use web_time::Instant;

use super::{GameLibrary, row};
use crate::{
    common::{
        notices::Notices,
        redraw::Redraw,
        screen::{Dialog, DialogCommand},
    },
    platform::{LibraryRequest, LibraryRow, LibraryStore},
};

/// Within these bounds, reading gets as long as the rest of a frame takes, so that slow frames do not hold it up.
const READING_PER_FRAME: [Duration; 2] = [Duration::from_millis(12), Duration::from_millis(200)];
/// A write waits for the disk, so each takes many games.
const ROWS_PER_WRITE: usize = 4000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Import>().add_observer(obey);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum ImportCommand {
    /// A file of games, or one of WTHOR's two files of names, which serves the files after it.
    Add(Vec<u8>),
    /// The games that have been read stay.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct ImportCounts {
    pub added: usize,
    pub known: usize,
    pub refused: usize,
}

impl ImportCounts {
    /// Adds a game to the library. Returns its row if that has to be written, or why it is refused.
    pub fn take(&mut self, entry: Entry, library: &mut Library) -> Result<Option<LibraryRow>, Message> {
        if entry.is_stray_text() {
            return Ok(None);
        }
        let game = entry.record.and_then(|record| LibraryGame::of(&record)).inspect_err(|_| self.refused += 1)?;
        let (key, addition) = (game.key, library.add(game));
        *if addition == Addition::New { &mut self.added } else { &mut self.known } += 1;
        Ok(library.get(key).filter(|_| addition != Addition::Known).map(row))
    }

    pub fn in_words(self) -> Message {
        message!("library-imported", added = self.added, known = self.known, refused = self.refused)
    }
}

#[derive(Resource, Default)]
pub struct Import {
    pub counts: ImportCounts,
    names: Names,
    files: VecDeque<Vec<u8>>,
    unread: Option<Box<dyn Iterator<Item = Entry> + Send + Sync>>,
    rows: Vec<LibraryRow>,
    /// Of the file that is being read. None once everything is stored.
    share_done: Option<f32>,
}

impl Import {
    pub fn progress(&self) -> Option<f32> {
        self.share_done
    }
}

fn obey(
    command: Trigger<ImportCommand>,
    mut import: ResMut<Import>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match command.event() {
        ImportCommand::Add(bytes) if import.names.take(bytes) => notices.toast(message!("library-names")),
        ImportCommand::Add(bytes) => {
            if import.share_done.is_none() {
                (import.counts, import.share_done) = (default(), Some(0.0));
            }
            import.files.push_back(bytes.clone());
            commands.trigger(DialogCommand::Show(Dialog::Library));
        }
        ImportCommand::Cancel => (import.files, import.unread) = (VecDeque::new(), None),
    }
}

pub(super) fn import_some(
    store: Res<LibraryStore>,
    mut import: ResMut<Import>,
    mut library: ResMut<GameLibrary>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    mut last_stop: Local<Option<Instant>>,
) {
    if import.share_done.is_none() || !library.load(&store) {
        return;
    }
    let (import, began) = (&mut *import, Instant::now());
    let [least, most] = READING_PER_FRAME;
    let budget = last_stop.map_or(least, |stop| (began - stop).clamp(least, most));
    let is_reading = |import: &Import| import.unread.is_some() || !import.files.is_empty();
    while is_reading(import) && import.rows.len() < ROWS_PER_WRITE && began.elapsed() < budget {
        if let Some(entry) = import.unread.as_mut().and_then(Iterator::next) {
            import.share_done = Some(entry.progress);
            import.rows.extend(import.counts.take(entry, &mut library.games).ok().flatten());
            continue;
        }
        match import.files.pop_front().map(|bytes| record::read_with_names(&bytes, import.names.clone())) {
            Some(Ok(entries)) => import.unread = Some(Box::new(entries)),
            Some(Err(cause)) => notices.warnings.push(message!("open-refused", cause = cause)),
            None => import.unread = None,
        }
    }
    *last_stop = Some(Instant::now());
    // The store's answer wakes the app.
    if library.unwritten > 0 && (import.rows.len() == ROWS_PER_WRITE || !is_reading(import)) {
        return;
    }
    if import.rows.len() == ROWS_PER_WRITE || !import.rows.is_empty() && !is_reading(import) {
        library.change(&store, LibraryRequest::Write { rows: std::mem::take(&mut import.rows), replaces: true });
    } else if !is_reading(import) {
        import.share_done = None;
        notices.toast(import.counts.in_words());
    }
    redraw.request();
}
