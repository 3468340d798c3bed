//! A position being set up, by painting discs.

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    record::Record,
    reversi::{Position, Side},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Reversi,
    board_layout::BoardLayout,
    components::Board,
    cursor::Cursor,
    opponent::Opponent,
    options::{ChosenOpponent, chosen_opponent},
};
use crate::{
    coach::editor::Draft,
    common::input::Input,
    session::components::{Meta, Progress},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReversiDraft {
    pub position: Position,
    pub brush: Option<Side>,
    pub cursor: Cursor,
    pub opponent: Opponent,
}

impl ReversiDraft {
    fn new(position: Position, opponent: Opponent) -> Self {
        Self { position, brush: Some(Side::Black), cursor: default(), opponent }
    }

    /// Against the computer, the player gets the side that is to move.
    pub fn with_turn(self, side: Side) -> Self {
        let position = if self.position.to_move() == side { self.position } else { self.position.pass() };
        Self { position, opponent: Opponent { side: self.opponent.side.map(|_| !side), ..self.opponent }, ..self }
    }
}

impl Draft for ReversiDraft {
    type Game = Reversi;

    fn of(world: &World, session: Entity) -> Self {
        let (board, chosen, meta, progress) =
            world.entity(session).components::<(&Board, Option<&ChosenOpponent>, &Meta, &Progress)>();
        Self::new(board.position, chosen_opponent(chosen, meta, progress)).with_turn(board.position.to_move())
    }

    fn read(&mut self, text: &str) -> Result<(), Message> {
        let position: Position = text.parse()?;
        *self = Self { position, ..*self }.with_turn(position.to_move());
        Ok(())
    }

    /// Painting a disc a second time takes it away.
    fn handle(&mut self, input: &Input, board: Rect) {
        if let Some(square) = self.cursor.choose(input, &BoardLayout::new(board), None) {
            let disc = self.brush.filter(|_| self.position.disc(square) != self.brush);
            self.position = self.position.with_disc(square, disc);
        }
    }

    fn check(&self) -> Result<(), Message> {
        if self.position.is_over() { Err(message!("reversi-draft-is-over")) } else { Ok(()) }
    }

    fn record(&self, _world: &World) -> Record {
        self.opponent.record(self.position)
    }

    fn save(&self) -> Value {
        json!({"position": self.position.to_string(), "computer": self.opponent})
    }

    fn load(saved: &Value) -> Option<Self> {
        Some(Self::new(saved["position"].as_str()?.parse().ok()?, Opponent::deserialize(&saved["computer"]).ok()?))
    }
}
