//! The card of a game's options, for those that do not fit in its panel.

use bevy::prelude::*;
use quartet_core::Message;

use super::{
    Control, Pen,
    cards::{CARD_FRAME, card},
    pen::Type,
};
use crate::shell::{
    flow::Command,
    geometry::Cut,
    strings::words,
    theme::{GAP, LINE, MUTED, Paint, ROW, TEXT, mix},
};

const COLUMN_WIDTH: f32 = 400.0;
/// The most that every window holds. Each page takes this room, so that the tabs stay under the pointer.
const ROWS: usize = 8;

/// The game on the screen writes this while the card is [`Card::Options`](crate::shell::flow::Card::Options).
#[derive(Resource, Default)]
pub struct CurrentSheet(pub Option<Sheet>);

pub struct Sheet {
    pub title: Message,
    /// Each with whether it is the page that shows.
    pub tabs: Vec<(Message, Command, bool)>,
    pub rows: Vec<Control>,
    pub bottom_row: Control,
}

impl Sheet {
    /// In two columns if the window is low.
    pub(super) fn draw(&self, pen: &mut Pen, area: Rect, accent: Paint) {
        let columns = if area.height() - CARD_FRAME + GAP >= ROWS as f32 * ROW { 1 } else { 2 };
        let size = Vec2::new(columns as f32 * COLUMN_WIDTH, (ROWS / columns) as f32 * ROW - GAP);
        let inside = card(pen, area, &self.title, size);
        let mut places: Vec<Rect> =
            inside.columns(columns, GAP).flat_map(|column| column.rows(ROWS / columns, GAP)).collect();
        let bottom = places.pop().map(|place| (&self.bottom_row, place));
        self.draw_tabs(pen, places.remove(0), accent);
        for (control, place) in self.rows.iter().zip(places).chain(bottom) {
            control.draw(pen, place, accent);
        }
    }

    fn draw_tabs(&self, pen: &mut Pen, row: Rect, accent: Paint) {
        pen.fill({ row }.cut_bottom(1.0), 0.0, LINE);
        for (mut rect, (label, command, is_shown)) in row.columns(self.tabs.len(), 0.0).zip(&self.tabs) {
            let light = pen.hotspot(rect, command.clone(), false);
            let style =
                if *is_shown { Type::bold(16.0, TEXT) } else { Type::plain(16.0, mix(MUTED, TEXT, 2.0 * light)) };
            pen.line(&words(label), style.centred(), rect);
            pen.focus_ring(rect, 10.0);
            if *is_shown {
                pen.fill(rect.cut_bottom(3.0), 2.0, accent);
            }
        }
    }
}
