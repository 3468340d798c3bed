//! Rows of figures that can be pressed, under their headings.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, ScrollArea, Sense, Ui};

use super::{
    content::{Cell, Table, TableRow},
    context::{RADIUS, UiExt, Widgets, to_egui},
    registry::{ControlValue, Role},
    text::TextStyle,
};
use crate::common::{
    geometry::Cut,
    palette::{GAP, SMALLEST_TEXT, TAP, rgb},
};

pub const HEADING_HEIGHT: f32 = 22.0;
/// Black's wins, the draws and White's wins.
const SHARE_COLORS: [Color32; 3] = [rgb(0x05060a), rgb(0x8a91a8), rgb(0xf4f1ea)];

impl Widgets<'_> {
    pub(super) fn table(&mut self, ui: &mut Ui, mut frame: Rect, table: &Table) {
        let style = TextStyle::plain(SMALLEST_TEXT, self.palette.muted);
        for ((heading, _), rect) in table.columns.iter().zip(columns(table, frame.cut_top(HEADING_HEIGHT))) {
            self.paint_text(ui, rect, heading, style);
        }
        let id = egui::Id::new(table.columns.first().map(|(heading, _)| heading.id));
        let mut inner = ui.within(frame);
        inner.spacing_mut().item_spacing.y = 0.0;
        if table.height_in_rows.is_some_and(|height| table.rows.len() <= height.into()) {
            return table
                .rows
                .iter()
                .enumerate()
                .for_each(|(index, row)| self.table_row(&mut inner, table, row, id.with(index)));
        }
        let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
        area.show_rows(&mut inner, TAP, table.rows.len(), |ui, visible| {
            for index in visible {
                self.table_row(ui, table, &table.rows[index], id.with(index));
            }
        });
    }

    fn table_row(&mut self, ui: &mut Ui, table: &Table, row: &TableRow, id: egui::Id) {
        let (palette, rect) = (*self.palette, ui.row(TAP));
        let response = ui.interact(to_egui(rect), id, Sense::click());
        ui.fill(rect, RADIUS, self.lit(if row.is_current { palette.raised } else { palette.ground }, &response));
        for (cell, mut area) in row.cells.iter().zip(columns(table, rect)) {
            match cell {
                Cell::Strong(text) => {
                    self.paint_text(ui, area, text, TextStyle::bold(15.0, palette.legible(self.accent.0)))
                }
                Cell::Plain(text) => self.paint_text(ui, area, text, TextStyle::plain(14.0, palette.text)),
                Cell::Shares(counts, caption) => {
                    if !caption.is_empty() {
                        self.paint_text(
                            ui,
                            area.cut_top(TAP / 2.0),
                            caption,
                            TextStyle::plain(SMALLEST_TEXT, palette.text),
                        );
                    }
                    let (mut bar, all) = (area.centred(Vec2::new(area.width(), 12.0)), counts.iter().sum::<u32>());
                    if all > 0 {
                        ui.fill(bar.inflate(1.0), 2.0, palette.line);
                        for (count, color) in counts.iter().zip(SHARE_COLORS) {
                            ui.fill(bar.cut_left(area.width() * *count as f32 / all as f32), 0.0, color);
                        }
                    }
                }
            }
        }
        let info = self.register(ui, &response, Role::Button, self.locale.translate(&row.in_words));
        (info.action, info.value) = (Some(row.action.clone()), ControlValue::Selected(row.is_current));
        if response.clicked() {
            self.act(row.action.clone());
        }
    }
}

/// The last column takes what the others leave.
fn columns(table: &Table, row: Rect) -> impl Iterator<Item = Rect> {
    let mut rest = row.centred(row.size() - Vec2::X * 2.0 * GAP);
    table.columns.iter().enumerate().map(
        move |(index, &(_, width))| {
            if index + 1 == table.columns.len() { rest } else { rest.cut_left(width) }
        },
    )
}
