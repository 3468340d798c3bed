//! Autosave: when each game is written, and what becomes of a save that cannot be read.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use bevy::{platform::collections::HashMap, prelude::*};
use quartet_core::{
    Message, message,
    record::{self, Record},
};

use super::Notices;
use crate::shell::{
    game::{GameId, GameKind, Games, Progress},
    pace::{Choosing, Pace},
    platform::{Storage, seconds_since_1970},
};

/// How often a clock, a real-time game or a failed save is written.
const PERIOD: Duration = Duration::from_secs(2);
const META_SAVED_AT: &str = "saved_at";
const META_SAVED_BY: &str = "saved_by";

pub fn plugin(app: &mut App) {
    app.insert_resource(Saves { files: default(), hurried: false, signature: rand::random() })
        .add_systems(Last, autosave.before(Choosing));
}

#[derive(Resource)]
pub struct Saves {
    files: HashMap<GameId, SaveFile>,
    hurried: bool,
    /// Tells this window's saves from another's.
    signature: u32,
}

#[derive(Default)]
struct SaveFile {
    /// Whether loading it has come to an end, good or bad.
    looked_at: bool,
    /// Why it must not be written: it holds something that could be neither read nor moved.
    untouchable: Option<String>,
    /// Of the text that was loaded.
    fingerprint: u64,
    written: Option<Progress>,
    /// Since the app started.
    written_at: Duration,
    /// Seconds since 1970.
    saved_at: u64,
}

fn file_name(game: GameId) -> String {
    format!("saves/{game}.json")
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

impl Saves {
    pub fn has_looked_at(&self, game: GameId) -> bool {
        self.files.get(game).is_some_and(|file| file.looked_at)
    }

    /// Larger for a game that was played more recently.
    pub fn recency(&self, game: GameId) -> (Duration, u64) {
        self.files.get(game).map(|file| (file.written_at, file.saved_at)).unwrap_or_default()
    }

    /// Writes whatever has changed at the end of this frame.
    pub(super) fn hurry(&mut self) {
        self.hurried = true;
    }

    pub(super) fn forget_written(&mut self, game: GameId) {
        self.files.entry(game).or_default().written = None;
    }

    /// Whether something else has written a game's save. If so it has to be looked at again.
    pub(super) fn notice_change(&mut self, game: GameId, storage: &Storage) -> bool {
        let (Some(file), Ok(Some(bytes))) = (self.files.get_mut(game), storage.read(&file_name(game))) else {
            return false;
        };
        let is_ours = |record: Record| record.meta.get(META_SAVED_BY).is_some_and(|by| by == self.signature);
        let changed = fingerprint(&bytes) != file.fingerprint && !only_record(&bytes, game).is_ok_and(is_ours);
        file.looked_at &= !changed;
        changed
    }

    /// The saved record, if there is one. [`Self::accept`] or [`Self::set_aside`] must follow.
    pub(super) fn read(&mut self, game: GameId, storage: &Storage) -> Option<Result<Record, Message>> {
        let file = self.files.entry(game).or_default();
        let read = storage.read(&file_name(game));
        file.untouchable = read.as_ref().err().cloned();
        let Ok(Some(bytes)) = read else {
            file.looked_at = true;
            return None;
        };
        file.fingerprint = fingerprint(&bytes);
        let mut record = only_record(&bytes, game);
        // These two are about the file, and do not travel with a copy of the game.
        if let Ok(Record { meta, .. }) = &mut record {
            meta.shift_remove(META_SAVED_BY);
            file.saved_at = meta.shift_remove(META_SAVED_AT).and_then(|time| time.as_u64()).unwrap_or(0);
        }
        Some(record)
    }

    pub(super) fn accept(&mut self, game: GameId, loaded: Progress) {
        let file = self.files.entry(game).or_default();
        (file.looked_at, file.written) = (true, Some(loaded));
    }

    /// Moves a bad save out of the way, and returns what to tell the player.
    pub(super) fn set_aside(&mut self, kind: &GameKind, cause: Message, storage: &Storage) -> Message {
        let file = self.files.entry(kind.id).or_default();
        (file.looked_at, file.written) = (true, None);
        let game = (kind.about)().name;
        match storage.set_aside(&file_name(kind.id), |number| format!("saves/{}.unreadable-{number}.json", kind.id)) {
            Ok(free) => message!("save-set-aside", game = game, file = free, cause = cause),
            Err(trouble) => {
                file.untouchable = Some(trouble);
                message!("save-left-alone", game = game, cause = cause)
            }
        }
    }
}

/// The save of a game that has not been loaded, if it is sound.
pub fn stored_record(game: GameId, storage: &Storage) -> Option<Record> {
    only_record(&storage.read(&file_name(game)).ok()??, game).ok()
}

pub fn only_record(bytes: &[u8], game: GameId) -> Result<Record, Message> {
    let mut entries = record::read(bytes)?;
    let record = entries.next().ok_or(message!("record-none"))?.record?;
    if entries.next().is_some() || record.game != game {
        return Err(message!("save-holds-other"));
    }
    Ok(record)
}

impl SaveFile {
    fn is_due(&self, progress: Progress, now: Duration, hurried: bool, failing: bool) -> bool {
        let Some(written) = self.written else {
            return true;
        };
        // A move is written at once, unless the record is so long that doing so would be felt.
        let move_delay = Duration::from_micros(20 * progress.moves as u64).min(Duration::from_millis(800));
        let waited = now - self.written_at;
        let changed = written != progress;
        changed && hurried
            || written.revision != progress.revision && waited >= move_delay
            || (changed || failing) && waited >= PERIOD
    }
}

fn autosave(
    games: Res<Games>,
    storage: Res<Storage>,
    time: Res<Time<Real>>,
    exit: EventReader<AppExit>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    let hurried = std::mem::take(&mut saves.hurried) || !exit.is_empty();
    let signature = saves.signature;
    let was_failing = notices.not_saving.take().is_some();
    for slot in &games.slots {
        let (Some(table), Some(file)) = (&slot.table, saves.files.get_mut(slot.kind.id).filter(|file| file.looked_at))
        else {
            continue;
        };
        let name = file_name(slot.kind.id);
        let trouble = file.untouchable.clone().or_else(|| storage.trouble(&name));
        if file.untouchable.is_none() && file.is_due(table.progress(), time.elapsed(), hurried, trouble.is_some()) {
            file.saved_at = seconds_since_1970();
            (file.written, file.written_at) = (Some(table.progress()), time.elapsed());
            let mut record = table.record();
            record.meta.insert(META_SAVED_AT.into(), file.saved_at.into());
            record.meta.insert(META_SAVED_BY.into(), signature.into());
            storage.write(&name, record.to_json() + "\n");
        }
        if file.untouchable.is_none() && (file.written != Some(table.progress()) || trouble.is_some()) {
            pace.wake_within(PERIOD / 2);
        }
        notices.not_saving = notices.not_saving.take().or(trouble);
    }
    if was_failing != notices.not_saving.is_some() {
        pace.keep_moving();
    }
}
