//! `quartet review`.

use std::{
    path::Path,
    process::ExitCode,
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use quartet_core::{
    message,
    reversi::{
        Line, Side,
        review::{Grade, grade, worst_mistakes},
    },
};
use serde_json::json;

use super::output::{Answer, Output};
use crate::{
    games::{self, reversi::Reversi},
    shell::{
        game::{Game, GameKind},
        strings::words,
    },
};

pub fn run(file: &Path, threads: usize, json: bool) -> ExitCode {
    Output::run(json, |output| {
        output.each_record(file, |record, report_progress| {
            let game = GameKind::named(games::ALL, &record.game)?.id;
            if game != Reversi::ID {
                return Err(message!("cli-no-review", game = game));
            }
            let (line, _) = Line::of(&record)?;
            let grades = grade_all(&line, threads, report_progress);
            let moves = grades.iter().map(|grade| {
                json!({
                    "move": grade.played.square.to_string(),
                    "best": grade.best.square.to_string(),
                    "loss": grade.loss(),
                    "exact": grade.is_exact(),
                    "score": grade.played.discs(),
                })
            });
            let json = json!({"game": game, "moves": moves.collect::<Vec<_>>()});
            Ok(Answer { json, for_people: for_people(&line, &grades) })
        })
    })
}

/// Each thread takes the next move that is left. The slowest are near the end, so those go first.
fn grade_all(line: &Line, threads: usize, report_progress: &(dyn Fn(f32) + Sync)) -> Vec<Grade> {
    let grades: Vec<OnceLock<Grade>> = line.0.iter().map(|_| OnceLock::new()).collect();
    let taken = AtomicUsize::new(0);
    let work = || {
        while let Some(place) = grades.len().checked_sub(taken.fetch_add(1, Relaxed) + 1) {
            let (position, square) = line.0[place];
            grades[place].get_or_init(|| grade(position, square, &AtomicBool::new(false)).expect("a legal move"));
            report_progress(grades.iter().filter_map(OnceLock::get).count() as f32 / grades.len() as f32);
        }
    };
    thread::scope(|scope| (0..threads.min(grades.len())).for_each(|_| _ = scope.spawn(work)));
    grades.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn for_people(line: &Line, grades: &[Grade]) -> String {
    let mistakes = worst_mistakes(grades.iter().copied().enumerate());
    let sides = || line.0.iter().map(|(position, _)| position.to_move()).zip(grades);
    let row = |(place, (side, grade)): (usize, (Side, &Grade))| {
        let about = if grade.is_exact() { ' ' } else { '~' };
        let start =
            format!("{:2}. {} {} {about}{:+3}", place + 1, side.letter(), grade.played.square, grade.played.discs());
        let (best, mark) = (grade.best.square.to_string(), if mistakes.contains(&place) { "  ??" } else { "" });
        match grade.loss() {
            0 => start,
            loss => format!("{start}  {}{mark}", words(&message!("cli-review-loss", loss = loss, best = best))),
        }
    };
    let lost = |side| sides().filter(|&(mover, _)| mover == side).map(|(_, grade)| grade.loss()).sum::<u32>();
    let total = words(&message!("cli-review-total", black = lost(Side::Black), white = lost(Side::White)));
    sides().enumerate().map(row).chain([total]).collect::<Vec<_>>().join("\n")
}
