//! Where the squares are on the screen, and what the board and discs look like.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use quartet_core::reversi::{Position, Side, Square, Symmetry, diagram::edge_label};

use crate::common::{
    drawing::canvas::Canvas,
    geometry::Grid,
    palette::{mix, rgb},
};

pub const ACCENT: Color32 = rgb(0x3fc494);
pub const FELT: Color32 = rgb(0x25805e);
pub const FRAME: Color32 = rgb(0x16503b);
const LABEL: Color32 = rgb(0x9fd8c0);
/// The frame's width, in squares.
const BORDER: f32 = 0.4;
/// In pixels, so that the frame holds its letters.
const LEAST_BORDER: f32 = 15.0;
/// A board with smaller squares is only a picture.
const LEAST_PLAYED_PITCH: f32 = 16.0;

pub struct BoardLayout {
    pub grid: Grid,
    border: f32,
    symmetry: Symmetry,
}

pub fn disc_color(side: Side) -> Color32 {
    match side {
        Side::Black => rgb(0x181a21),
        Side::White => rgb(0xf4f1ea),
    }
}

impl BoardLayout {
    pub fn new(area: Rect) -> Self {
        let grid = Grid::fit(area, Vec2::splat(8.0), BORDER);
        let border = (grid.pitch * BORDER).floor();
        if border < LEAST_BORDER && grid.pitch >= LEAST_PLAYED_PITCH {
            return Self {
                grid: Grid::fit(area.inflate(-LEAST_BORDER), Vec2::splat(8.0), 0.0),
                border: LEAST_BORDER,
                symmetry: Symmetry::NONE,
            };
        }
        Self { grid, border, symmetry: Symmetry::NONE }
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    pub fn cell(&self, square: Square) -> Rect {
        let square = self.symmetry.square(square);
        self.grid.cell(IVec2::new(square.column(), square.row()).as_vec2())
    }

    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        let (column, row) = self.grid.place_at(point);
        Square::at(column, row).map(|shown| self.symmetry.inverse().square(shown))
    }

    pub fn disc_radius(&self) -> f32 {
        (self.grid.pitch * 0.4).round()
    }

    pub fn draw_board(&self, canvas: &mut Canvas, lit_column: Option<i32>) {
        let Self { grid: Grid { bounds, pitch }, border, symmetry } = *self;
        canvas.fill(bounds.inflate(border), pitch * 0.22, FRAME);
        for square in Square::all() {
            let felt = if lit_column == Some(square.column()) { mix(FELT, ACCENT, 0.45) } else { FELT };
            canvas.fill(self.cell(square).inflate(if pitch < 32.0 { -0.5 } else { -1.0 }), pitch / 14.0, felt);
        }
        let size = (pitch * 0.19).max(border.min(16.0) * 0.7);
        for index in 0..8 {
            let along = (index as f32 + 0.5) * pitch;
            canvas.caption(
                edge_label(symmetry, index, true),
                bounds.min + Vec2::new(along, -border / 2.0),
                size,
                LABEL,
            );
            canvas.caption(
                edge_label(symmetry, index, false),
                bounds.min + Vec2::new(-border / 2.0, along),
                size,
                LABEL,
            );
        }
    }

    /// Discs that stand still.
    pub fn draw_position(&self, canvas: &mut Canvas, position: Position) {
        for (square, side) in Square::all().filter_map(|square| Some((square, position.disc(square)?))) {
            self.draw_disc(canvas, square, side, 1.0, 1.0);
        }
    }

    /// `width` is 1 for a disc that lies flat, and 0 for one on its edge.
    pub fn draw_disc(&self, canvas: &mut Canvas, square: Square, side: Side, size: f32, width: f32) {
        let (centre, radius) = (self.cell(square).center(), self.disc_radius() * size);
        let shadow = Vec2::Y * (self.grid.pitch / 32.0).ceil();
        let axis = Vec2::X * width.max(0.08);
        canvas.circle(centre + shadow, radius, FRAME).axis = axis;
        canvas.circle(centre - shadow * 3.0 * (1.0 - width), radius, disc_color(side)).axis = axis;
    }
}

pub fn emblem(canvas: &mut Canvas, area: Rect) {
    let position = "--O----- ---OOO-- --OXOXXX -OOOXOXX -X-OOXOX ---OOXXX ----OX-X ----O--- X";
    let layout = BoardLayout::new(area);
    layout.draw_board(canvas, None);
    layout.draw_position(canvas, position.parse().expect("a position"));
}
