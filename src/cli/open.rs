//! `quartet open`.

use std::{path::Path, process::ExitCode};

use quartet_core::{Message, record::Record};

use super::{complain, output::Output, read_input, window};
use crate::{
    common::{action::Action, notices::NoticeCommand},
    games::GAMES,
    session::commands::GameCommand,
    storage::{export::is_export, file_list::Contents, sharing::FileCommand},
};

/// A bad record is refused in the terminal, before any window opens.
pub fn run(file: &Path) -> ExitCode {
    let mut actions = Ok(Vec::new());
    Output::run(false, |output| {
        actions = read_input(file).and_then(|bytes| opening_actions(bytes, output));
        Ok(())
    });
    actions.map_or_else(|problem| complain(&problem), window::run)
}

/// Several games show as a list. Behind it the first is open already, if they are Quartet's own records.
fn opening_actions(bytes: Vec<u8>, output: &Output) -> Result<Vec<Action>, Message> {
    if is_export(&bytes) {
        return Ok(vec![GameCommand::Menu.into(), FileCommand::Read(bytes).into()]);
    }
    let checked = |record: Record| {
        let (game, _) = GAMES.replay(record.clone(), |done| output.progress(done))?;
        Ok(Action::from(GameCommand::Open(game, record)))
    };
    Ok(match Contents::of(&bytes)? {
        Contents::One(record, warnings) => [checked(record)?]
            .into_iter()
            .chain(warnings.into_iter().map(|warning| NoticeCommand::Warn(warning).into()))
            .collect(),
        Contents::Several(entries) => {
            let first =
                entries.take(1).filter(|entry| !entry.is_foreign).flat_map(|entry| entry.record.and_then(checked));
            [GameCommand::Menu.into()].into_iter().chain(first).chain([FileCommand::Read(bytes).into()]).collect()
        }
    })
}
