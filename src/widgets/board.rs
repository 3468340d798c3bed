//! The board as a control, whose cells the keyboard and a screen reader can go through.

use bevy::prelude::*;
use bevy_egui::egui::{self, EventFilter, Key, Sense, Ui};
use quartet_core::message;

use super::{
    content::BoardCells,
    context::{RADIUS, UiExt, Widgets, to_egui},
    registry::{ControlValue, Role},
};
use crate::common::input::PressBoard;

impl Widgets<'_> {
    /// It draws nothing but its cursor, and leaves the pointer to the game.
    pub fn board(&mut self, ui: &mut Ui, board: &BoardCells) {
        let area = board.cells.iter().fold(Rect::EMPTY, |area, (_, cell)| area.union(*cell));
        let id = egui::Id::new(("board", board.game));
        let response = ui.interact(to_egui(area), id, Sense::focusable_noninteractive());
        let arrows = EventFilter { vertical_arrows: true, horizontal_arrows: true, ..default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));

        let mut cursor = ui.data(|data| data.get_temp::<usize>(id)).unwrap_or(0).min(board.cells.len() - 1);
        if response.has_focus() {
            let is_pressed = |key| usize::from(ui.input(|input| input.key_pressed(key)));
            let step = |place: usize, back, on, count: usize| {
                (place + is_pressed(on)).saturating_sub(is_pressed(back)).min(count - 1)
            };
            let column = step(cursor % board.columns, Key::ArrowLeft, Key::ArrowRight, board.columns);
            let row = step(cursor / board.columns, Key::ArrowUp, Key::ArrowDown, board.cells.len() / board.columns);
            cursor = row * board.columns + column;
            ui.data_mut(|data| data.insert_temp(id, cursor));
            ui.outline(board.cells[cursor].1, RADIUS, 3.0, self.palette.text);
        }
        let info = self.register(ui, &response, Role::Board, self.locale.translate(&message!("board")));
        (info.action, info.value) =
            (Some(PressBoard(board.cells[cursor].1.center()).into()), ControlValue::Cursor(cursor));
    }
}
