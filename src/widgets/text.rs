//! Text that fits its box: it wraps or shrinks, but never below [`SMALLEST_TEXT`].

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, FontId, Galley, Label, Ui, text::LayoutJob};
use quartet_core::Message;

use super::context::{UiExt, Widgets};
use crate::{
    common::{drawing::Drawing, fonts::font_family, locale::Locale, palette::SMALLEST_TEXT},
    platform::accessibility::AccessRole,
};

#[derive(Clone, Copy)]
pub struct TextStyle {
    size: f32,
    is_bold: bool,
    color: Color32,
    is_centred: bool,
}

impl TextStyle {
    pub const fn plain(size: f32, color: Color32) -> Self {
        Self { size, is_bold: false, color, is_centred: false }
    }

    pub const fn bold(size: f32, color: Color32) -> Self {
        Self { is_bold: true, ..Self::plain(size, color) }
    }

    pub const fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }
}

/// A message, or text that needs no translating.
pub trait Translate {
    fn translate(&self, locale: &Locale) -> String;
}

impl Translate for Message {
    fn translate(&self, locale: &Locale) -> String {
        locale.translate(self)
    }
}

impl Translate for String {
    fn translate(&self, _: &Locale) -> String {
        self.clone()
    }
}

impl Widgets<'_> {
    fn lay_out(&self, text: &str, style: TextStyle, width: f32, most_rows: usize) -> Arc<Galley> {
        let font = FontId::new(style.size, font_family(style.is_bold));
        let mut job = LayoutJob::simple(text.to_owned(), font, style.color, width.max(1.0));
        job.wrap.max_rows = most_rows;
        job.halign = if style.is_centred { Align::Center } else { Align::Min };
        let mut galley = self.context.fonts(|fonts| fonts.layout_job(job));
        // egui centres rows about zero, but its widgets expect them to start there.
        if galley.rect.min.x != 0.0 {
            let (shift, moved) = (egui::vec2(-galley.rect.min.x.round(), 0.0), Arc::make_mut(&mut galley));
            Arc::make_mut(&mut moved.job).halign = Align::Min;
            moved.rows.iter_mut().for_each(|row| row.pos += shift);
            (moved.rect, moved.mesh_bounds) = (moved.rect.translate(shift), moved.mesh_bounds.translate(shift));
        }
        galley
    }

    /// The room that a text takes when it is wrapped at `width`.
    pub fn measure(&self, text: &impl Translate, style: TextStyle, width: f32) -> Vec2 {
        let size = self.lay_out(&text.translate(&self.locale), style, width, usize::MAX).size();
        Vec2::new(size.x, size.y).ceil()
    }

    /// What fits at no size ends in an ellipsis.
    pub(super) fn fit(&self, text: &str, mut style: TextStyle, room: Vec2) -> Arc<Galley> {
        loop {
            let galley = self.lay_out(text, style, room.x, usize::MAX);
            if galley.rows.len() <= 1 || galley.size().y <= room.y + 1.0 {
                return galley;
            }
            if style.size <= SMALLEST_TEXT {
                let rows = (room.y + 1.0) / galley.size().y * galley.rows.len() as f32;
                return self.lay_out(text, style, room.x, (rows as usize).max(1));
            }
            style.size = (style.size - 1.0).max(SMALLEST_TEXT);
        }
    }

    /// Text in the middle of an area's height.
    pub fn label(&mut self, ui: &mut Ui, area: Rect, text: &impl Translate, style: TextStyle) {
        self.paint_text(ui, area, text, style);
        self.describe(AccessRole::Text, text.translate(&self.locale), area);
    }

    pub fn heading(&mut self, ui: &mut Ui, area: Rect, text: &Message, style: TextStyle) {
        self.paint_text(ui, area, text, style);
        self.describe(AccessRole::Heading, self.locale.translate(text), area);
    }

    /// A label that a screen reader is not told of.
    pub fn paint_text(&self, ui: &mut Ui, area: Rect, text: &impl Translate, style: TextStyle) {
        let galley = self.fit(&text.translate(&self.locale), style, area.size());
        let size = Vec2::new(galley.size().x, galley.size().y);
        let left = if style.is_centred { area.center().x - size.x / 2.0 } else { area.min.x };
        let corner = Vec2::new(left, area.center().y - size.y / 2.0);
        ui.within(Rect::from_corners(corner, corner + size)).add(Label::new(galley).show_tooltip_when_elided(true));
    }

    /// Text in a row of its own, as high as it needs.
    pub fn paragraph(&mut self, ui: &mut Ui, text: &impl Translate, style: TextStyle) {
        let row = ui.row(self.measure(text, style, ui.available_width()).y);
        self.label(ui, row, text, style);
    }

    /// Paints a drawing that is made of upright rectangles.
    pub fn picture(&self, ui: &mut Ui, drawing: &Drawing) {
        for shape in &drawing.rects {
            match shape.stroke {
                0.0 => ui.fill(shape.rect, shape.radius, shape.color),
                width => ui.outline(shape.rect, shape.radius, width, shape.color),
            }
        }
        for caption in drawing.captions.iter().filter(|caption| caption.size.round() >= SMALLEST_TEXT) {
            let area = Rect::from_center_size(caption.centre, Vec2::splat(caption.size * 4.0));
            self.paint_text(ui, area, &caption.text, TextStyle::bold(caption.size.round(), caption.color).centred());
        }
    }
}
