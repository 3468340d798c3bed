//! The options: a page each for the puzzle, the look and controls, and the times.

use quartet_core::{
    Message,
    fifteen::{Arrangement, Board},
    message,
};

use crate::{
    coach::{
        editor::{EditorCommand, ReplaceDraft},
        puzzle::panel::Surroundings,
    },
    common::settings::ChangeSettings,
    games::fifteen::{
        Fifteen,
        editor::FifteenDraft,
        settings::{Colouring, FifteenSettings},
        variants::{DESCENDING, NARROWER, SHORTER, SHUFFLED, TALLER, WIDER, sides},
    },
    session::{
        commands::GameCommand,
        rules::{Choice, GameRules},
    },
    storage::sharing::FileCommand,
    widgets::{
        button::{Button, ButtonStyle},
        content::{Control, OptionsPages},
    },
};

pub fn with_rows(rows: Vec<Control>) -> OptionsPages {
    OptionsPages {
        title: message!("options"),
        pages: vec![message!("puzzle-page"), message!("page-look"), message!("fifteen-page-times")],
        rows,
        button: Some(Button::new(message!("set-up"), EditorCommand::Open)),
    }
}

pub fn puzzle_rows(board: &Board, classic: bool) -> Vec<Control> {
    vec![
        size_stepper(board, classic),
        side_stepper(message!("fifteen-columns", count = board.width()), board.width(), [NARROWER, WIDER]),
        side_stepper(message!("fifteen-rows", count = board.height()), board.height(), [SHORTER, TALLER]),
        start_segments(classic),
        Control::Text(message!("fifteen-sizes")),
    ]
}

pub fn size_stepper(board: &Board, classic: bool) -> Control {
    let ((width, height), (least, most)) = ((board.width(), board.height()), sides(classic).into_inner());
    let size = message!("fifteen-size", width = width, height = height);
    Control::sizes(Fifteen::ID, size, width.max(height) > least, width.min(height) < most)
}

/// Another size starts from a solved square board.
pub fn draft_size(draft: &FifteenDraft) -> Control {
    let (board, (least, most)) = (draft.tiles.solved(), sides(false).into_inner());
    let resize = |side: u8| {
        let tiles = Arrangement::from(&Board::solved(side.clamp(least, most), side.clamp(least, most)));
        (ReplaceDraft(FifteenDraft::new(tiles)), (least..=most).contains(&side))
    };
    let (width, height) = (board.width(), board.height());
    let size = message!("fifteen-size", width = width, height = height);
    Control::stepper(size, resize((width.max(height) - 1).min(most)), resize(width.min(height) + 1))
}

fn side_stepper(value: Message, side: u8, [less, more]: [Choice; 2]) -> Control {
    let (start, (least, most)) = (|choice| GameCommand::Start(Fifteen::ID, choice), sides(false).into_inner());
    Control::stepper(value, (start(less), side > least), (start(more), side < most))
}

pub fn start_segments(classic: bool) -> Control {
    let (shuffle, descend) = (GameCommand::Start(Fifteen::ID, SHUFFLED), GameCommand::Start(Fifteen::ID, DESCENDING));
    let segment = |label, start, is_chosen| Button::new(label, start).style(ButtonStyle::Segment { is_chosen });
    // Unlike a segment that is chosen, this one can be pressed again.
    let shuffle = match classic {
        true => segment(message!("fifteen-shuffled"), shuffle, false),
        false => Button::new(message!("fifteen-reshuffle"), shuffle).selected(true),
    };
    Control::Segments(vec![shuffle, segment(message!("fifteen-descending"), descend, classic)])
}

pub fn look_rows(now: FifteenSettings, around: &Surroundings) -> Vec<Control> {
    let colourings = [
        (message!("fifteen-by-fringe"), Colouring::Fringes),
        (message!("fifteen-by-row"), Colouring::Rows),
        (message!("fifteen-picture"), Colouring::Picture),
    ];
    let choose =
        |(label, colouring)| (label, ChangeSettings(FifteenSettings { colouring, ..now }), colouring == now.colouring);
    let switch = |label, is_on, changed| Control::Buttons(vec![Button::switch(label, is_on, ChangeSettings(changed))]);
    let FifteenSettings { hovers, inverts_arrows, .. } = now;
    vec![
        Control::segments(colourings.map(choose)),
        Control::Buttons(vec![Button::new(message!("fifteen-own-picture"), FileCommand::ChooseFile)]),
        switch(message!("fifteen-hover"), hovers, FifteenSettings { hovers: !hovers, ..now }),
        switch(
            message!("fifteen-inverted"),
            inverts_arrows,
            FifteenSettings { inverts_arrows: !inverts_arrows, ..now },
        ),
        Control::Buttons(vec![around.counters_switch()]),
        Control::Text(message!("fifteen-hover-how")),
    ]
}
