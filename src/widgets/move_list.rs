//! The moves of a whole game: in rows where there is height for them, or else in one strip.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, ScrollArea, Sense, Ui};

use super::{
    content::{ListedMove, MoveList},
    context::{RADIUS, UiExt, Widgets, from_egui, to_egui},
    registry::{ControlValue, Role},
    text::TextStyle,
};
use crate::common::{
    geometry::Cut,
    palette::{SMALLEST_TEXT, TAP},
};

const COLUMNS: usize = 4;

impl Widgets<'_> {
    pub(super) fn move_list(&mut self, ui: &mut Ui, frame: Rect, list: &MoveList) {
        let is_strip = frame.height() < 1.5 * TAP;
        // Half a move at the strip's end shows that there are more.
        let cell = Vec2::new(frame.width() / (COLUMNS as f32 + if is_strip { 0.5 } else { 0.0 }), TAP);
        let columns = if is_strip { list.moves.len().max(1) } else { COLUMNS };
        let size = cell * Vec2::new(columns as f32, list.moves.len().div_ceil(columns) as f32);
        let (id, shown) = (egui::Id::new("moves"), (list.current, frame));
        let has_moved = ui.data_mut(|data| data.get_temp(id) != Some(shown));
        ui.data_mut(|data| data.insert_temp(id, shown));

        let area = ScrollArea::new([is_strip, !is_strip]).id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
        area.show(&mut ui.within(frame), |ui| {
            let corner = from_egui(ui.allocate_space(size.max(Vec2::ZERO).to_array().into()).1).min;
            for (index, listed) in list.moves.iter().enumerate() {
                let min = corner + cell * Vec2::new((index % columns) as f32, (index / columns) as f32);
                let rect = Rect::from_corners(min, min + cell);
                if has_moved && index == list.current.min(list.moves.len() - 1) {
                    ui.scroll_to_rect(to_egui(rect), Some(Align::Center));
                }
                if ui.is_rect_visible(to_egui(rect)) {
                    self.listed_move(ui, rect, listed, index, index == list.current);
                }
            }
        });
    }

    fn listed_move(&mut self, ui: &mut Ui, mut rect: Rect, listed: &ListedMove, index: usize, is_current: bool) {
        let palette = *self.palette;
        let response = ui.interact(to_egui(rect), ui.id().with(index), Sense::CLICK);

        ui.fill(rect, RADIUS, self.lit(if is_current { palette.raised } else { palette.ground }, &response));
        let color = if listed.is_side_line { palette.warning } else { palette.text };
        let name = match is_current {
            true => TextStyle::bold(15.0, if listed.is_side_line { color } else { palette.legible(self.accent.0) }),
            false => TextStyle::plain(15.0, color),
        };
        let verdict = match listed.is_marked {
            true => TextStyle::bold(SMALLEST_TEXT, palette.mistake),
            false => TextStyle::plain(SMALLEST_TEXT, palette.muted),
        };
        self.paint_text(ui, rect.cut_top(24.0).cut_bottom(20.0), &listed.name, name.centred());
        self.paint_text(ui, rect.cut_top(16.0), &listed.verdict, verdict.centred());
        let info = self.register(ui, &response, Role::PointerOnly, format!("{} {}", listed.name, listed.verdict));
        (info.action, info.value) = (Some(listed.action.clone()), ControlValue::Selected(is_current));
        if response.clicked() {
            self.act(listed.action.clone());
        }
    }
}
