//! The board and its tiles.

use bevy::prelude::*;
use quartet_core::fifteen::{self, Slide};

use crate::shell::game::OnTable;

#[derive(Component)]
#[require(OnTable, Attempt)]
pub struct Board(pub fifteen::Board);

#[derive(Component)]
pub struct Start {
    /// The descending start, on which a click moves one tile and never a run.
    pub classic: bool,
}

/// A slide that has yet to pass the collision check.
#[derive(Component, Default)]
pub struct Attempt(pub Option<Slide>);

#[derive(Component)]
#[require(OnTable, Place)]
pub struct Tile(pub u8);

/// A tile's column and row, from the top left.
#[derive(Component, Default, PartialEq)]
pub struct Place(pub IVec2);
