//! Where the tiles are on the screen, and what they look like.

use bevy::prelude::*;
use quartet_core::fifteen::{BLANK, Board};
use serde::{Deserialize, Serialize};

use crate::shell::{
    drawing::Drawing,
    geometry::Grid,
    preferences::current,
    settings::Settings,
    theme::{self, INK, Paint, mix, rgb},
};

pub const ACCENT: Paint = rgb(0xf2b441);
/// One for each fringe or row.
const COLOURS: [Paint; 8] =
    [ACCENT, rgb(0xf08a6c), rgb(0x7fc8d8), rgb(0x8fd18a), rgb(0xb9a2f5), rgb(0xf09ac0), rgb(0x86a8f2), rgb(0xd3d97a)];
/// Those of Okabe and Ito that a dark number can be read on.
const SAFE_COLOURS: [Paint; 5] = [rgb(0xf0e442), rgb(0x56b4e9), rgb(0xd55e00), rgb(0x009e73), rgb(0xcc79a7)];
/// The frame's width, in tiles.
const BORDER: f32 = 0.06;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colouring {
    /// A fringe is a row and a column that are solved together, from the top left.
    #[default]
    Fringes,
    Rows,
    Picture,
}

impl Colouring {
    pub const SETTING: &str = "fifteen.colouring";

    pub fn of(settings: &Settings) -> Self {
        settings.get(Self::SETTING).unwrap_or_default()
    }
}

pub struct Scene<'a> {
    pub grid: Grid,
    pub colouring: Colouring,
    board: &'a Board,
}

impl<'a> Scene<'a> {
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

    pub fn draw_frame(&self, drawing: &mut Drawing) {
        drawing.fill(self.grid.bounds.inflate((self.grid.pitch * BORDER).floor()), self.radius() * 1.5, theme::panel());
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
    pub fn draw_tile(&self, drawing: &mut Drawing, tile: u8, place: Vec2, lit: bool) {
        let ((column, row), rect, pitch) = (self.board.home(tile), self.tile_rect(place), self.grid.pitch);
        let colour = match self.colouring {
            Colouring::Fringes => column.min(row),
            Colouring::Rows => row,
            Colouring::Picture => {
                let size = (pitch * 0.22).max(14.0);
                let badge = Rect::from_corners(rect.max - size - 2.0, rect.max - 2.0);
                drawing.fill(badge, size / 2.0, if lit { ACCENT } else { theme::ground().gamma_multiply(0.8) });
                return drawing.caption(tile, badge.center(), size * 0.55, if lit { INK } else { theme::text() });
            }
        };
        let colours = if current().has_safe_colours { &SAFE_COLOURS[..] } else { &COLOURS };
        let paint = mix(colours[colour as usize % colours.len()], Paint::WHITE, if lit { 0.18 } else { 0.0 });
        let face = drawing.raised(rect, self.radius(), pitch * 0.055, paint);
        drawing.caption(tile, face.center(), self.number_size(), INK);
    }

    pub fn draw_ring(&self, drawing: &mut Drawing, place: (i32, i32), paint: Paint) {
        drawing.outline(self.cell(place), self.radius() * 1.3, (self.grid.pitch * 0.025).max(2.0), paint);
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
