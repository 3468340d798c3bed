//! The file that carries everything elsewhere. Its first line has the settings and the saves, and the archive adds the rest.

use bevy::prelude::*;
use quartet_core::{limits, message, record};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Results;
use crate::shell::{
    flow::{Command, Notices, only_record, stored_record},
    game::{GameKind, Games, Slot},
    platform::{Archive, ArchiveRequest, EXPORT_START},
    settings::Settings,
};

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// Some browsers unpack what they download, so an export may also be plain text.
pub fn is_export(bytes: &[u8]) -> bool {
    let start = record::decode(&bytes[..bytes.len().min(256)]);
    bytes.len() <= limits::FILE_BYTES && (bytes.starts_with(&GZIP) || start.trim_start().starts_with(EXPORT_START))
}

pub fn import(bytes: &[u8], world: &mut World) {
    let is_packed = bytes.starts_with(&GZIP);
    let bytes = if is_packed { bytes.into() } else { record::decode(bytes).replace('\r', "\n").into() };
    world.resource::<Archive>().ask(ArchiveRequest::Import { bytes, is_packed });
    world.resource_mut::<Results>().is_failure_told = false;
    world.resource_mut::<Notices>().say(message!("records-working"));
}

pub fn export_header(world: &World) -> String {
    let save = |slot: &Slot| {
        let stored = || stored_record(slot.kind.id, world.resource());
        let record = slot.table.as_ref().map(|table| table.record()).or_else(stored)?;
        Some((slot.kind.id.to_owned(), json!(record.to_json())))
    };
    let saves: Value = world.resource::<Games>().slots.iter().filter_map(save).collect();
    let settings = json!(world.resource::<Settings>().values());
    format!(r#"{EXPORT_START}"settings":{settings},"saves":{saves}}}"#)
}

/// Fills in the settings, and returns what takes up the saves.
pub(super) fn take_header(header: &str, games: &Games, settings: &mut Settings) -> Vec<Command> {
    let header = Value::Object(record::read_object(header.as_bytes()).unwrap_or_default());
    settings.fill_in(record::Object::deserialize(&header["settings"]).unwrap_or_default());
    let adopt = |kind: &GameKind| {
        let record = only_record(header["saves"][kind.id].as_str()?.as_bytes(), kind.id).ok()?;
        Some(Command::Adopt(kind.id, record))
    };
    games.kinds.iter().filter_map(adopt).collect()
}
