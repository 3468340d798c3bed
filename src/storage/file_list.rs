//! The games of a file that holds several, for the player to choose from.

use std::time::Duration;

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    record::{self, Entry, Record},
    reversi::exchange::GAME,
};
use web_time::Instant;

use crate::{
    common::{
        locale::Locale,
        notices::Notices,
        redraw::Redraw,
        schedule::ViewSet,
        screen::{Dialog, OpenDialog},
    },
    session::game::Games,
};

pub const MOST_LISTED: usize = 50_000;
const READING_PER_FRAME: Duration = Duration::from_millis(6);
/// So many characters of a game's moves can be searched for.
const SEARCHED_MOVES: usize = 40;

pub fn plugin(app: &mut App) {
    app.init_resource::<FileList>().add_systems(Update, read_on.in_set(ViewSet::Coach)).add_observer(search);
}

type Unread = Box<dyn Iterator<Item = Entry> + Send + Sync>;

#[derive(Resource, Default)]
pub struct FileList {
    pub games: Vec<Listed>,
    /// Whether any of them is one for the library.
    pub has_reversi: bool,
    pub(super) file: Vec<u8>,
    unread: Option<Unread>,
    read_share: f32,
    /// What the player has typed to narrow the list.
    pub filter: String,
    /// The places in `games` of those that match it.
    pub matching: Vec<usize>,
}

pub struct Listed {
    pub caption: String,
    /// The game's number, caption and moves, in lower case.
    searchable: String,
    /// As JSON, which takes a fortieth of the memory that a large `meta` does.
    pub(super) record: Result<String, Message>,
    pub(super) warnings: Vec<Message>,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct SearchFile(pub String);

pub enum Contents {
    /// With its warnings.
    One(Record, Vec<Message>),
    /// The first may be a bad one.
    Several(Unread),
}

impl Contents {
    /// The records of a file or a paste, whatever words stand around them.
    pub fn of(bytes: &[u8]) -> Result<Self, Message> {
        /// A picture or a program that was dropped by mistake reads as one bad record after another.
        const MOST_BAD_AT_FIRST: usize = 20;
        let mut entries = record::read(bytes)?.filter(|entry| !entry.is_stray_text());
        let mut first: Vec<Entry> = entries.by_ref().take(2).collect();
        while first.iter().all(|entry| entry.record.is_err()) {
            match entries.next().filter(|_| first.len() < MOST_BAD_AT_FIRST) {
                Some(entry) => first.push(entry),
                None => {
                    return Err(first
                        .into_iter()
                        .find_map(|entry| entry.record.err())
                        .unwrap_or(message!("record-none")));
                }
            }
        }
        match first.len() {
            1 => {
                let Entry { record, warnings, .. } = first.remove(0);
                Ok(Self::One(record?, warnings))
            }
            _ => Ok(Self::Several(Box::new(first.into_iter().chain(entries)))),
        }
    }
}

/// Reads a little each frame, while the list is on the screen.
fn read_on(
    mut list: ResMut<FileList>,
    (dialog, games, locale): (Res<OpenDialog>, Res<Games>, Res<Locale>),
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    let began = Instant::now();
    while dialog.0 == Some(Dialog::FileList) && began.elapsed() < READING_PER_FRAME {
        let Some(entry) = list.unread.as_mut().and_then(Iterator::next) else {
            return list.unread = None;
        };
        redraw.request();
        if list.games.len() == MOST_LISTED {
            notices.warnings.push(message!("file-list-full", most = MOST_LISTED));
            return list.unread = None;
        }
        list.add(entry, *games, &locale);
    }
}

fn search(search: Trigger<SearchFile>, mut list: ResMut<FileList>) {
    let words = search.0.to_lowercase();
    list.matching = (0..list.games.len()).filter(|&place| list.games[place].matches(&words)).collect();
    list.filter.clone_from(&search.0);
}

impl FileList {
    pub(super) fn of(file: Vec<u8>, unread: Unread) -> Self {
        Self { file, unread: Some(unread), ..default() }
    }

    /// From 0 to 1, while the file is being read.
    pub fn progress(&self) -> Option<f32> {
        self.unread.as_ref().map(|_| self.read_share)
    }

    fn add(&mut self, Entry { record, progress, warnings, .. }: Entry, games: Games, locale: &Locale) {
        let caption = |record: &Record| Ok(games.named(&record.game)?.caption(record));
        let caption = record.as_ref().map_err(Message::clone).and_then(caption);
        let caption =
            locale.translate(&caption.unwrap_or_else(|cause| message!("file-list-unreadable", cause = cause)));
        self.has_reversi |=
            record.as_ref().is_ok_and(|record| games.named(&record.game).is_ok_and(|game| game.id() == GAME));
        let moves: String = record.iter().flat_map(|record| record.moves.chars()).take(SEARCHED_MOVES).collect();
        let searchable = format!("{} {caption} {moves}", self.games.len() + 1).to_lowercase();
        let listed = Listed { caption, searchable, record: record.map(|record| record.to_json()), warnings };
        self.matching.extend(listed.matches(&self.filter.to_lowercase()).then_some(self.games.len()));
        self.games.push(listed);
        self.read_share = progress;
    }
}

impl Listed {
    pub fn is_readable(&self) -> bool {
        self.record.is_ok()
    }

    fn matches(&self, words: &str) -> bool {
        words.split_whitespace().all(|word| self.searchable.contains(word))
    }
}
