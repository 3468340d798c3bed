//! The page of the options that starts practice, and the panel of a puzzle.

use bevy::prelude::*;
use quartet_core::{
    message,
    reversi::{Position, Side, Square, named_openings, variations::read_path},
};

use super::{SituationItem, disc_counters, study_button};
use crate::{
    common::{
        screen::{Dialog, DialogCommand},
        settings::ChangeSettings,
    },
    games::reversi::{
        Reversi,
        marks::signed,
        practice::{
            opening,
            puzzle::{Answer, ENDGAME_STEPS, PracticeChoices, PuzzleKind},
        },
    },
    session::{
        commands::{GameCommand, SessionCommand},
        rules::{Choice, GameRules},
    },
    widgets::{
        button::Button,
        content::{Control, Panel, Rows},
    },
};

pub const PRACTICE_PAGE: Dialog = Dialog::Options(1);

pub fn practise_buttons(start: Position, line: &[Square]) -> Control {
    let button = |side: Side| {
        let label = message!("practice-as", side = side.key());
        Button::new(label, GameCommand::Open(Reversi::ID, opening::record(start, line, side)))
    };
    Control::Buttons([Side::Black, Side::White].map(button).into())
}

pub fn options(situation: &SituationItem, now: PracticeChoices, due: usize) -> Vec<Control> {
    let chosen = named_openings().nth(now.opening).expect("a valid setting");
    let openings =
        (0..named_openings().count()).map(|opening| ChangeSettings(PracticeChoices { opening, ..now }).into());
    let steps =
        (0..ENDGAME_STEPS.len()).map(|endgame_step| ChangeSettings(PracticeChoices { endgame_step, ..now }).into());
    vec![
        Control::Slider {
            value: message!("reversi-opening", name = chosen.name),
            choices: openings.collect(),
            chosen: now.opening,
        },
        practise_buttons(Position::START, &read_path(chosen.moves).expect("squares")),
        Control::Buttons(vec![
            Button::new(message!("practice-mistakes", count = due), PuzzleKind::Mistake).enabled(due > 0),
        ]),
        Control::Text(message!("practice-mistakes-how")),
        Control::Slider {
            value: message!("practice-endgame-step", empties = ENDGAME_STEPS[now.endgame_step]),
            choices: steps.collect(),
            chosen: now.endgame_step,
        },
        Control::Buttons(vec![
            Button::new(message!("practice-endgame"), PuzzleKind::Endgame).enabled(!situation.is_finding),
        ]),
    ]
}

pub fn panel(situation: &SituationItem, kind: PuzzleKind, due: usize) -> Panel {
    let (board, grade) = (situation.board, situation.answer.and_then(Answer::grade));
    let side = board.line.0.first().map_or(board.position, |first| first.0).to_move().key();
    let is_endgame = kind == PuzzleKind::Endgame;
    let task =
        if is_endgame { message!("practice-find-win", side = side) } else { message!("reversi-puzzle", side = side) };
    let note = match (board.line.0.first().map(|(_, square)| square.to_string()), grade) {
        (None, _) => (task, message!("reversi-note-how")),
        (Some(square), None) => (message!("reversi-puzzle-checking", square = square), task),
        (Some(square), Some(grade)) if grade.is_right() => (
            message!("reversi-puzzle-right", square = square),
            message!("practice-leads", side = side, score = signed(grade.played.discs())),
        ),
        (Some(square), Some(grade)) => (
            message!("reversi-puzzle-wrong", square = square, loss = grade.loss()),
            message!("reversi-puzzle-answer", square = grade.best.square.to_string()),
        ),
    };
    let again = Button::new(message!("reversi-try-again"), SessionCommand::Undo).enabled(situation.progress.can_undo);
    let next = Button::new(message!("reversi-puzzle-next"), kind)
        .enabled(!situation.is_finding && (is_endgame || due > 0 && grade.is_some()));
    let buttons = vec![
        vec![Button::new(message!("practice"), DialogCommand::Show(PRACTICE_PAGE)), study_button(), again],
        vec![
            Button::new(message!("done"), GameCommand::Start(Reversi::ID, Choice::Again)),
            if grade.is_some() { next.accented() } else { next },
        ],
    ];
    let is_working = situation.is_finding || !board.line.0.is_empty() && grade.is_none();
    Panel {
        subtitle: if is_endgame { message!("practice-endgame") } else { message!("practice-mistakes", count = due) },
        counters: disc_counters(board.position),
        note,
        options: Vec::new(),
        ending: None,
        rows: Rows { buttons, progress: is_working.then_some(0.5), ..default() },
    }
}
