//! Builds a [`Drawing`], in the player's colours and language.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Color32;

use super::{Caption, Drawing, RoundedRect};
use crate::common::{
    locale::Locale,
    palette::{Palette, mix},
    preferences::Preferences,
};

pub struct Canvas {
    pub palette: Palette,
    pub locale: Locale,
    drawing: Drawing,
}

/// What a system that draws a board depends on.
#[derive(SystemParam)]
pub struct Look<'w> {
    palette: Res<'w, Palette>,
    locale: Res<'w, Locale>,
    time: Res<'w, Time>,
    pub preferences: Res<'w, Preferences>,
}

impl Look<'_> {
    /// A higher layer covers a lower one.
    pub fn canvas(&self, layer: u8) -> Canvas {
        Canvas::new(layer, *self.palette, *self.locale)
    }

    /// How far animations go in this frame: with reduced motion, to their end.
    pub fn motion_seconds(&self) -> f32 {
        if self.preferences.reduced_motion { 1.0 } else { self.time.delta_secs() }
    }
}

impl Canvas {
    pub fn new(layer: u8, palette: Palette, locale: Locale) -> Self {
        Self { palette, locale, drawing: Drawing { layer, ..default() } }
    }

    pub fn finish(self) -> Drawing {
        self.drawing
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color32) -> &mut RoundedRect {
        let radius = radius.min(rect.half_size().min_element());
        self.drawing.rects.push(RoundedRect { rect, radius, color, stroke: 0.0, axis: Vec2::X });
        self.drawing.rects.last_mut().expect("just pushed")
    }

    /// An outline inside `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color32) {
        self.fill(rect, radius, color).stroke = width;
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, color: Color32) -> &mut RoundedRect {
        self.fill(Rect::from_center_half_size(centre, Vec2::splat(radius)), radius, color)
    }

    /// A box with a darker lip along its bottom. Returns its face.
    pub fn raised(&mut self, rect: Rect, radius: f32, lip: f32, color: Color32) -> Rect {
        let face = Rect { max: rect.max - Vec2::Y * lip.round().max(1.0), ..rect };
        // The lip starts lower than the face, or its colour would fringe the top corners.
        self.fill(
            Rect { min: rect.min + Vec2::Y, ..rect },
            radius.min(face.height() / 2.0),
            mix(color, Color32::BLACK, 0.28),
        );
        self.fill(face, radius, color);
        face
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color32) {
        let rect = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to) + width, width));
        self.fill(rect, width, color).axis = (to - from).normalize_or(Vec2::X);
    }

    /// `arm` is how far its tip stands out, and which way.
    pub fn chevron(&mut self, tip: Vec2, arm: Vec2, width: f32, color: Color32) {
        for side in [arm.perp(), -arm.perp()] {
            self.line(tip, tip - arm + side, width, color);
        }
    }

    /// It replaces any other at the same place.
    pub fn caption(&mut self, text: impl ToString, centre: Vec2, size: f32, color: Color32) {
        self.drawing.captions.retain(|caption| caption.centre != centre);
        self.drawing.captions.push(Caption { text: text.to_string(), centre, size, color });
    }
}
