//! A review's graph: a line over the moves, what each cost, and marks on the worst.

use bevy::prelude::*;

use super::{Pen, pen::Type};
use crate::shell::{
    flow::Command,
    geometry::Cut,
    strings::words,
    theme::{FAINT, GROUND, LINE, MISTAKE, MUTED, Paint, TEXT, mix},
};

/// A click this near to a mark is meant for it.
const SNAP: f32 = 7.0;

pub struct Graph {
    pub title: quartet_core::Message,
    /// One for the start, and one after each move.
    pub points: Vec<Point>,
    /// The point that the board shows.
    pub cursor: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Point {
    /// From -1 to 1, once it is known.
    pub height: Option<f32>,
    /// What the move that led here cost, from 0 to 1.
    pub loss: f32,
    pub is_marked: bool,
}

impl Graph {
    pub(super) fn draw(&self, pen: &mut Pen, frame: Rect, accent: Paint) {
        let is_roomy = frame.height() > 64.0;
        let inside = frame.centred(frame.size() - Vec2::new(16.0, 12.0));
        let mut plot = inside;
        let bars = plot.cut_bottom(if is_roomy { inside.height() / 5.0 } else { 0.0 });
        let pitch = plot.width() / (self.points.len() - 1).max(1) as f32;
        let x_of = |number: usize| plot.min.x + number as f32 * pitch;
        let level = plot.center().y;
        let place =
            |number: usize| Some(Vec2::new(x_of(number), level - self.points[number].height? * plot.half_size().y));

        let nearest = |x: f32| {
            let distance =
                |number: usize| (x_of(number) - x).abs() - SNAP * f32::from(self.points[number].is_marked) / 2.0;
            (0..self.points.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
        };
        let seeks = (0..frame.width() as usize).map(|pixel| Command::Seek(nearest(frame.min.x + pixel as f32 + 0.5)));
        pen.hotspot(frame, Command::Along(seeks.collect()), false);

        pen.fill(frame, 10.0, GROUND);
        if is_roomy {
            pen.line(&words(&self.title), Type::plain(12.0, MUTED), frame.inflate(-8.0).cut_top(12.0));
        }
        for (number, point) in self.points.iter().enumerate().filter(|(_, point)| is_roomy && point.loss > 0.0) {
            let top = bars.max.y - (point.loss * (bars.height() - 4.0)).max(1.5);
            let half_width = (pitch * 0.3).clamp(0.5, 3.0);
            let bar = Rect::new(x_of(number) - half_width, top, x_of(number) + half_width, bars.max.y);
            pen.fill(bar, 1.0, if point.is_marked { MISTAKE } else { FAINT });
        }
        let segments = || (1..self.points.len()).filter_map(|number| place(number - 1).zip(place(number)));
        segments().for_each(|(from, to)| pen.shade_to_level(from, to, level, accent.gamma_multiply(0.16)));
        pen.stroke(Vec2::new(plot.min.x, level), Vec2::new(plot.max.x, level), 1.0, LINE);
        let cursor = x_of(self.cursor);
        pen.stroke(Vec2::new(cursor, plot.min.y), Vec2::new(cursor, inside.max.y), 1.5, mix(MUTED, TEXT, 0.4));
        segments().for_each(|(from, to)| pen.stroke(from, to, 2.0, accent));
        for mark in (0..self.points.len()).filter(|&number| self.points[number].is_marked).filter_map(place) {
            pen.fill(Rect::from_center_size(mark, Vec2::splat(10.0)), 5.0, MISTAKE);
        }
        pen.focus_ring(frame, 10.0);
    }
}
