//! `quartet replay`.

use std::{path::Path, process::ExitCode};

use quartet_core::message;

use super::{
    output::{Answer, Output},
    translate,
};
use crate::{
    games::GAMES,
    session::{game::Game, replay::AnyReplay},
};

pub fn run(file: &Path, json: bool) -> ExitCode {
    Output::run(json, |output| {
        output.each_record(file, |record, report_progress| {
            let (game, replay) = GAMES.replay(record, report_progress)?;
            Ok(Answer { json: replay.to_json(game), for_people: for_people(GAMES.get(game), &*replay) })
        })
    })
}

fn for_people(game: &dyn Game, replay: &dyn AnyReplay) -> String {
    let state = if replay.progress().over { "over" } else { "going" };
    let heading = message!("cli-replayed", game = game.about().name, state = state, summary = replay.summary());
    format!("{}\n{}", translate(&heading), replay.report().picture)
}
