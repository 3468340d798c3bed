//! What a game puts in its panel. The shell lays it out for the window's size.

use bevy::prelude::*;
use quartet_core::{Message, message};

use super::{Control, Look};
use crate::shell::{
    flow::{Card, Command, Stage},
    game::{Choice, Progress},
    strings::{clock_text, stopwatch_text},
    theme,
};

/// The game on the screen writes this each frame, in [`ViewSet::Panel`](crate::shell::ViewSet::Panel).
#[derive(Resource, Default)]
pub struct CurrentPanel(pub Option<Panel>);

pub struct Panel {
    pub subtitle: Message,
    /// At most four.
    pub counters: Vec<Counter>,
    /// What to do next, as a heading and a line.
    pub note: (Message, Message),
    pub options: Vec<Control>,
    /// The result card.
    pub ending: Option<Ending>,
    pub rows: Rows,
}

pub type Button = (Message, Look, Command);

pub fn pause_button(stage: Stage) -> Button {
    match stage.card {
        Some(Card::Pause) => (message!("resume"), Look::Plain, Command::CloseCard),
        _ => (message!("pause"), Look::Plain, Command::ShowCard(Card::Pause)),
    }
}

/// A setting that is on or off.
pub fn switch(label: Message, setting: &'static str, is_on: bool) -> Button {
    switch_by(label, is_on, Command::Set(setting, (!is_on).into()))
}

pub fn switch_by(label: Message, is_on: bool, command: Command) -> Button {
    let label = message!("switch", label = label, state = if is_on { "on" } else { "off" });
    (label, if is_on { Look::Chosen(theme::text()) } else { Look::Plain }, command)
}

/// A small panel has four rows: these buttons, the options, and then the note and the counters as they fit.
#[derive(Default)]
pub struct Rows {
    /// The bottom rows, from the top.
    pub buttons: Vec<Vec<Button>>,
    /// Options that only a roomy panel shows.
    pub extras: Vec<Control>,
    /// How far along the work is that the note speaks of, from 0 to 1.
    pub progress: Option<f32>,
    /// Whether a small panel does with three rows, to leave more for the board.
    pub is_short: bool,
}

impl Rows {
    pub(super) fn compact_rows(&self) -> usize {
        4 - usize::from(self.is_short)
    }
}

pub struct Counter {
    pub label: Message,
    pub value: String,
    /// The least width that it gets in a row.
    pub(super) width: f32,
}

impl Counter {
    pub fn new(label: Message, value: impl ToString) -> Self {
        Self { label, value: value.to_string(), width: 56.0 }
    }

    pub fn moves(progress: &Progress) -> Self {
        Self::new(message!("counter-moves"), progress.moves)
    }

    pub fn clock(progress: &Progress) -> Self {
        Self::new(message!("counter-time"), clock_text(progress.clock))
    }

    pub fn stopwatch(progress: &Progress) -> Self {
        Self { width: 84.0, ..Self::new(message!("counter-time"), stopwatch_text(progress.clock)) }
    }
}

pub struct Ending {
    pub headline: Message,
    pub figures: Message,
    /// Something better to do than "Again".
    pub offer: Option<(Message, Choice)>,
    pub review: Option<Command>,
}
