//! A click, the arrows and `Enter`, or a square's name choose a square.

use bevy::prelude::*;
use quartet_core::reversi::Square;

use super::board_layout::BoardLayout;
use crate::common::input::{Input, Keystroke};

/// What the keyboard is pointing at.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Cursor {
    pub square: Option<Square>,
    /// The first half of a square's name.
    pub typed_column: Option<i32>,
}

impl Cursor {
    /// The square that this click or key chooses, if any.
    pub fn choose(&mut self, input: &Input, layout: &BoardLayout, last_move: Option<Square>) -> Option<Square> {
        match input {
            Input::PointerDown(point) => {
                *self = Self::default();
                layout.square_at(*point)
            }
            Input::KeyDown(stroke) => self.press(stroke, last_move),
            _ => None,
        }
    }

    fn press(&mut self, stroke: &Keystroke, last_move: Option<Square>) -> Option<Square> {
        let typed_column = self.typed_column.take();
        if let Some(direction) = stroke.arrow() {
            // The cursor starts from the last move, or from d4.
            let from = self.square.or(last_move).or(Square::at(3, 3))?;
            self.square = Square::at(from.column() + direction.x, from.row() + direction.y).or(Some(from));
            return None;
        }
        if stroke.confirms() {
            return self.square;
        }
        self.square = None;
        match stroke.character()? {
            letter @ 'a'..='h' => {
                self.typed_column = Some(letter as i32 - 'a' as i32);
                None
            }
            _ => Square::at(typed_column?, i32::from(stroke.digit()?) - 1),
        }
    }
}
