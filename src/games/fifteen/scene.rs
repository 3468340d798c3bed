//! Where the tiles are on the screen, and what they look like.

use bevy::prelude::*;
use quartet_core::fifteen::{BLANK, Board};

use crate::shell::{
    drawing::Drawing,
    geometry::Grid,
    theme::{GROUND, PANEL, Paint, mix, rgb},
};

pub const ACCENT: Paint = rgb(0xf2b441);
/// One for each fringe: the row and column that are solved together, from the top left.
const FRINGES: [Paint; 8] =
    [ACCENT, rgb(0xf08a6c), rgb(0x7fc8d8), rgb(0x8fd18a), rgb(0xb9a2f5), rgb(0xf09ac0), rgb(0x86a8f2), rgb(0xd3d97a)];
/// The frame's width, in tiles.
const BORDER: f32 = 0.06;

pub struct Scene<'a> {
    pub grid: Grid,
    board: &'a Board,
}

impl<'a> Scene<'a> {
    pub fn new(area: Rect, board: &'a Board) -> Self {
        Self { grid: Grid::fit(area, Vec2::new(board.width().into(), board.height().into()), BORDER), board }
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

    pub fn draw_frame(&self, drawing: &mut Drawing) {
        drawing.fill(self.grid.bounds.inflate((self.grid.pitch * BORDER).floor()), self.radius() * 1.5, PANEL);
    }

    pub fn draw_tile(&self, drawing: &mut Drawing, tile: u8, place: Vec2, lit: bool) {
        let (column, row) = self.board.home(tile);
        let paint = mix(FRINGES[column.min(row) as usize % FRINGES.len()], Paint::WHITE, if lit { 0.18 } else { 0.0 });
        let rect = self.grid.cell(place).inflate(-(self.grid.pitch * 0.04).round().max(1.0));
        let face = drawing.raised(rect, self.radius(), self.grid.pitch * 0.055, paint);
        drawing.caption(tile, face.center(), self.number_size(), GROUND);
    }
}

pub fn emblem(area: Rect) -> Drawing {
    let board: Board = "1 2 3 4/5 11 0 7/9 6 15 8/13 10 14 12".parse().expect("a board");
    let scene = Scene::new(area, &board);
    let mut drawing = Drawing::default();
    for (tile, place) in board.places().filter(|&(tile, _)| tile != BLANK) {
        scene.draw_tile(&mut drawing, tile, IVec2::from(place).as_vec2(), false);
    }
    drawing
}
