//! `quartet replay`.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use quartet_core::{Message, message, record};
use serde_json::json;

use super::{complain, read_input};
use crate::{
    games,
    shell::{
        game::{GameKind, Table, replay_json, replay_whole},
        strings::words,
    },
};

pub fn run(file: &Path, json: bool) -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    match replay_file(file, json, &mut status) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => status,
        Err(error) => complain(&message!("cli-output-failed", cause = error.to_string())),
        Ok(()) => status,
    }
}

fn replay_file(file: &Path, json: bool, status: &mut ExitCode) -> io::Result<()> {
    let mut refuse = |problem: Message| {
        *status = complain(&problem);
        if json { writeln!(io::stdout(), "{}", json!({"error": words(&problem)})) } else { Ok(()) }
    };
    let entries = match read_input(file).and_then(|bytes| record::read(&bytes)) {
        Ok(entries) => entries,
        Err(problem) => return refuse(problem),
    };

    let (bar, report_progress) = progress_bar();
    let mut done = 0.0;
    for (index, entry) in entries.enumerate() {
        let within_file = |part: f32| report_progress(done + part * (entry.progress - done));
        let replayed = entry.record.and_then(|record| replay_whole(games::ALL, record, within_file));
        bar.suspend(|| match replayed {
            Ok((kind, table)) if json => writeln!(io::stdout(), "{}", replay_json(kind.id, &*table)),
            Ok((kind, table)) => writeln!(io::stdout(), "{}", for_people(kind, &*table)),
            Err(cause) => refuse(message!("record-refused", number = index + 1, line = entry.line, cause = cause)),
        })?;
        done = entry.progress;
        report_progress(done);
    }
    Ok(())
}

fn for_people(kind: &GameKind, table: &dyn Table) -> String {
    let report = table.report();
    let state = if table.progress().over { "over" } else { "going" };
    let heading = message!("cli-replayed", game = (kind.about)().name, state = state, summary = report.summary);
    format!("{}\n{}\n", words(&heading), report.picture)
}

/// A bar on standard error, if that is a terminal, and a way to set it from 0 to 1.
pub fn progress_bar() -> (ProgressBar, impl Fn(f32)) {
    const LENGTH: u64 = 1000;
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%").expect("a valid template");
    let bar = ProgressBar::new(LENGTH).with_style(style).with_finish(ProgressFinish::AndClear);
    (bar.clone(), move |part| bar.set_position((part * LENGTH as f32) as u64))
}
