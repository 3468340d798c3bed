//! A board being set up: typed, or arranged by swapping tiles.

use bevy::prelude::*;
use quartet_core::{
    Message,
    fifteen::{Arrangement, Setup, paste::read_arrangement},
    message,
    record::Record,
};
use serde_json::{Value, json};

use super::{Fifteen, board_layout::BoardLayout, components};
use crate::{coach::editor::Draft, common::input::Input, session::rules::GameRules};

#[derive(Clone, Debug, PartialEq)]
pub struct FifteenDraft {
    pub tiles: Arrangement,
    /// The tile that the next one chosen is swapped with.
    pub chosen: Option<u8>,
    /// The column and row that the arrows are on, once they have been used.
    pub cursor: Option<IVec2>,
}

impl FifteenDraft {
    pub fn new(tiles: Arrangement) -> Self {
        Self { tiles, chosen: None, cursor: None }
    }
}

impl Draft for FifteenDraft {
    type Game = Fifteen;

    fn of(world: &World, session: Entity) -> Self {
        Self::new(Arrangement::from(&world.entity(session).components::<&components::Board>().0))
    }

    fn text(&self) -> Option<String> {
        let spell = |(tile, (column, _))| format!("{}{tile}", if column == 0 { '/' } else { ' ' });
        Some(self.tiles.places().map(spell).collect::<String>().split_off(1))
    }

    fn read(&mut self, text: &str) -> Result<(), Message> {
        read_arrangement(text).map(|tiles| *self = Self::new(tiles))
    }

    /// One tile is dragged onto another, or the two are chosen in turn.
    fn handle(&mut self, input: &Input, board_area: Rect) {
        let solved = self.tiles.solved();
        let place = match input {
            &Input::PointerDown(point) | &Input::PointerUp(point) => {
                self.cursor = None;
                BoardLayout::new(board_area, &solved).grid.place_at(point)
            }
            Input::KeyDown(stroke) if stroke.confirms() => (*self.cursor.get_or_insert_default()).into(),
            Input::KeyDown(stroke) => {
                let last = IVec2::new(solved.width().into(), solved.height().into()) - 1;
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
        json!({"tiles": self.text()})
    }

    fn load(saved: &Value) -> Option<Self> {
        read_arrangement(saved["tiles"].as_str()?).ok().map(Self::new)
    }
}
