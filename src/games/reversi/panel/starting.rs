//! The options, and the editor's panel.

use quartet_core::{
    message,
    reversi::{Position, Side},
};

use super::{SituationItem, disc_counters};
use crate::{
    coach::editor::{Editor, ReplaceDraft},
    games::reversi::{
        Reversi,
        editor::ReversiDraft,
        opponent::Opponent,
        options::{OptionsCommand, chosen_opponent},
    },
    session::{commands::GameCommand, rules::GameRules},
    storage::{library::LibraryCommand, sharing::FileCommand},
    widgets::{
        button::Button,
        content::{Control, Panel},
    },
};

const SIDES: [Side; 2] = [Side::Black, Side::White];

pub fn opponent_controls(opponent: Opponent) -> Vec<Control> {
    let seat = |label, computer| (label, OptionsCommand::ComputerPlays(computer), opponent.side == computer);
    let alone = SIDES.map(|side| seat(message!("reversi-play-as", side = side.key()), Some(!side)));
    let seats = Control::segments(alone.into_iter().chain([seat(message!("reversi-two-players"), None)]));
    let step = |levels| (OptionsCommand::StepLevel(levels), opponent.stepped(levels) != opponent);
    let value = message!("reversi-level", level = opponent.level.number());
    let level = opponent.side.map(|_| Control::stepper(value, step(-1), step(1)).with_page_keys());
    [seats].into_iter().chain(level).collect()
}

pub fn options(situation: &SituationItem) -> Vec<Control> {
    let opponent = chosen_opponent(situation.chosen, situation.meta, situation.progress);
    let starts = Control::Buttons(vec![
        Button::new(message!("reversi-start-usual"), GameCommand::Open(Reversi::ID, opponent.record(Position::START))),
        Button::new(message!("reversi-start-random"), OptionsCommand::RandomOpening)
            .enabled(situation.opening.is_none()),
    ]);
    let searching = situation.opening.and_then(|opening| opening.0.progress());
    let status = searching.map_or(Control::Text(message!("reversi-options-how")), Control::Progress);
    let library = Control::Buttons(vec![Button::new(message!("library"), LibraryCommand::Show(Default::default()))]);
    opponent_controls(opponent).into_iter().chain([starts, status, library]).collect()
}

pub fn editor(editor: &Editor<ReversiDraft>) -> Panel {
    let draft = editor.draft;
    let brush = |label, brush| (label, ReplaceDraft(ReversiDraft { brush, ..draft }), draft.brush == brush);
    let discs = SIDES.map(|side| brush(message!("reversi-side", side = side.key()), Some(side)));
    let turn = |side: Side| {
        let label = message!("reversi-to-move", side = side.key());
        (label, ReplaceDraft(draft.with_turn(side)), draft.position.to_move() == side)
    };
    let seat = |label, side| {
        (
            label,
            ReplaceDraft(ReversiDraft { opponent: Opponent { side, ..draft.opponent }, ..draft }),
            draft.opponent.side == side,
        )
    };
    let alone = SIDES.map(|side| seat(message!("reversi-play-as", side = side.key()), Some(!side)));
    let reset = |label, position| Button::new(label, ReplaceDraft(ReversiDraft { position, ..draft }));
    editor.panel(
        disc_counters(draft.position),
        (message!("reversi-draft-note"), message!("reversi-draft-how")),
        vec![
            Control::segments(discs.into_iter().chain([brush(message!("reversi-draft-empty"), None)])),
            Control::segments(SIDES.map(turn)),
            Control::segments(alone.into_iter().chain([seat(message!("reversi-analyse"), None)])),
        ],
        vec![
            reset(message!("reversi-draft-clear"), Position::EMPTY),
            reset(message!("reversi-draft-usual"), Position::START),
            Button::new(message!("paste"), FileCommand::Paste),
        ],
    )
}
