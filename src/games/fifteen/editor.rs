//! A board being set up: typed, or arranged by swapping tiles.

use bevy::prelude::*;
use quartet_core::{
    Message,
    fifteen::{Arrangement, Board, Setup, paste::read_position},
    message,
    record::Record,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Fifteen, board_layout::BoardLayout, components};
use crate::{coach::editor::Draft, common::input::Input, session::rules::GameRules};

#[derive(Clone, Debug, PartialEq)]
pub struct FifteenDraft {
    /// The board that the tiles came from. It gives the size.
    pub source: Board,
    pub tiles: Arrangement,
    /// The tile that the next one chosen is swapped with.
    pub chosen: Option<u8>,
    /// The column and row that the arrows are on, once they have been used.
    pub cursor: Option<IVec2>,
}

impl FifteenDraft {
    pub fn new(source: Board) -> Self {
        Self { tiles: Arrangement::from(&source), source, chosen: None, cursor: None }
    }
}

impl Draft for FifteenDraft {
    type Game = Fifteen;

    fn of(world: &World, session: Entity) -> Self {
        Self::new(world.entity(session).components::<&components::Board>().0.clone())
    }

    fn text(&self) -> Option<String> {
        let spell = |(tile, (column, _))| format!("{}{tile}", if column == 0 { '/' } else { ' ' });
        Some(self.tiles.places().map(spell).collect::<String>().split_off(1))
    }

    fn read(&mut self, text: &str) -> Result<(), Message> {
        read_position(text).map(|board| *self = Self::new(board))
    }

    /// One tile is dragged onto another, or the two are chosen in turn.
    fn handle(&mut self, input: &Input, board_area: Rect) {
        let place = match input {
            &Input::PointerDown(point) | &Input::PointerUp(point) => {
                self.cursor = None;
                BoardLayout::new(board_area, &self.source).grid.place_at(point)
            }
            Input::KeyDown(stroke) if stroke.confirms() => (*self.cursor.get_or_insert_default()).into(),
            Input::KeyDown(stroke) => {
                let last = IVec2::new(self.source.width().into(), self.source.height().into()) - 1;
                let moved =
                    stroke.arrow().map(|arrow| (self.cursor.unwrap_or_default() + arrow).clamp(IVec2::ZERO, last));
                self.cursor = moved.or(self.cursor);
                return;
            }
            _ => return,
        };
        let tile = self.tiles.places().find(|&(_, at)| at == place).map(|(tile, _)| tile);
        match (tile, self.chosen) {
            (Some(tile), Some(chosen)) if tile != chosen => {
                self.tiles.swap(tile, chosen);
                self.chosen = None;
            }
            (tile, chosen) if input.is_press() => self.chosen = tile.filter(|_| chosen.is_none()),
            _ => {}
        }
    }

    fn check(&self) -> Result<(), Message> {
        if self.tiles.check()?.is_solved() { Err(message!("puzzle-solved-already")) } else { Ok(()) }
    }

    fn record(&self, _world: &World) -> Record {
        Record::unplayed(Fifteen::ID, &Setup { start: self.tiles.check().expect("a checked draft"), classic: false })
    }

    fn save(&self) -> Value {
        let tiles: Vec<u8> = self.tiles.places().map(|(tile, _)| tile).collect();
        json!({"source": self.source.to_string(), "tiles": tiles})
    }

    fn load(saved: &Value) -> Option<Self> {
        let mut draft = Self::new(saved["source"].as_str()?.parse().ok()?);
        for (cell, tile) in Vec::<u8>::deserialize(&saved["tiles"]).ok()?.into_iter().enumerate() {
            let (in_the_way, _) = draft.tiles.places().nth(cell)?;
            draft.tiles.swap(tile, in_the_way);
        }
        Some(draft)
    }
}
