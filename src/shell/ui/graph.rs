//! A graph: a line over the moves, what each cost, and marks on the worst.

use bevy::prelude::*;

use super::{Pen, pen::Type};
use crate::shell::{
    flow::Command,
    geometry::Cut,
    strings::words,
    theme::{self, Paint, legible, mix},
};

/// A click this near to a mark is meant for it.
const SNAP: f32 = 3.5;
/// More marks than this are drawn small, and take no clicks from their neighbours.
const MOST_LARGE_MARKS: usize = 8;
/// Of a longer game, each stretch is shown by its costliest move.
const MOST_DRAWN: usize = 150;

pub struct Graph {
    pub title: quartet_core::Message,
    pub points: Vec<Point>,
    /// Whether heights go from -1 to 1 about a line in the middle, and not from 0 to 1.
    pub is_signed: bool,
    /// In a review: the point that the board shows, and what goes to another.
    pub cursor: Option<(usize, fn(usize) -> Command)>,
}

#[derive(Clone, Copy, Default)]
pub struct Point {
    /// None until it is known.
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
        let bars = plot.cut_bottom(if is_roomy && self.cursor.is_some() { inside.height() / 5.0 } else { 0.0 });
        plot.cut_top(if is_roomy && !self.is_signed { 20.0 } else { 0.0 });
        let x_of = |number: usize| plot.min.x + plot.width() * number as f32 / (self.points.len().max(2) - 1) as f32;
        let level = if self.is_signed { plot.center().y } else { plot.max.y };
        let place = |number: usize| Some(Vec2::new(x_of(number), level.lerp(plot.min.y, self.points[number].height?)));
        let drawn = self.drawn();
        let marked: Vec<usize> = drawn.iter().copied().filter(|&number| self.points[number].is_marked).collect();

        let (radius, snap) = if marked.len() <= MOST_LARGE_MARKS { (5.0, SNAP) } else { (2.0, 0.0) };

        if let Some((_, go_to)) = self.cursor {
            let is_hidden = |number| marked.iter().any(|&mark| (x_of(mark) - x_of(number)).abs() < snap);
            let stops = drawn.iter().filter(|&&number| !is_hidden(number)).chain(&marked);
            let stops = stops.map(|&number| ((x_of(number) - frame.min.x) / frame.width(), go_to(number)));
            pen.hotspot(frame, Command::Along(stops.collect()), false);
        }

        pen.fill(frame, 10.0, theme::ground());
        if is_roomy {
            pen.line(&words(&self.title), Type::plain(12.0, theme::muted()), frame.inflate(-8.0).cut_top(12.0));
        }
        for &number in drawn.iter().filter(|&&number| !bars.is_empty() && self.points[number].loss > 0.0) {
            let point = self.points[number];
            let top = bars.max.y - (point.loss * (bars.height() - 4.0)).max(1.5);
            let half_width = (plot.width() / drawn.len() as f32 * 0.3).clamp(0.5, 3.0);
            let bar = Rect::new(x_of(number) - half_width, top, x_of(number) + half_width, bars.max.y);
            pen.fill(bar, 1.0, if point.is_marked { theme::mistake() } else { theme::faint() });
        }
        let segments = || drawn.windows(2).filter_map(|pair| place(pair[0]).zip(place(pair[1])));
        segments().for_each(|(from, to)| pen.shade_to_level(from, to, level, accent.gamma_multiply(0.16)));
        pen.stroke(Vec2::new(plot.min.x, level), Vec2::new(plot.max.x, level), 1.0, theme::line());
        if let Some(x) = self.cursor.map(|(cursor, _)| x_of(cursor)) {
            pen.stroke(
                Vec2::new(x, plot.min.y),
                Vec2::new(x, inside.max.y),
                1.5,
                mix(theme::muted(), theme::text(), 0.4),
            );
        }
        segments().for_each(|(from, to)| pen.stroke(from, to, 2.0, legible(accent)));
        // A lone point makes no line.
        if let Some(point) = (self.points.len() == 1).then(|| place(0)).flatten() {
            pen.fill(Rect::from_center_size(point, Vec2::splat(8.0)), 4.0, legible(accent));
        }
        for mark in marked.into_iter().filter_map(place) {
            pen.fill(Rect::from_center_size(mark, Vec2::splat(2.6 * radius)), 1.3 * radius, theme::text());
            pen.fill(Rect::from_center_size(mark, Vec2::splat(2.0 * radius)), radius, theme::mistake());
        }
        pen.focus_ring(frame, 10.0);
    }

    /// The numbers of the points to draw, the first and the last among them.
    fn drawn(&self) -> Vec<usize> {
        let (count, stride) = (self.points.len(), self.points.len().div_ceil(MOST_DRAWN).max(1));
        let weight = |number: &usize| (self.points[*number].is_marked, (self.points[*number].loss * 1000.0) as u32);
        let stretches = (0..count).step_by(stride).filter_map(|first| (first..count).take(stride).max_by_key(weight));
        let mut drawn: Vec<usize> = (0..count).take(1).chain(stretches).chain(count.checked_sub(1)).collect();
        drawn.dedup();
        drawn
    }
}
