//! The board, which is on the session's entity, and the tiles, which are its children.

use bevy::prelude::*;
use quartet_core::fifteen::{self, Direction, Slide};

#[derive(Component, Clone)]
#[require(Attempt, Runs)]
pub struct Board(pub fifteen::Board);

#[derive(Component)]
pub struct Start {
    /// The descending start, on which a click moves one tile and never a run.
    pub classic: bool,
}

/// The multi-tile moves so far: tiles that go the same way one after another count as one.
#[derive(Component, Clone, Copy, Default)]
pub struct Runs {
    pub count: usize,
    pub latest: Option<Direction>,
}

/// A slide that has yet to pass the collision check.
#[derive(Component, Default)]
pub struct Attempt(pub Option<Slide>);

#[derive(Component)]
#[require(Place)]
pub struct Tile(pub u8);

/// A tile's column and row, from the top left.
#[derive(Component, Default, PartialEq)]
pub struct Place(pub IVec2);
