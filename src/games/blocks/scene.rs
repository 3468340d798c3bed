//! Where the well and its pads are on the screen, and what they look like.

use bevy::prelude::*;
use quartet_core::{
    blocks::{Fill, Key, Kind, Piece, Rules, Stack, WIDTH},
    message,
};

use crate::shell::{
    drawing::Drawing,
    geometry::{Cut, Grid},
    strings::words,
    theme::{FAINT, GAP, GROUND, LINE, MUTED, PANEL, Paint, TAP, TEXT, rgb},
};

pub const ACCENT: Paint = rgb(0x9d8bff);
const DEPTHS: Paint = rgb(0x0e1016);
const COLUMN_LINE: Paint = rgb(0x181b25);
/// The wall's thickness, in cells.
const WALL: f32 = 0.2;

pub struct Scene {
    pub grid: Grid,
    area: Rect,
    height: i32,
}

pub fn fill_paint(fill: Fill) -> Paint {
    match fill {
        Fill::Piece(Kind::I) => rgb(0x4cd3e3),
        Fill::Piece(Kind::J) => rgb(0x5b8df2),
        Fill::Piece(Kind::L) => rgb(0xf59b45),
        Fill::Piece(Kind::O) => rgb(0xf4d04c),
        Fill::Piece(Kind::S) => rgb(0x62d26f),
        Fill::Piece(Kind::T) => rgb(0xb57bf0),
        Fill::Piece(Kind::Z) => rgb(0xf2645a),
        Fill::Garbage => FAINT,
    }
}

impl Scene {
    /// The well, with room left on both sides for the pads.
    pub fn new(area: Rect, height: i32) -> Self {
        let between_pads = area.centred((area.size() - Vec2::X * 2.0 * (TAP + GAP)).max(Vec2::ONE));
        Self { area, ..Self::bare(between_pads, height) }
    }

    fn bare(area: Rect, height: i32) -> Self {
        Self { grid: Grid::fit(area, IVec2::new(WIDTH, height).as_vec2(), WALL), area, height }
    }

    /// Rows count up from the floor.
    pub fn cell(&self, column: i32, row: f32) -> Rect {
        self.grid.cell(Vec2::new(column as f32, (self.height - 1) as f32 - row))
    }

    fn walls(&self) -> Rect {
        self.grid.bounds.inflate((self.grid.pitch * WALL).floor().max(1.0))
    }

    /// Where a remark hides no part of play: beside the well, or else at the end far from the piece.
    pub fn remark_spot(&self, piece: Piece) -> Vec2 {
        let (well, level) = (self.grid.bounds, self.cell(0, piece.cells()[0].1 as f32).max.y);
        match well.min.x - self.area.min.x >= 184.0 {
            true => Vec2::new(well.min.x - 96.0, level),
            false => Vec2::new(well.center().x, if level > well.center().y { well.min.y } else { well.max.y }),
        }
    }

    /// Keys for a mouse or a finger: laid out like the arrows where there is room, or else under the thumbs.
    pub fn pads(&self) -> [(Key, Rect); 4] {
        let walls = self.walls();
        let room = self.area.max.x - walls.max.x - GAP;
        let like_arrows = room >= 3.0 * (56.0 + GAP) + GAP;
        let side = room.min(if like_arrows { 56.0 } else { 72.0 }).floor();
        let pad = |left: f32, above: f32| {
            let corner = Vec2::new(left, walls.max.y - above * (side + GAP));
            Rect::from_corners(corner, corner + Vec2::new(side, -side))
        };
        let [left, right, soft, turn] = if like_arrows {
            let x = |column: f32| walls.max.x + 3.0 * GAP + column * (side + GAP);
            [pad(x(0.0), 0.0), pad(x(2.0), 0.0), pad(x(1.0), 0.0), pad(x(1.0), 1.0)]
        } else {
            let (left, right) = (walls.min.x - GAP - side, walls.max.x + GAP);
            [pad(left, 1.0), pad(right, 1.0), pad(left, 0.0), pad(right, 0.0)]
        };
        [(Key::Left, left), (Key::Right, right), (Key::Soft, soft), (Key::Clockwise, turn)]
    }

