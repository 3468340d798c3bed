//! The options: a page each for the puzzle, the look and controls, and the times.

use quartet_core::{Message, fifteen::Board, message};
use serde_json::json;

use super::{averages, seconds, splits};
use crate::{
    games::fifteen::{
        Fifteen,
        input::{HOVERS, INVERTS},
        scene::Colouring,
        times::{Times, Timing},
        variants::{DESCENDING, NARROWER, SHORTER, SHUFFLED, TALLER, WIDER, sides},
    },
    shell::{
        flow::Command,
        game::{Choice, Game},
        puzzle::{Ask, counters_switch},
        settings::Settings,
        ui::{Control, Look, Sheet, switch},
    },
};

pub fn sheet(page: usize, settings: &Settings, board: &Board, classic: bool, timing: &Timing, times: &Times) -> Sheet {
    let rows = match page {
        0 => vec![
            size_stepper(board, classic),
            side_stepper(message!("fifteen-columns", count = board.width()), board.width(), [NARROWER, WIDER]),
            side_stepper(message!("fifteen-rows", count = board.height()), board.height(), [SHORTER, TALLER]),
            start_segments(classic),
            Control::Text(message!("fifteen-sizes")),
        ],
        1 => look_rows(settings),
        _ => {
            let latest: Vec<String> = times.latest_ms.iter().rev().map(|&ms| seconds(Some(ms))).collect();
            let latest = Control::Text(message!("fifteen-latest", count = latest.len(), times = latest.join("  ")));
            splits(board, timing).into_iter().chain([averages(times), latest]).collect()
        }
    };
    Sheet {
        pages: vec![message!("puzzle-page"), message!("page-look"), message!("fifteen-page-times")],
        rows,
        button: Some((message!("set-up"), Look::Plain, Ask::Edit.of::<Fifteen>())),
    }
}

pub fn size_stepper(board: &Board, classic: bool) -> Control {
    let ((width, height), (least, most)) = ((board.width(), board.height()), sides(classic).into_inner());
    let size = message!("fifteen-size", width = width, height = height);
    Control::sizes(Fifteen::ID, size, width.max(height) > least, width.min(height) < most)
}

fn side_stepper(value: Message, side: u8, [less, more]: [Choice; 2]) -> Control {
    let (start, (least, most)) = (|choice| Command::Start(Fifteen::ID, choice), sides(false).into_inner());
    Control::Stepper { value, less: (start(less), side > least), more: (start(more), side < most) }
}

pub fn start_segments(classic: bool) -> Control {
    let shuffle = if classic { message!("fifteen-shuffled") } else { message!("fifteen-reshuffle") };
    Control::Segments(vec![
        (shuffle, Command::Start(Fifteen::ID, SHUFFLED), !classic),
        (message!("fifteen-descending"), Command::Start(Fifteen::ID, DESCENDING), classic),
    ])
}

fn look_rows(settings: &Settings) -> Vec<Control> {
    let colourings = [
        (message!("fifteen-by-fringe"), Colouring::Fringes),
        (message!("fifteen-by-row"), Colouring::Rows),
        (message!("fifteen-picture"), Colouring::Picture),
    ];
    let choose = |(label, colouring)| {
        (label, Command::Set(Colouring::SETTING, json!(colouring)), colouring == Colouring::of(settings))
    };
    let switch = |label, name| switch(label, name, settings.get(name).unwrap_or(false));
    vec![
        Control::Segments(colourings.map(choose).into()),
        Control::Buttons(vec![(message!("fifteen-own-picture"), Look::Plain, Command::ChooseFile)]),
        Control::Buttons(vec![switch(message!("fifteen-hover"), HOVERS)]),
        Control::Buttons(vec![switch(message!("fifteen-inverted"), INVERTS)]),
        Control::Buttons(vec![counters_switch(settings)]),
        Control::Text(message!("fifteen-hover-how")),
    ]
}
