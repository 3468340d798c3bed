//! The panel's pages for the options and the editor.

use quartet_core::{
    message,
    reversi::{Position, Side},
};

use super::{SituationItem, button, disc_counters};
use crate::{
    games::reversi::{
        editor::{Draft, Options, start_from},
        opponent::Opponent,
        orders::Ask,
        scene::ACCENT,
    },
    shell::{
        thinking::Thought,
        ui::{Control, Look, Panel, Rows},
    },
};

const SIDES: [Side; 2] = [Side::Black, Side::White];

pub fn opponent_controls(opponent: Opponent) -> Vec<Control> {
    let seat = |label, computer| (label, Ask::ComputerPlays(computer).into(), opponent.side == computer);
    let alone = SIDES.map(|side| seat(message!("reversi-play-as", side = side.key()), Some(!side)));
    let seats = Control::Segments(alone.into_iter().chain([seat(message!("reversi-two-players"), None)]).collect());
    let step = |levels| (Ask::StepLevel(levels).into(), opponent.stepped(levels) != opponent);
    let value = message!("reversi-level", level = opponent.level.number());
    let level = opponent.side.map(|_| Control::Stepper { value, less: step(-1), more: step(1) });
    [seats].into_iter().chain(level).collect()
}

pub fn options(situation: &SituationItem, options: &Options) -> Panel {
    let draft = Draft { position: situation.board.position, brush: Some(Side::Black), opponent: options.opponent };
    let starts = vec![
        button(message!("reversi-start-usual"), true, start_from(Position::START, options.opponent)),
        button(message!("reversi-start-random"), options.opening.is_none(), Ask::RandomOpening),
        button(message!("reversi-start-editor"), true, Ask::Edit(draft)),
    ];
    Panel {
        subtitle: situation.subtitle(),
        counters: disc_counters(situation.board.position),
        note: (message!("options"), message!("reversi-options-how")),
        options: opponent_controls(options.opponent),
        ending: None,
        rows: Rows {
            buttons: vec![starts, vec![(message!("done"), Look::Accent(ACCENT), Ask::Close.into())]],
            progress: options.opening.as_ref().and_then(Thought::progress),
            ..Rows::default()
        },
    }
}

pub fn editor(draft: Draft) -> Panel {
    let brush = |label, brush| (label, Ask::Edit(Draft { brush, ..draft }).into(), draft.brush == brush);
    let discs = SIDES.map(|side| brush(message!("reversi-side", side = side.key()), Some(side)));
    let turn = |side: Side| {
        let label = message!("reversi-to-move", side = side.key());
        (label, Ask::Edit(draft.with_turn(side)).into(), draft.position.to_move() == side)
    };
    let reset = |label, position| button(label, true, Ask::Edit(Draft { position, ..draft }));
    let buttons = vec![
        vec![
            reset(message!("reversi-draft-clear"), Position::EMPTY),
            reset(message!("reversi-draft-usual"), Position::START),
        ],
        vec![
            button(message!("cancel"), true, Ask::Close),
            (message!("menu-play"), Look::Accent(ACCENT), Ask::StartFromDraft.into()),
        ],
    ];
    Panel {
        subtitle: message!("reversi-draft"),
        counters: disc_counters(draft.position),
        note: (message!("reversi-draft-note"), message!("reversi-draft-how")),
        options: vec![
            Control::Segments(discs.into_iter().chain([brush(message!("reversi-draft-empty"), None)]).collect()),
            Control::Segments(SIDES.map(turn).into()),
        ],
        ending: None,
        rows: Rows { buttons, ..Rows::default() },
    }
}
