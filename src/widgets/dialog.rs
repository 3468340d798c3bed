//! The frame of a dialog: a title, its content, and a row of buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Frame, Modal, Order, Ui};
use quartet_core::Message;

use super::{
    button::{Button, ButtonStyle},
    context::{UiExt, Widgets, from_egui, to_egui},
    registry::Readable,
    text::TextStyle,
};
use crate::common::{
    geometry::Cut,
    palette::{GAP, ROW, TAP},
    screen::{Dialog, DialogCommand},
};

const PADDING: f32 = 20.0;
const TITLE_HEIGHT: f32 = 32.0;

pub struct DialogFrame {
    pub title: Message,
    /// Of its content, where there is room.
    pub width: f32,
    pub buttons: Vec<Button>,
    /// It stands in the middle of this.
    pub area: Rect,
    /// If not, it hides only its area, and the rest of the window stays in use.
    pub is_modal: bool,
}

impl DialogFrame {
    pub fn new(title: Message, width: f32, area: Rect, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self { title, width, buttons: buttons.into_iter().collect(), area, is_modal: true }
    }
}

impl Widgets<'_> {
    /// `content` is told the most height that it may take. The board is hidden, since its clock stands still.
    pub fn dialog(&mut self, dialog: DialogFrame, content: impl FnOnce(&mut Self, &mut Ui, f32)) {
        let (context, palette) = (self.context.clone(), *self.palette);
        let padding = if dialog.area.size().min_element() < 400.0 { 12.0 } else { PADDING };
        let room = (dialog.area.size() - 2.0 * (GAP + padding + 1.0)).max(Vec2::ONE);
        let frame =
            Frame::new().fill(palette.panel).stroke((1.0, palette.line)).corner_radius(16).inner_margin(padding);
        let id = egui::Id::new(dialog.title.id);
        let offset = dialog.area.center() - from_egui(context.screen_rect()).center();
        // The top bar is in the foreground, and so stays in use.
        let area = Modal::default_area(id).anchor(Align2::CENTER_CENTER, offset.to_array()).order(Order::Middle);
        let area = area.fade_in(false).constrain(false);
        let inside = |ui: &mut Ui| {
            ui.set_width(dialog.width.min(room.x));
            ui.set_max_height(room.y);
            let title = ui.row(TITLE_HEIGHT);
            self.controls.reading_order.push(Readable::BeginDialog(self.locale.translate(&dialog.title)));
            self.heading(ui, title, &dialog.title, TextStyle::bold(24.0, palette.text));
            let buttons_height = if dialog.buttons.is_empty() { 0.0 } else { ROW };
            content(self, ui, (room.y - TITLE_HEIGHT - GAP - buttons_height).max(1.0));
            if !dialog.buttons.is_empty() {
                self.button_row(ui, &dialog.buttons);
            }
            self.controls.reading_order.push(Readable::EndDialog(from_egui(ui.min_rect())));
        };
        if dialog.is_modal {
            Modal::new(id).area(area).frame(frame).backdrop_color(palette.ground).show(&context, inside);
        } else {
            context.layer_painter(egui::LayerId::background()).rect_filled(to_egui(dialog.area), 0.0, palette.ground);
            area.show(&context, |ui| frame.show(ui, inside));
        }
    }

    /// A row of tabs.
    pub fn tabs(&mut self, ui: &mut Ui, names: &[Message], chosen: usize, turn_to: impl Fn(usize) -> Dialog) {
        let row = ui.row(TAP);
        ui.fill({ row }.cut_bottom(1.0), 0.0, self.palette.line);
        let tab = |(page, name): (usize, &Message)| {
            let style = ButtonStyle::Tab { is_chosen: page == chosen };
            Button::new(name.clone(), DialogCommand::Show(turn_to(page))).style(style)
        };
        self.buttons(ui, row, &names.iter().enumerate().map(tab).collect::<Vec<_>>(), 0.0);
    }
}
