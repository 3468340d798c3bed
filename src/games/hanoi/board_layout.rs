//! Where the pegs and discs are on the screen, and what they look like.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use quartet_core::{
    hanoi::{Peg, Position, Rule, Transfer},
    message,
};

use crate::common::{
    drawing::canvas::Canvas,
    geometry::Cut,
    palette::{INK, SMALLEST_TEXT, rgb},
};

pub const ACCENT: Color32 = rgb(0xf2645a);
/// The room under the base for the pegs' keys and the goal's label.
const LEGEND_HEIGHT: f32 = 84.0;

/// The board's area, divided.
pub struct Areas {
    /// For the goal, the lesson and the triangle. It may be empty.
    pub strip: Rect,
    pub stand: Rect,
}

impl Areas {
    pub fn new(mut board: Rect, has_strip: bool) -> Self {
        let strip = board.cut_top(if has_strip { (board.height() * 0.34).min(260.0).floor() } else { 0.0 });
        Self { strip, stand: board }
    }
}

/// How the board's area is divided just now.
#[derive(Component, Default)]
pub struct Framing {
    pub has_strip: bool,
}

impl Framing {
    pub fn layout(&self, board_area: Rect, position: Position) -> BoardLayout {
        BoardLayout::new(Areas::new(board_area, self.has_strip).stand, position)
    }
}

/// A place is a peg's index across, and a number of discs up.
pub struct BoardLayout {
    area: Rect,
    position: Position,
    discs: u8,
    legend: f32,
    base: Rect,
    spacing: f32,
    /// A disc's thickness.
    level: f32,
}

impl BoardLayout {
    pub fn new(area: Rect, position: Position) -> Self {
        Self::with_legend(area, position, LEGEND_HEIGHT.min(area.height() / 3.0))
    }

    /// With no room for a lifted disc, and discs as thick as will fit.
    pub fn small(area: Rect, position: Position) -> Self {
        let mut layout = Self::with_legend(area, position, 0.0);
        layout.base = layout.base.shifted(Vec2::Y * (area.max.y - layout.base.max.y).floor());
        let room = (layout.base.min.y - area.min.y) / Self::peg_levels(layout.discs);
        Self { level: room.min(layout.spacing / 3.0).floor().max(1.0), ..layout }
    }

    fn with_legend(area: Rect, position: Position, legend: f32) -> Self {
        let (discs, pegs) = (position.discs(), f32::from(position.peg_count()));
        let width = area.width().min(area.height() * 1.9 * pegs / 3.0).min(1200.0) * 0.94;
        let base_height = (width / 32.0).clamp(6.0, 26.0).round();
        let levels = Self::peg_levels(discs) + 2.0;
        let room = area.height() - legend - base_height;
        let thickest = width * (3.0 / pegs).sqrt() / if discs <= 5 { 13.0 } else { 17.0 }
            * if area.width() < area.height() { 1.25 } else { 1.0 };
        let level = (room / levels).min(thickest).floor().max(1.0);
        let mut whole = area.centred(Vec2::new(width, levels * level + base_height + legend));
        whole.cut_bottom(legend);
        Self {
            area,
            position,
            discs,
            legend,
            base: whole.cut_bottom(base_height),
            spacing: width * 0.975 / pegs,
            level,
        }
    }

    fn peg_levels(discs: u8) -> f32 {
        f32::from(discs.max(3)) + 1.5
    }

    /// The level at which a disc is clear of the pegs.
    pub fn lifted_level(&self) -> f32 {
        Self::peg_levels(self.discs) + 0.6
    }

    pub fn clear_level(&self) -> f32 {
        Self::peg_levels(self.discs) - 0.5
    }

    /// The middle of a disc at a place.
    pub fn point(&self, place: Vec2) -> Vec2 {
        let middle = f32::from(self.position.peg_count() - 1) / 2.0;
        Vec2::new(
            self.base.center().x + (place.x - middle) * self.spacing,
            self.base.min.y - (place.y + 0.5) * self.level,
        )
    }

    pub fn place(&self, point: Vec2) -> Vec2 {
        (point - self.point(Vec2::ZERO)) / Vec2::new(self.spacing, -self.level)
    }

    /// All that is above and below a peg counts as that peg.
    pub fn column(&self, peg: Peg) -> Rect {
        let x = self.point(Vec2::X * peg.index() as f32).x;
        Rect::new(x - self.spacing / 2.0, self.area.min.y, x + self.spacing / 2.0, self.area.max.y)
    }

    pub fn peg_at(&self, point: Vec2) -> Option<Peg> {
        self.position.pegs().find(|&peg| self.column(peg).contains(point))
    }

