//! The options: a page each for the mode, the handling and the keys.

use quartet_core::{
    Message,
    blocks::{FASTEST_LEVEL, Handling, Mode, Rules},
    message,
};

use super::{Situation, playing::bot_button};
use crate::{
    games::blocks::{
        Blocks,
        bindings::{Bindings, Function},
        options::{Change, HANDLING_PAGE, KEYS_PAGE, MARKS, handling, shows_marks},
        scene::ACCENT,
        variants::{DRILL, choice_of, goals},
        wording::function_name,
    },
    shell::{
        flow::Command,
        game::{Choice, Game},
        settings::Settings,
        ui::{Button, Control, Look, Sheet, switch, switch_by},
    },
};

pub fn sheet(situation: &Situation, settings: &Settings) -> Sheet {
    let pages = [message!("blocks-page-mode"), message!("blocks-page-handling"), message!("blocks-page-keys")];
    let reset = |change: Change| Some((message!("blocks-reset"), Look::Plain, change.into()));
    let (rows, reset) = match situation.stage.card {
        Some(HANDLING_PAGE) => (handling_rows(handling(settings)), reset(Change::Handling(Handling::default()))),
        Some(KEYS_PAGE) => (key_rows(situation, settings), reset(Change::UsualKeys)),
        _ => (mode_page(situation, settings), None),
    };
    Sheet { pages: pages.into(), rows, button: reset }
}

/// The modes, and then the options of the one in use.
pub fn mode_rows(situation: &Situation) -> Vec<Control> {
    let terms = situation.terms;
    let start = |choice| Command::Start(Blocks::ID, choice);
    let mode = |&mode: &Mode| (message!("blocks-mode", mode = mode.name()), start(choice_of(mode)), mode == terms.mode);
    let goal = |(choice, goal): (Choice, Option<u32>)| match terms.mode {
        Mode::Practice if choice == DRILL => (message!("blocks-drill-title"), start(choice), situation.drill.is_some()),
        Mode::Practice => (message!("blocks-free-play"), start(choice), situation.drill.is_none()),
        _ => (
            message!("blocks-goal", mode = terms.mode.name(), goal = goal.unwrap_or(0)),
            start(choice),
            goal == terms.goal,
        ),
    };
    let level = (terms.mode == Mode::Marathon).then(|| Control::Stepper {
        value: message!("blocks-start-level", level = terms.level),
        less: (start(Choice::Smaller), terms.level > 1),
        more: (start(Choice::Larger), terms.level < FASTEST_LEVEL),
    });
    let goals = Some(goals(terms.mode).map(goal).collect::<Vec<_>>()).filter(|goals| goals.len() > 1);
    let modes = Mode::ALL.chunks(3).map(|row| row.iter().map(mode).collect());
    modes.chain(goals).map(Control::Segments).chain(level).collect()
}

fn mode_page(situation: &Situation, settings: &Settings) -> Vec<Control> {
    let mut rows = mode_rows(situation);
    if situation.terms.mode != Mode::Marathon {
        rows.push(Control::Text(message!("blocks-about-mode", mode = situation.terms.mode.name())));
    }
    let marks = switch(message!("blocks-marks"), MARKS, shows_marks(settings));
    let bot = (situation.terms.rules().is_modern && !situation.progress.over).then(|| bot_button(situation));
    rows.push(Control::Buttons([marks].into_iter().chain(bot).collect()));
    rows
}

fn handling_rows(handling: Handling) -> Vec<Control> {
    // A value from elsewhere may lie between those on offer.
    let scale = |value: Message, values: Vec<u32>, field: fn(&mut Handling) -> &mut u32| {
        let present = *field(&mut { handling });
        let choose = |&value: &u32| {
            let mut changed = handling;
            *field(&mut changed) = value;
            Change::Handling(changed).into()
        };
        let chosen = (0..values.len()).min_by_key(|&place| values[place].abs_diff(present)).unwrap_or(0);
        Control::Scale { value, choices: values.iter().map(choose).collect(), chosen }
    };
    let ticks = |most: u32| (0..=most).step_by(4);
    let Handling { das_ms, arr_ms, soft_factor, das_cut_ms, initial_turn, initial_hold } = handling;
    let irs = Change::Handling(Handling { initial_turn: !initial_turn, ..handling });
    let ihs = Change::Handling(Handling { initial_hold: !initial_hold, ..handling });
    vec![
        scale(message!("blocks-das", ms = das_ms), ticks(320).collect(), |it| &mut it.das_ms),
        scale(message!("blocks-arr", ms = arr_ms), (0..16).chain(ticks(96).skip(4)).collect(), |it| &mut it.arr_ms),
        scale(message!("blocks-sdf", factor = soft_factor), vec![2, 5, 10, 15, 20, 30, 40, 60, 100, 0], |it| {
            &mut it.soft_factor
        }),
        scale(message!("blocks-dcd", ms = das_cut_ms), ticks(160).collect(), |it| &mut it.das_cut_ms),
        Control::Buttons(vec![
            switch_by(message!("blocks-irs"), initial_turn, irs.into()),
            switch_by(message!("blocks-ihs"), initial_hold, ihs.into()),
        ]),
        Control::Text(message!("blocks-handling-how")),
    ]
}

fn key_rows(situation: &Situation, settings: &Settings) -> Vec<Control> {
    let (bindings, listening) = (Bindings::of(&Rules::MODERN, settings), situation.listening.map(|it| it.0));
    let button = |function: Function| {
        let (key, look) = match bindings.key_label(function) {
            _ if listening == Some(function) => ("…".into(), Look::Chosen(ACCENT)),
            Some(key) => (key, Look::Plain),
            None => ("–".into(), Look::Light),
        };
        (
            message!("blocks-binding", function = function_name(function), key = key),
            look,
            Change::Listen(Some(function)).into(),
        )
    };
    let buttons: Vec<Button> = bindings.functions().map(button).collect();
    let how =
        listening.map_or(message!("blocks-keys-how"), |it| message!("blocks-press-key", function = function_name(it)));
    buttons.chunks(2).map(|row| Control::Buttons(row.into())).chain([Control::Text(how)]).collect()
}
