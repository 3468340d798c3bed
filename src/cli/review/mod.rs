//! `quartet review`.

mod blocks;
mod puzzles;
mod reversi;

use std::{
    path::Path,
    process::ExitCode,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use quartet_core::message;

use super::output::Output;
use crate::{
    games::{GAMES, blocks::Blocks, fifteen::Fifteen, hanoi::Hanoi, reversi::Reversi},
    session::rules::GameRules,
};

/// What one record's review may use.
#[derive(Clone, Copy)]
struct Effort<'a> {
    threads: usize,
    /// From 0 to 1.
    report_progress: &'a (dyn Fn(f32) + Sync),
}

pub fn run(file: &Path, threads: usize, json: bool) -> ExitCode {
    Output::run(json, |output| {
        output.each_record(file, |record, report_progress| {
            let effort = Effort { threads, report_progress };
            match GAMES.named(&record.game)?.id() {
                Reversi::ID => reversi::review(&record, effort),
                Blocks::ID => blocks::review(record, effort),
                Hanoi::ID => puzzles::review::<Hanoi>(record, effort),
                Fifteen::ID => puzzles::review::<Fifteen>(record, effort),
                game => Err(message!("cli-no-review", game = game)),
            }
        })
    })
}

impl Effort<'_> {
    /// Each thread takes the next move that is left. The slowest are near the end, so those go first.
    fn grade_each<T: Send + Sync>(self, moves: usize, grade: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let grades: Vec<OnceLock<T>> = (0..moves).map(|_| OnceLock::new()).collect();
        let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            while let Some(place) = moves.checked_sub(taken.fetch_add(1, Relaxed) + 1) {
                grades[place].get_or_init(|| grade(place));
                (self.report_progress)((done.fetch_add(1, Relaxed) + 1) as f32 / moves as f32);
            }
        };
        thread::scope(|scope| (0..self.threads.min(moves)).for_each(|_| _ = scope.spawn(work)));
        grades.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}
