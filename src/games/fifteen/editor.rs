//! A board being set up: typed, or arranged by swapping tiles.

use bevy::prelude::*;
use quartet_core::{
    Message,
    fifteen::{Arrangement, Board, Setup, paste::read_position},
    message,
};

use super::scene::Scene;
use crate::shell::{flow::Input, puzzle};

pub struct Draft {
    /// The board that the tiles came from. It gives the size.
    pub source: Board,
    pub tiles: Arrangement,
    /// The tile that the next one chosen is swapped with.
    pub chosen: Option<u8>,
    /// The column and row that the arrows are on, once they have been used.
    pub cursor: Option<IVec2>,
}

impl Draft {
    pub fn new(source: Board) -> Self {
        Self { tiles: Arrangement::from(&source), source, chosen: None, cursor: None }
    }
}

impl puzzle::Draft<Setup> for Draft {
    fn text(&self) -> String {
        let spell = |(tile, (column, _))| format!("{}{tile}", if column == 0 { '/' } else { ' ' });
        self.tiles.places().map(spell).collect::<String>().split_off(1)
    }

    fn read(&mut self, text: &str) -> Result<(), Message> {
        read_position(text).map(|board| *self = Self::new(board))
    }

    /// One tile is dragged onto another, or the two are chosen in turn.
    fn handle(&mut self, input: &Input, board_area: Rect) -> bool {
        let place = match input {
            &Input::PointerDown(point) | &Input::PointerUp(point) => {
                self.cursor = None;
                Scene::new(board_area, &self.source).grid.place_at(point)
            }
            Input::KeyDown(stroke) if stroke.confirms() => (*self.cursor.get_or_insert_default()).into(),
            Input::KeyDown(stroke) => {
                let last = IVec2::new(self.source.width().into(), self.source.height().into()) - 1;
                let moved =
                    stroke.arrow().map(|arrow| (self.cursor.unwrap_or_default() + arrow).clamp(IVec2::ZERO, last));
                self.cursor = moved.or(self.cursor);
                return moved.is_some();
            }
            _ => return false,
        };
        let tile = self.tiles.places().find(|&(_, at)| at == place).map(|(tile, _)| tile);
        match (tile, self.chosen) {
            (Some(tile), Some(chosen)) if tile != chosen => {
                self.tiles.swap(tile, chosen);
                self.chosen = None;
            }
            (tile, chosen) if input.is_press() => self.chosen = tile.filter(|_| chosen.is_none()),
            _ => return false,
        }
        true
    }

    fn setup(&self) -> Result<Setup, Message> {
        let start = Some(self.tiles.check()?).filter(|board| !board.is_solved());
        start.map(|start| Setup { start, classic: false }).ok_or(message!("puzzle-solved-already"))
    }
}
