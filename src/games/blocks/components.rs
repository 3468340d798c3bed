//! The well and the falling piece.

use bevy::prelude::*;
use quartet_core::blocks::{self, Held, Key, KeyEvent, Piece, Rules, Stack, Stroke};

use crate::shell::game::OnTable;

#[derive(Component, Clone)]
#[require(OnTable, HeldKeys, Tally, Cleared)]
pub struct Well(pub Stack);

#[derive(Component)]
pub struct Mode(pub &'static Rules);

#[derive(Component, Clone)]
pub struct Dealer(pub blocks::Dealer);

#[derive(Component, Clone, Default)]
pub struct HeldKeys(pub Held);

#[derive(Component, Clone, Copy, Default)]
pub struct Tally {
    pub pieces: u32,
    pub lines: u32,
}

/// The rows that the latest piece cleared, where they were.
#[derive(Component, Default)]
pub struct Cleared(pub Vec<i32>);

#[derive(Component, Clone, Copy)]
#[require(OnTable, Attempts)]
pub struct Falling {
    pub piece: Piece,
    /// The game time of its next fall.
    pub falls_at_ms: u32,
}

/// What this step tries to do to the piece, in order.
#[derive(Component, Default)]
pub struct Attempts(pub Vec<Attempt>);

#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    Key(Key),
    Fall,
}

/// A piece whose fall was blocked.
#[derive(Component)]
pub struct Landed;

/// A key event without its time, which the step knows.
#[derive(Clone, Copy)]
pub struct Action(pub Stroke);

impl From<KeyEvent> for Action {
    fn from(event: KeyEvent) -> Self {
        Self(event.stroke)
    }
}