    pub fn place_of(&self, disc: u8) -> Vec2 {
        let (peg, level) = self.position.seat(disc);
        Vec2::new(peg.index() as f32, level.into())
    }

    /// The nearest disc on the peg under a point.
    pub fn disc_at(&self, point: Vec2) -> Option<u8> {
        let pile = self.position.pile(self.peg_at(point)?);
        pile.take(1 + self.place(point).y.round().max(0.0) as usize).last()
    }

    pub fn disc_rect(&self, disc: u8, place: Vec2) -> Rect {
        let share = f32::from(disc) / f32::from(self.discs.max(3));
        let width = self.spacing * 0.22f32.lerp(0.93, share);
        Rect::from_center_size(self.point(place), Vec2::new(width, self.level - (self.level / 20.0).ceil()))
    }

    pub fn draw_stand(&self, canvas: &mut Canvas, goal: Option<Peg>) {
        let width = (self.spacing / 18.0).max(3.0).round();
        for peg in self.position.pegs() {
            let top = self.point(Vec2::new(peg.index() as f32, self.clear_level()));
            let rect = Rect::new(top.x - width / 2.0, top.y, top.x + width / 2.0, self.base.center().y);
            canvas.fill(rect, width, if Some(peg) == goal { ACCENT } else { canvas.palette.faint });
        }
        canvas.raised(self.base, 10.0, self.base.height() / 4.0, canvas.palette.line);
    }

    /// The box under a peg that shows its digit.
    pub fn key(&self, peg: Peg) -> Rect {
        let scale = self.legend / LEGEND_HEIGHT;
        let centre = Vec2::new(self.column(peg).center().x, self.base.max.y + 34.0 * scale);
        Rect::from_center_size(centre, Vec2::splat(36.0 * scale))
    }

    /// The pegs' keys, the goal's label, and between the keys the ways that a rule leaves open.
    pub fn draw_legend(&self, canvas: &mut Canvas, rule: Rule, goal: Option<Peg>, lit: Option<Peg>) {
        let scale = self.legend / LEGEND_HEIGHT;
        for peg in self.position.pegs() {
            let key = self.key(peg).center();
            let (fill, ink) = if lit == Some(peg) {
                (canvas.palette.line, canvas.palette.text)
            } else {
                (canvas.palette.raised, canvas.palette.muted)
            };
            canvas.fill(self.key(peg), 8.0, fill);
            canvas.caption(peg.number(), key, 17.0 * scale.max(0.7), ink);
            if Some(peg) == goal {
                canvas.caption(
                    canvas.locale.translate(&message!("hanoi-goal")),
                    key + Vec2::Y * 36.0 * scale,
                    15.0 * scale.max(0.7),
                    canvas.palette.legible(ACCENT),
                );
            }
            let onward =
                self.position.pegs().filter(|&to| rule.allows(Transfer { from: peg, to }, self.position.peg_count()));
            for to in onward.filter(|_| rule != Rule::Free) {
                let way = if rule == Rule::Cyclic || to.index() > peg.index() { Vec2::X } else { Vec2::NEG_X };
                canvas.chevron(key + way * (18.0 * scale + 9.0), way * 4.0, 2.0, canvas.palette.muted);
            }
        }
    }

    pub fn draw_whole(&self, canvas: &mut Canvas) {
        self.draw_stand(canvas, None);
        self.draw_discs(canvas);
    }

    pub fn draw_discs(&self, canvas: &mut Canvas) {
        (1..=self.discs).for_each(|disc| self.draw_disc(canvas, disc, self.place_of(disc)));
    }

    pub fn draw_disc(&self, canvas: &mut Canvas, disc: u8, place: Vec2) {
        let hue = 48.0
            + 192.0 * f32::from(disc - 1) / f32::from(self.discs.max(2) - 1)
                * (f32::from(self.discs) / 6.0).clamp(0.8, 1.3);
        let [red, green, blue] =
            Color::hsl(hue, 0.72, if hue > 215.0 { 0.72 } else { 0.64 }).to_srgba().to_u8_array_no_alpha();
        let rect = self.disc_rect(disc, place);
        let face = canvas.raised(rect, self.level, self.level / 8.0, Color32::from_rgb(red, green, blue));
        if self.level >= SMALLEST_TEXT {
            canvas.caption(disc, face.center(), (self.level * 0.42).max(self.level.min(16.0) * 0.75), INK);
        }
    }
}

pub fn emblem(canvas: &mut Canvas, area: Rect) {
    let position: Position = "6 5/3 2 1/4".parse().expect("a position");
    let layout = BoardLayout::with_legend(area, position, 0.0);
    layout.draw_stand(canvas, position.pegs().last());
    layout.draw_discs(canvas);
}
