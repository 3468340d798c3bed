//! Shell completions and manual pages.

use std::{
    fs,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::CommandFactory;
use clap_complete::Shell;
use quartet_core::message;

use super::{arguments::Arguments, complain};
use crate::platform::plain_cause;

pub fn print_completions(shell: Shell) -> ExitCode {
    // The generator would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "quartet", &mut script);
    io::stdout().write_all(&script).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

pub fn write_pages(folder: &Path) -> ExitCode {
    match fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Arguments::command(), folder)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => complain(&message!("file-unwritable", cause = plain_cause(&error))),
    }
}
