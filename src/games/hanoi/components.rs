//! The board, which is on the session's entity, and the discs, which are its children.

use bevy::prelude::*;
use quartet_core::hanoi::{Peg, Position, Setup, Transfer};

/// A disc in the hand still counts as on the peg that it came from.
#[derive(Component)]
#[require(Hand, Attempt)]
pub struct Board(pub Position);

#[derive(Component)]
pub struct Start(pub Setup);

/// The peg whose top disc is lifted.
#[derive(Component, Default)]
pub struct Hand(pub Option<Peg>);

/// A move that has yet to pass the collision check.
#[derive(Component, Default)]
pub struct Attempt(pub Option<Transfer>);

/// By size, 1 being the smallest.
#[derive(Component)]
#[require(Place, Height)]
pub struct Disc(pub u8);

/// A disc's peg and the number of discs under it, once it has been given them.
#[derive(Component, Default, PartialEq)]
pub struct Place(pub Option<(Peg, u8)>);

/// How far a disc is above its place, from 0 to [`Height::LIFTED`].
#[derive(Component, Default)]
pub struct Height {
    pub above_place: i32,
    /// Downwards, each tick.
    pub speed: i32,
    pub held: bool,
}

impl Height {
    /// Clear of the peg.
    pub const LIFTED: i32 = 1000;
}

#[derive(Clone, Copy)]
pub enum HandAction {
    Take(Peg),
    Move(Transfer),
    PutBack,
}

impl From<Transfer> for HandAction {
    fn from(transfer: Transfer) -> Self {
        Self::Move(transfer)
    }
}
