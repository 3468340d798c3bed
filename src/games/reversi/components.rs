//! The board and its discs.

use bevy::prelude::*;
use quartet_core::{
    Message,
    reversi::{Line, Position, Side, Square},
};

use crate::shell::game::OnTable;

#[derive(Component, Clone)]
#[require(OnTable, Attempt)]
pub struct Board {
    pub position: Position,
    /// The moves that led here.
    pub line: Line,
    /// The side that had to pass since the last move.
    pub passed: Option<Side>,
}

impl Board {
    /// How many moves lie between now and the last turn of the player who is not `computer`.
    pub fn undo_length(&self, computer: Option<Side>) -> usize {
        self.line
            .0
            .iter()
            .rev()
            .position(|(position, _)| Some(position.to_move()) != computer)
            .map_or(0, |later| later + 1)
    }
}

/// Who played, where the record says.
#[derive(Component)]
pub struct NamedPlayers(pub Option<Message>);

/// A square that has yet to pass the collision check.
#[derive(Component, Default)]
pub struct Attempt(pub Option<Square>);

#[derive(Component, PartialEq)]
#[require(OnTable)]
pub struct Disc {
    pub square: Square,
    pub side: Side,
}
