//! `quartet open`.

use std::{path::Path, process::ExitCode};

use quartet_core::{Message, record::Record};

use super::{complain, output::Output, read_input, window};
use crate::{
    games,
    shell::{
        flow::{Command, Contents},
        game::replay_whole,
        results::is_export,
    },
};

/// A bad record is refused in the terminal, before any window opens.
pub fn run(file: &Path) -> ExitCode {
    let mut commands = Ok(Vec::new());
    Output::run(false, |output| {
        commands = read_input(file).and_then(|bytes| opening_commands(bytes, output));
        Ok(())
    });
    commands.map_or_else(|problem| complain(&problem), window::run)
}

/// Several games show as a list. Behind it the first is open already, if they are Quartet's own records.
fn opening_commands(bytes: Vec<u8>, output: &Output) -> Result<Vec<Command>, Message> {
    if is_export(&bytes) {
        return Ok(vec![Command::Menu, Command::Read(bytes)]);
    }
    let checked = |record: Record| {
        let (kind, _) = replay_whole(games::ALL, record.clone(), |done| output.progress(done))?;
        Ok(Command::Open(kind.id, record))
    };
    Ok(match Contents::of(&bytes)? {
        Contents::One(record, warnings) => {
            [checked(record)?].into_iter().chain(warnings.into_iter().map(Command::Warn)).collect()
        }
        Contents::Several(entries) => {
            let first =
                entries.take(1).filter(|entry| !entry.is_foreign).flat_map(|entry| entry.record.and_then(checked));
            [Command::Menu].into_iter().chain(first).chain([Command::Read(bytes)]).collect()
        }
    })
}
