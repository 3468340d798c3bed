//! A card with pages: the settings, or the options of a game that do not fit in its panel.

use bevy::prelude::*;
use quartet_core::{Message, message};

use super::{
    Button, Control, Look, Pen,
    cards::{CARD_FRAME, card},
    pen::Type,
};
use crate::shell::{
    flow::Command,
    geometry::Cut,
    strings::words,
    theme::{self, GAP, Paint, ROW, mix},
};

const COLUMN_WIDTH: f32 = 400.0;
/// The most that every window holds. Each page takes this room, so that the tabs stay under the pointer.
const ROWS: usize = 8;

/// The game on the screen writes this while the card is `Card::Options`.
#[derive(Resource, Default)]
pub struct CurrentSheet(pub Option<Sheet>);

pub struct Sheet {
    /// The names of all its pages.
    pub pages: Vec<Message>,
    /// At most six, of the page that shows.
    pub rows: Vec<Control>,
    /// It stands beside "Done".
    pub button: Option<Button>,
}

/// The page that shows, and what turns to another.
type Tabs = (usize, fn(usize) -> Command);

impl Sheet {
    /// In two columns if the window is low.
    pub(super) fn draw(&self, pen: &mut Pen, area: Rect, title: &Message, tabs: Tabs, accent: Paint) {
        let columns = if area.height() - CARD_FRAME + GAP >= ROWS as f32 * ROW { 1 } else { 2 };
        let size = Vec2::new(columns as f32 * COLUMN_WIDTH, (ROWS / columns) as f32 * ROW - GAP);
        let inside = card(pen, area, title, size);
        let mut places: Vec<Rect> =
            inside.columns(columns, GAP).flat_map(|column| column.rows(ROWS / columns, GAP)).collect();
        let bottom = places.pop().expect("a row");
        draw_tabs(pen, places.remove(0), &self.pages, tabs, accent);
        for (control, place) in self.rows.iter().zip(places) {
            control.draw(pen, place, accent);
        }
        let done = (message!("done"), Look::Default(accent), Command::CloseCard);
        pen.buttons(bottom, self.button.clone().into_iter().chain([done]));
    }
}

pub(super) fn draw_tabs(pen: &mut Pen, row: Rect, pages: &[Message], (shown, turn_to): Tabs, accent: Paint) {
    pen.fill({ row }.cut_bottom(1.0), 0.0, theme::line());
    for (page, (mut rect, label)) in row.columns(pages.len(), 0.0).zip(pages).enumerate() {
        let light = pen.hotspot(rect, turn_to(page), false);
        let style = if page == shown {
            Type::bold(16.0, theme::text())
        } else {
            Type::plain(16.0, mix(theme::muted(), theme::text(), 2.0 * light))
        };
        pen.line(&words(label), style.centred(), rect);
        pen.focus_ring(rect, 10.0);
        if page == shown {
            pen.fill(rect.cut_bottom(3.0), 2.0, accent);
        }
    }
}