    pub fn draw_pads(&self, drawing: &mut Drawing, is_down: impl Fn(Key) -> bool) {
        for (key, rect) in self.pads() {
            let (fill, ink, label_ink) = if is_down(key) { (ACCENT, GROUND, GROUND) } else { (PANEL, TEXT, MUTED) };
            drawing.fill(rect, 10.0, fill);
            let (label, pointing) = match key {
                Key::Left => (message!("blocks-pad-left"), Some(Vec2::NEG_X)),
                Key::Right => (message!("blocks-pad-right"), Some(Vec2::X)),
                Key::Soft => (message!("blocks-pad-soft"), Some(Vec2::Y)),
                _ => (message!("blocks-pad-turn"), None),
            };
            let centre = rect.center() - Vec2::Y * 7.0;
            drawing.caption(words(&label), centre + Vec2::Y * 20.0, 11.0, label_ink);
            match pointing {
                Some(direction) => draw_chevron(drawing, centre + direction * 3.0, direction * 6.0, ink),
                None => draw_turning_arrow(drawing, centre, ink),
            }
        }
    }

    pub fn draw_well(&self, drawing: &mut Drawing) {
        let (Grid { bounds, pitch }, walls) = (self.grid, self.walls());
        let wall = ((walls.width() - bounds.width()) * 0.35).round().max(1.0);
        drawing.fill(walls, pitch * 0.4, LINE);
        drawing.fill(walls.inflate(-wall), pitch * 0.4 - wall, DEPTHS);
        for column in 1..WIDTH {
            let x = bounds.min.x + column as f32 * pitch;
            drawing.fill(Rect::new(x - 1.0, bounds.min.y, x, bounds.max.y), 0.0, COLUMN_LINE);
        }
    }

    pub fn draw_cell(&self, drawing: &mut Drawing, column: i32, row: f32, paint: Paint) {
        let pitch = self.grid.pitch;
        let rect = self.cell(column, row).inflate(if pitch < 16.0 { -0.5 } else { -1.0 });
        drawing.raised(rect, pitch / 6.0, pitch / 14.0, paint);
    }
}

fn draw_chevron(drawing: &mut Drawing, tip: Vec2, arm: Vec2, ink: Paint) {
    for side in [arm.perp(), -arm.perp()] {
        drawing.line(tip, tip - arm + side, 2.5, ink);
    }
}

fn draw_turning_arrow(drawing: &mut Drawing, centre: Vec2, ink: Paint) {
    let on_circle = |step: u8| centre + Vec2::from_angle(0.5 + f32::from(step) * 0.42) * 7.5;
    for step in 0..12 {
        drawing.line(on_circle(step), on_circle(step + 1), 2.5, ink);
    }
    let heading = (on_circle(13) - on_circle(11)).normalize();
    draw_chevron(drawing, on_circle(12) + heading * 2.0, heading * 3.5, ink);
}

pub fn emblem(area: Rect) -> Drawing {
    let rows = ["L.......OO", "LL.SS..JOO", "JJSSZZ.JZ.", "JOOIIIIZZ.", "JOOSSZZTL."].map(String::from);
    let height = Rules::CLASSIC.height - 7;
    let stack = Stack::read(&rows, height).expect("a stack");
    let piece = Piece::new(Kind::T, height - 4).turn(1);
    let scene = Scene::bare(area, height);
    let mut drawing = Drawing::default();
    scene.draw_well(&mut drawing);
    for ((column, row), fill) in stack.cells().chain(piece.cells().map(|cell| (cell, Fill::Piece(piece.kind)))) {
        scene.draw_cell(&mut drawing, column, row as f32, fill_paint(fill));
    }
    drawing
}
