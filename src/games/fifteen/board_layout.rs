//! Where the tiles are on the screen, and what they look like.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use quartet_core::fifteen::{BLANK, Board};

use super::settings::Colouring;
use crate::common::{
    drawing::canvas::Canvas,
    geometry::Grid,
    palette::{INK, mix, rgb},
};

pub const ACCENT: Color32 = rgb(0xf2b441);
/// One for each fringe or row.
const COLOURS: [Color32; 8] =
    [ACCENT, rgb(0xf08a6c), rgb(0x7fc8d8), rgb(0x8fd18a), rgb(0xb9a2f5), rgb(0xf09ac0), rgb(0x86a8f2), rgb(0xd3d97a)];
/// Those of Okabe and Ito that a dark number can be read on.
const SAFE_COLOURS: [Color32; 5] = [rgb(0xf0e442), rgb(0x56b4e9), rgb(0xd55e00), rgb(0x009e73), rgb(0xcc79a7)];
/// The frame's width, in tiles.
const BORDER: f32 = 0.06;

pub struct BoardLayout<'a> {
    pub grid: Grid,
    pub colouring: Colouring,
    board: &'a Board,
}

impl<'a> BoardLayout<'a> {
    pub fn new(area: Rect, board: &'a Board) -> Self {
        let grid = Grid::fit(area, Vec2::new(board.width().into(), board.height().into()), BORDER);
        Self { grid, colouring: default(), board }
    }

    pub fn cell(&self, place: (i32, i32)) -> Rect {
        self.grid.cell(IVec2::from(place).as_vec2())
    }

    pub fn radius(&self) -> f32 {
        (self.grid.pitch * 0.11).min(16.0)
    }

    pub fn number_size(&self) -> f32 {
        self.grid.pitch * 0.37
    }

    pub fn draw_frame(&self, canvas: &mut Canvas) {
        canvas.fill(
            self.grid.bounds.inflate((self.grid.pitch * BORDER).floor()),
            self.radius() * 1.5,
            canvas.palette.panel,
        );
    }

    pub fn tile_rect(&self, place: Vec2) -> Rect {
        let gap = if self.colouring == Colouring::Picture { 0.02 } else { 0.04 };
        self.grid.cell(place).inflate(-(self.grid.pitch * gap).round().max(1.0))
    }

    /// A tile's part of a square picture whose side is 1. An oblong board shows the picture's middle.
    pub fn picture_part(&self, tile: u8) -> Rect {
        let (home, bounds) = (self.tile_rect(IVec2::from(self.board.home(tile)).as_vec2()), self.grid.bounds);
        let on_picture = |point: Vec2| (point - bounds.center()) / bounds.size().max_element() + 0.5;
        Rect::from_corners(on_picture(home.min), on_picture(home.max))
    }

    /// With a picture, only what lies over that.
    pub fn draw_tile(&self, canvas: &mut Canvas, tile: u8, place: Vec2, lit: bool) {
        let ((column, row), rect, pitch) = (self.board.home(tile), self.tile_rect(place), self.grid.pitch);
        let colour = match self.colouring {
            Colouring::Fringes => column.min(row),
            Colouring::Rows => row,
            Colouring::Picture => {
                let size = (pitch * 0.22).max(20.0);
                let badge = Rect::from_corners(rect.max - size - 2.0, rect.max - 2.0);
                canvas.fill(badge, size / 2.0, if lit { ACCENT } else { canvas.palette.ground.gamma_multiply(0.8) });
                return canvas.caption(tile, badge.center(), size * 0.55, if lit { INK } else { canvas.palette.text });
            }
        };
        let colours = if canvas.palette.has_safe_colours { &SAFE_COLOURS[..] } else { &COLOURS };
        let color = mix(colours[colour as usize % colours.len()], Color32::WHITE, if lit { 0.18 } else { 0.0 });
        let face = canvas.raised(rect, self.radius(), pitch * 0.055, color);
        canvas.caption(tile, face.center(), self.number_size(), INK);
    }

    pub fn draw_ring(&self, canvas: &mut Canvas, place: (i32, i32), color: Color32) {
        canvas.outline(self.cell(place), self.radius() * 1.3, (self.grid.pitch * 0.025).max(2.0), color);
    }
}

pub fn emblem(canvas: &mut Canvas, area: Rect) {
    let board: Board = "1 2 3 4/5 11 0 7/9 6 15 8/13 10 14 12".parse().expect("a board");
    let layout = BoardLayout::new(area, &board);
    for (tile, place) in board.places().filter(|&(tile, _)| tile != BLANK) {
        layout.draw_tile(canvas, tile, IVec2::from(place).as_vec2(), false);
    }
}
