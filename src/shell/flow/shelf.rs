//! The games of a file that holds several, for the player to choose from.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::{
    Message, message,
    record::{self, Entry, Record},
};
use web_time::Instant;

use super::{Card, Command, Keystroke, Notices, Queue, Stage};
use crate::shell::{
    game::{GameKind, Games},
    pace::Pace,
    results,
    strings::words,
};

pub const MOST_LISTED: usize = 50_000;
const READING_PER_FRAME: Duration = Duration::from_millis(6);
const LONGEST_FILTER: usize = 40;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_systems(Update, read_on);
}

type Unread = Box<dyn Iterator<Item = Entry> + Send + Sync>;

#[derive(Resource, Default)]
pub struct Shelf {
    pub games: Vec<Listed>,
    unread: Option<Unread>,
    read_share: f32,
    /// What the player has typed to narrow the list.
    pub filter: String,
    /// The places in `games` of those that match it.
    pub matching: Vec<usize>,
    /// The first of `matching` that is on the screen.
    pub top: usize,
    /// How many the card has room for.
    pub page_length: usize,
}

pub struct Listed {
    pub caption: String,
    /// The game's number, caption and moves, in lower case.
    searchable: String,
    record: Result<Record, Message>,
    warnings: Vec<Message>,
}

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
        let is_stray = |entry: &Entry| entry.record.as_ref().is_err_and(|why| why.id == "record-stray-text");
        let mut entries = record::read(bytes)?.filter(move |entry| !is_stray(entry));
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

/// Opens the only record of a file or a paste, or lists them if there are more.
pub fn read(world: &mut World, bytes: &[u8]) {
    let shown = world.resource::<Stage>().game.map(|game| world.resource::<Games>().slot(game).kind);
    if results::is_export(bytes) {
        return results::import(bytes, world);
    }
    if shown.is_some_and(|kind| (kind.take_arrival)(bytes, world)) {
        return;
    }
    match Contents::of(bytes) {
        Ok(Contents::Several(unread)) => {
            world.insert_resource(Shelf { unread: Some(unread), ..default() });
            Command::ShowCard(Card::Shelf).execute(world);
        }
        Ok(Contents::One(record, warnings)) => open(world, Ok(record), warnings),
        Err(cause) => open(world, Err(cause), Vec::new()),
    }
}

pub fn choose(world: &mut World, place: usize) {
    if let Some(Listed { record, warnings, .. }) = world.resource::<Shelf>().games.get(place) {
        open(world, record.clone(), warnings.clone());
    }
}

fn open(world: &mut World, record: Result<Record, Message>, warnings: Vec<Message>) {
    world.resource_mut::<Notices>().warnings.extend(warnings);
    let kinds = world.resource::<Games>().kinds;
    match record.and_then(|record| Ok(Command::Open(GameKind::named(kinds, &record.game)?.id, record))) {
        Ok(command) => world.resource_mut::<Queue>().commands.push_front(command),
        Err(cause) => world.resource_mut::<Notices>().say(message!("open-refused", cause = cause)),
    }
}

/// Reads a little each frame, while the list is on the screen.
fn read_on(
    mut shelf: ResMut<Shelf>,
    stage: Res<Stage>,
    games: Res<Games>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    let began = Instant::now();
    while stage.card == Some(Card::Shelf) && began.elapsed() < READING_PER_FRAME {
        let Some(entry) = shelf.unread.as_mut().and_then(Iterator::next) else {
            return shelf.unread = None;
        };
        pace.keep_moving();
        if shelf.games.len() == MOST_LISTED {
            notices.warnings.push(message!("shelf-full", most = MOST_LISTED));
            return shelf.unread = None;
        }
        shelf.add(entry, games.kinds);
    }
}

impl Shelf {
    /// From 0 to 1, while the file is being read.
    pub fn progress(&self) -> Option<f32> {
        self.unread.as_ref().map(|_| self.read_share)
    }

    fn add(&mut self, Entry { record, progress, warnings, .. }: Entry, kinds: &'static [GameKind]) {
        let caption = |record: &Record| Ok((GameKind::named(kinds, &record.game)?.caption)(record));
        let caption = record.as_ref().map_err(Message::clone).and_then(caption);
        let caption = words(&caption.unwrap_or_else(|cause| message!("shelf-unreadable", cause = cause)));
        let moves: String = record.iter().flat_map(|record| record.moves.chars()).take(LONGEST_FILTER).collect();
        let searchable = format!("{} {caption} {moves}", self.games.len() + 1).to_lowercase();
        self.games.push(Listed { caption, searchable, record, warnings });
        self.matching.extend(Some(self.games.len() - 1).filter(|&place| self.games[place].matches(&self.filter)));
        self.read_share = progress;
    }

    pub(super) fn turn_pages(&mut self, pages: isize) {
        let length = self.page_length.max(1);
        let last = self.matching.len().saturating_sub(1) / length;
        self.top = (self.top / length).saturating_add_signed(pages).min(last) * length;
    }

    /// Typing narrows the list. Returns whether the key was for the list.
    pub(super) fn press(&mut self, stroke: &Keystroke) -> bool {
        let before = self.filter.len();
        match &stroke.key {
            Key::PageUp => self.turn_pages(-1),
            Key::PageDown => self.turn_pages(1),
            Key::Backspace => _ = self.filter.pop(),
            Key::Space if (1..LONGEST_FILTER).contains(&before) => self.filter.push(' '),
            Key::Character(text) if before < LONGEST_FILTER => self.filter += &text.to_lowercase(),
            _ => return false,
        }
        if self.filter.len() != before {
            self.matching = (0..self.games.len()).filter(|&place| self.games[place].matches(&self.filter)).collect();
            self.top = 0;
        }
        true
    }
}

impl Listed {
    pub fn is_readable(&self) -> bool {
        self.record.is_ok()
    }

    fn matches(&self, filter: &str) -> bool {
        filter.split_whitespace().all(|word| self.searchable.contains(word))
    }
}
