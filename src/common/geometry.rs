//! Laying out by cutting rectangles. Units are logical pixels, from the window's top left.

use bevy::math::{Rect, Vec2};

pub trait Cut: Sized {
    /// Takes a strip off this rectangle, and returns the strip.
    fn cut_top(&mut self, height: f32) -> Self;
    fn cut_bottom(&mut self, height: f32) -> Self;
    fn cut_left(&mut self, width: f32) -> Self;
    fn cut_right(&mut self, width: f32) -> Self;
    /// Equal parts side by side.
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self>;
    fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self>;
    /// A rectangle of `size` in the middle of this one, on whole pixels.
    fn centred(self, size: Vec2) -> Self;
    fn shifted(self, offset: Vec2) -> Self;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Self {
        let top = self.min.y;
        self.min.y = (top + height).min(self.max.y);
        Self::new(self.min.x, top, self.max.x, self.min.y)
    }

    fn cut_bottom(&mut self, height: f32) -> Self {
        let bottom = self.max.y;
        self.max.y = (bottom - height).max(self.min.y);
        Self::new(self.min.x, self.max.y, self.max.x, bottom)
    }

    fn cut_left(&mut self, width: f32) -> Self {
        let left = self.min.x;
        self.min.x = (left + width).min(self.max.x);
        Self::new(left, self.min.y, self.min.x, self.max.y)
    }

    fn cut_right(&mut self, width: f32) -> Self {
        let right = self.max.x;
        self.max.x = (right - width).max(self.min.x);
        Self::new(self.max.x, self.min.y, right, self.max.y)
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let width = (self.width() + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_left(width + gap).cut_left(width.max(0.0)))
    }

    fn rows(mut self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let height = (self.height() + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_top(height + gap).cut_top(height.max(0.0)))
    }

    fn centred(self, size: Vec2) -> Self {
        let min = (self.center() - size / 2.0).round();
        Self::from_corners(min, min + size)
    }

    fn shifted(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }
}

/// Square cells in the middle of an area, with row 0 at the top.
#[derive(Clone, Copy)]
pub struct Grid {
    pub bounds: Rect,
    /// The side of a cell: whole pixels, so that the gaps between cells are even.
    pub pitch: f32,
}

impl Grid {
    /// The largest grid that leaves a border of `border` cells.
    pub fn fit(area: Rect, cells: Vec2, border: f32) -> Self {
        let pitch = (area.size() / (cells + 2.0 * border)).min_element().floor().max(1.0);
        Self { bounds: area.centred(cells * pitch), pitch }
    }

    /// The cell at a column and row, which may lie between whole ones.
    pub fn cell(self, place: Vec2) -> Rect {
        let min = self.bounds.min + place * self.pitch;
        Rect::from_corners(min, min + self.pitch)
    }

    /// The column and row under a point, which may be outside the grid.
    pub fn place_at(self, point: Vec2) -> (i32, i32) {
        ((point - self.bounds.min) / self.pitch).floor().as_ivec2().into()
    }

    pub fn cells(self) -> impl Iterator<Item = Rect> {
        let count = (self.bounds.size() / self.pitch).round().as_uvec2();
        (0..count.y)
            .flat_map(move |row| (0..count.x).map(move |column| self.cell(Vec2::new(column as f32, row as f32))))
    }
}
