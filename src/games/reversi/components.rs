//! The board, which is on the session's entity, and the discs, which are its children.

use bevy::prelude::*;
use quartet_core::reversi::{Line, Position, Side, Square, Symmetry};
use serde::{Deserialize, Serialize};

#[derive(Component, Clone)]
#[require(Attempt, BoardView)]
pub struct Board {
    pub position: Position,
    /// The moves that led here.
    pub line: Line,
    /// The side that had to pass since the last move.
    pub passed: Option<Side>,
}

/// A square that has yet to pass the collision check.
#[derive(Component, Default)]
pub struct Attempt(pub Option<Square>);

#[derive(Component, PartialEq)]
pub struct Disc {
    pub square: Square,
    pub side: Side,
}

/// How the board is shown. It changes nothing in the game.
#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
pub struct BoardView {
    pub symmetry: Symmetry,
    /// Whether each disc shows the number of its move.
    pub has_numbers: bool,
}
