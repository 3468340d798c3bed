//! `quartet replay`.

use std::{path::Path, process::ExitCode};

use quartet_core::message;

use super::output::{Answer, Output};
use crate::{
    games,
    shell::{
        game::{GameKind, Table, replay_json, replay_whole},
        strings::words,
    },
};

pub fn run(file: &Path, json: bool) -> ExitCode {
    Output::run(json, |output| {
        output.each_record(file, |record, report_progress| {
            let (kind, table) = replay_whole(games::ALL, record, report_progress)?;
            Ok(Answer { json: replay_json(kind.id, &*table), for_people: for_people(kind, &*table) })
        })
    })
}

fn for_people(kind: &GameKind, table: &dyn Table) -> String {
    let state = if table.progress().over { "over" } else { "going" };
    let heading = message!("cli-replayed", game = (kind.about)().name, state = state, summary = table.summary());
    format!("{}\n{}", words(&heading), table.report().picture)
}
