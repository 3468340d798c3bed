//! `quartet open`.

use std::{path::Path, process::ExitCode};

use super::{complain, read_input, replay::progress_bar, window};
use crate::{
    games,
    shell::{
        flow::{Command, first_record},
        game::replay_whole,
    },
};

/// A bad record is refused in the terminal, before any window opens.
pub fn run(file: &Path) -> ExitCode {
    let checked = read_input(file).and_then(|bytes| {
        let (record, _) = first_record(&bytes)?;
        let (_bar, report_progress) = progress_bar();
        replay_whole(games::ALL, record, report_progress)?;
        Ok(bytes)
    });
    match checked {
        Ok(bytes) => window::run(Command::Read(bytes)),
        Err(problem) => complain(&problem),
    }
}
