//! Counters, splits and averages, the lesson and the result.

mod sheet;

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
    times::{AVERAGES, Times, Timing},
};
use crate::shell::{
    ViewSet,
    puzzle::{Coaching, Page},
    results::Results,
    strings::stopwatch_text,
    ui::{Control, Counter, CurrentPanel, CurrentSheet, Ending},
};

const SPLITS_IN_A_ROW: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_panel.in_set(ViewSet::Panel));
}

fn fill_panel(
    board: Single<(&Board, &Start, &Runs, &Timing, &Lesson)>,
    coaching: Coaching<Fifteen>,
    results: Res<Results>,
    mut panel: ResMut<CurrentPanel>,
    mut sheet: ResMut<CurrentSheet>,
) {
    let ((Board(board), &Start { classic }, runs, timing, lesson), progress) = (*board, *coaching.progress);
    let size = message!("fifteen-size", width = board.width(), height = board.height());
    let in_place = board.places().filter(|&(tile, place)| tile != BLANK && board.home(tile) == place).count();
    let speed = if progress.clock.is_zero() { 0.0 } else { progress.moves as f32 / progress.clock.as_secs_f32() };
    let speed_label = if coaching.layout.compact { message!("fifteen-speed-short") } else { message!("fifteen-speed") };
    let times = Times::of(board, classic, &results);
    let extras = match (progress.over, progress.moves) {
        (true, _) => [averages(&times)].into_iter().chain(splits(board, timing)).collect(),
        (_, 1..) if coaching.shows_counters() => splits(board, timing).into_iter().chain([averages(&times)]).collect(),
        _ => vec![sheet::size_stepper(board, classic), sheet::start_segments(classic)],
    };

    panel.0 = Some(coaching.panel(Page {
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
            review: None,
            offer: None,
        }),
        editing: (message!("fifteen-edit-how"), Vec::new()),
    }));
    sheet.0 = coaching
        .stage
        .options_page()
        .map(|page| sheet::sheet(page, &coaching.settings, board, classic, timing, &times));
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
