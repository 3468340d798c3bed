//! The board and its discs.

use bevy::prelude::*;
use quartet_core::reversi::{Position, Side, Square};

use crate::shell::game::OnTable;

#[derive(Component, Clone, Copy)]
#[require(OnTable, Attempt)]
pub struct Board {
    pub position: Position,
    pub last_move: Option<Square>,
    /// The side that had to pass since the last move.
    pub passed: Option<Side>,
}

/// A square that has yet to pass the collision check.
#[derive(Component, Default)]
pub struct Attempt(pub Option<Square>);

#[derive(Component, PartialEq)]
#[require(OnTable)]
pub struct Disc {
    pub square: Square,
    pub side: Side,
}
