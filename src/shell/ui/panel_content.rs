//! What a game puts in its panel. The shell lays it out for the window's size.

use bevy::prelude::*;
use quartet_core::{Message, message};

use crate::shell::{
    game::{Choice, Progress},
    strings::clock_text,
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
}

pub struct Counter {
    pub label: Message,
    pub value: String,
}

impl Counter {
    pub fn new(label: Message, value: impl ToString) -> Self {
        Self { label, value: value.to_string() }
    }

    pub fn moves(progress: &Progress) -> Self {
        Self::new(message!("counter-moves"), progress.moves)
    }

    pub fn clock(progress: &Progress) -> Self {
        Self::new(message!("counter-time"), clock_text(progress.clock))
    }
}

pub enum Control {
    /// Offers [`Choice::Smaller`] and [`Choice::Larger`].
    Stepper { value: Message, can_shrink: bool, can_grow: bool },
    /// Each with whether it is the one in use.
    Segments(Vec<(Message, Choice, bool)>),
}

pub struct Ending {
    pub headline: Message,
    pub figures: Message,
    /// Something better to do than "Again".
    pub offer: Option<(Message, Choice)>,
}
