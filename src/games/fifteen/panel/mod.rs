//! Counters, splits and averages, the lesson and the result.

mod options;

use std::time::Duration;

use bevy::prelude::*;
use quartet_core::{
    fifteen::{self, BLANK},
    message,
};

use super::{
    Fifteen,
    coach::Lesson,
    components::{Board, Runs, Start},
    settings::FifteenSettings,
    times::{AVERAGES, Times, Timing},
};
use crate::{
    coach::puzzle::panel::{Coaching, PuzzlePage, Surroundings},
    common::{locale::stopwatch_text, schedule::DescribePanel},
    session::components::Active,
    storage::results::Results,
    widgets::content::{Control, Counter, CurrentOptions, CurrentPanel, Ending},
};

const SPLITS_IN_A_ROW: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(DescribePanel, describe_panel);
}

fn describe_panel(
    session: Single<(Coaching<Fifteen>, &Board, &Start, &Runs, &Timing, &Lesson), With<Active>>,
    (around, settings, results): (Surroundings, Res<FifteenSettings>, Res<Results>),
    mut panel: ResMut<CurrentPanel>,
    mut pages: ResMut<CurrentOptions>,
) {
    let (coaching, Board(board), &Start { classic }, runs, timing, lesson) = session.into_inner();
    let progress = *coaching.progress;
    let size = message!("fifteen-size", width = board.width(), height = board.height());
    let in_place = board.places().filter(|&(tile, place)| tile != BLANK && board.home(tile) == place).count();
    let speed = if progress.clock.is_zero() { 0.0 } else { progress.moves as f32 / progress.clock.as_secs_f32() };
    let speed_label = if around.layout.compact { message!("fifteen-speed-short") } else { message!("fifteen-speed") };
    let times = Times::of(board, classic, &results);
    let extras = match (progress.over, progress.moves) {
        (true, _) => [averages(&times)].into_iter().chain(splits(board, timing)).collect(),
        (_, 1..) if around.shows_counters(&progress) => {
            splits(board, timing).into_iter().chain([averages(&times)]).collect()
        }
        _ => vec![options::size_stepper(board, classic), options::start_segments(classic)],
    };

    let page = PuzzlePage {
        subtitle: message!("fifteen-subtitle", size = size, start = if classic { "descending" } else { "shuffled" }),
        counters: vec![
            Counter::moves(&progress),
            // Hundredths would need a frame for each.
            if progress.over { Counter::stopwatch(&progress) } else { Counter::clock(&progress) },
            Counter::new(message!("fifteen-runs"), runs.count),
            Counter::new(speed_label, format!("{speed:.2}")),
        ],
        note: Some(match &lesson.0 {
            Some(step) => (step.kind.heading(), step.kind.explanation()),
            None => (message!("fifteen-note", count = in_place, all = board.last_tile()), message!("fifteen-note-how")),
        }),
        extras,
        ending: progress.over.then(|| Ending {
            headline: message!("solved"),
            figures: coaching.figures(stopwatch_text(progress.clock)),

            is_loss: false,
            offer: None,
        }),
        editing: (message!("fifteen-edit-how"), coaching.draft().map(options::draft_size).into_iter().collect()),
    };
    panel.0 = Some(coaching.panel(page, &around));
    pages.0 = around.dialog.options_page().map(|page| {
        options::with_rows(match page {
            0 => options::puzzle_rows(board, classic),
            1 => options::look_rows(*settings, &around),
            _ => times_rows(board, timing, &times),
        })
    });
}

fn times_rows(board: &fifteen::Board, timing: &Timing, times: &Times) -> Vec<Control> {
    let latest: Vec<String> = times.latest_ms.iter().rev().map(|&ms| seconds(Some(ms))).collect();
    let latest = Control::Text(message!("fifteen-latest", count = latest.len(), times = latest.join("  ")));
    splits(board, timing).into_iter().chain([averages(times), latest]).collect()
}

fn seconds(ms: Option<u32>) -> String {
    match ms {
        None => "–".into(),
        Some(ms @ ..60_000) => format!("{}.{:02}", ms / 1000, ms % 1000 / 10),
        Some(ms) => stopwatch_text(Duration::from_millis(ms.into())),
    }
}

fn splits(board: &fifteen::Board, timing: &Timing) -> Vec<Control> {
    let mut rows_ms = timing.rows_ms();
    let rows: Vec<u8> = (1..=board.height()).collect();
    let mut split = |&row: &u8| Counter::new(message!("fifteen-row", row = row), seconds(rows_ms.next().flatten()));
    rows.chunks(SPLITS_IN_A_ROW).map(|rows| Control::Figures(rows.iter().map(&mut split).collect())).collect()
}

fn averages(times: &Times) -> Control {
    let average =
        |count: usize| Counter::new(message!("fifteen-average", count = count), seconds(times.average_ms(count)));
    let best = Counter::new(message!("best"), seconds(times.best_ms));
    Control::Figures([best].into_iter().chain(AVERAGES.map(average)).collect())
}
