//! The board and its discs.

use bevy::prelude::*;
use quartet_core::hanoi::{Peg, Position, Setup, Transfer};

use crate::shell::game::OnTable;

/// A disc in the hand still counts as on the peg that it came from.
#[derive(Component)]
#[require(OnTable, Hand, Attempt)]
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
#[require(OnTable, Seat, Height)]
pub struct Disc(pub u8);

/// A disc's peg and the number of discs under it, once it has been given them.
#[derive(Component, Default, PartialEq)]
pub struct Seat(pub Option<(Peg, u8)>);

/// How far a disc is above its seat, from 0 to [`Height::LIFTED`].
#[derive(Component, Default)]
pub struct Height {
    pub above_seat: i32,
    /// Downwards, each tick.
    pub speed: i32,
    pub held: bool,
}

impl Height {
    /// Clear of the peg.
    pub const LIFTED: i32 = 1000;
}

#[derive(Clone, Copy)]
pub enum Action {
    Take(Peg),
    Move(Transfer),
    PutBack,
}

impl From<Transfer> for Action {
    fn from(transfer: Transfer) -> Self {
        Self::Move(transfer)
    }
}
