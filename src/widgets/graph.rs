//! A graph: a line over the moves, what each cost, and marks on the worst.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Sense, Ui};

use super::{
    content::Graph,
    context::{UiExt, Widgets, to_egui},
    registry::Role,
    text::TextStyle,
};
use crate::{
    common::{
        geometry::Cut,
        palette::{SMALLEST_TEXT, mix},
    },
    platform::accessibility::AccessRole,
};

/// A click this near to a mark is meant for it.
const SNAP: f32 = 5.0;
/// More marks than this are drawn small, and take no clicks from their neighbours.
const MOST_LARGE_MARKS: usize = 8;
/// Of a longer game, each stretch is shown by its costliest move.
const MOST_DRAWN: usize = 150;
/// Of a number on an axis.
const LABEL_HEIGHT: f32 = 16.0;

/// Where the points go.
struct Plot<'a> {
    graph: &'a Graph,
    area: Rect,
}

impl Plot<'_> {
    fn x_of(&self, number: usize) -> f32 {
        self.area.min.x + self.area.width() * number as f32 / (self.graph.points.len().max(2) - 1) as f32
    }

    fn level(&self) -> f32 {
        if self.graph.is_signed { self.area.center().y } else { self.area.max.y }
    }

    fn place(&self, number: usize) -> Option<Vec2> {
        Some(Vec2::new(self.x_of(number), self.level().lerp(self.area.min.y, self.graph.points[number].height?)))
    }
}

impl Widgets<'_> {
    pub(super) fn graph(&mut self, ui: &mut Ui, frame: Rect, graph: &Graph) {
        let (palette, accent) = (*self.palette, self.accent.0);
        let mut area = frame.centred(frame.size() - Vec2::new(16.0, 6.0));
        if frame.height() > 84.0 {
            self.paint_text(ui, area.cut_top(20.0), &graph.title, TextStyle::plain(SMALLEST_TEXT, palette.muted));
        }
        let plot = Plot { graph, area: self.axes(ui, area, graph) };
        let (area, level, drawn) = (plot.area, plot.level(), graph.drawn());
        let marked: Vec<usize> = drawn.iter().copied().filter(|&number| graph.points[number].is_marked).collect();
        let (radius, snap) = if marked.len() <= MOST_LARGE_MARKS { (5.0, SNAP) } else { (2.0, 0.0) };

        let line = |from: Vec2, to: Vec2, width: f32, color: Color32| {
            ui.painter().line_segment([from.to_array().into(), to.to_array().into()], (width, color));
        };
        for &number in drawn.iter().filter(|&&number| graph.points[number].loss > 0.0) {
            let (point, x) = (graph.points[number], plot.x_of(number));
            let top = area.max.y - (point.loss * area.height() / 4.0).max(1.5);
            let half_width = (area.width() / drawn.len() as f32 * 0.3).clamp(0.5, 3.0);
            let color = if point.is_marked { palette.mistake } else { palette.faint };
            ui.fill(Rect::new(x - half_width, top, x + half_width, area.max.y), 1.0, color);
        }
        let segments = || drawn.windows(2).filter_map(|pair| plot.place(pair[0]).zip(plot.place(pair[1])));
        segments().for_each(|(from, to)| _ = ui.painter().add(shade(from, to, level, accent.gamma_multiply(0.16))));
        line(Vec2::new(area.min.x, level), Vec2::new(area.max.x, level), 1.0, palette.line);
        if let Some(x) = graph.cursor.map(|(cursor, _)| plot.x_of(cursor)) {
            line(Vec2::new(x, area.min.y), Vec2::new(x, area.max.y), 1.5, mix(palette.muted, palette.text, 0.4));
        }
        segments().for_each(|(from, to)| line(from, to, 2.0, palette.legible(accent)));
        let dot = |centre: Vec2, radius, color| _ = ui.painter().circle_filled(centre.to_array().into(), radius, color);
        // A lone point makes no line.
        if let Some(point) = (graph.points.len() == 1).then(|| plot.place(0)).flatten() {
            dot(point, 4.0, palette.legible(accent));
        }
        for mark in marked.iter().filter_map(|&number| plot.place(number)) {
            dot(mark, 1.3 * radius, palette.text);
            dot(mark, radius, palette.mistake);
        }

        let title = self.locale.translate(&graph.title);
        let Some((cursor, go_to)) = graph.cursor else {
            return self.describe(AccessRole::Image, title, frame);
        };
        let response = ui.within(frame).allocate_rect(to_egui(frame), Sense::CLICK | Sense::DRAG);
        self.register(ui, &response, Role::PointerOnly, title);
        if let Some(pointer) = response.interact_pointer_pos() {
            let distance = |number: &&usize| (plot.x_of(**number) - pointer.x).abs() as u32;
            let near_mark = marked.iter().min_by_key(distance).filter(|mark| (distance(mark) as f32) < snap);
            if let Some(&number) = near_mark.or(drawn.iter().min_by_key(distance)).filter(|&&number| number != cursor) {
                self.act(go_to(number));
            }
        }
    }

    /// Numbers the axes. Returns the room between them.
    fn axes(&self, ui: &mut Ui, mut area: Rect, graph: &Graph) -> Rect {
        let style = TextStyle::plain(SMALLEST_TEXT, self.palette.muted).centred();
        let width = |text: &String| self.measure(text, style, f32::INFINITY).x + 2.0;
        let mut under = area.cut_bottom(LABEL_HEIGHT);
        let mut beside = area.cut_left(graph.range.iter().map(width).fold(0.0, f32::max));
        self.paint_text(ui, beside.cut_top(LABEL_HEIGHT), &graph.range[1], style);
        self.paint_text(ui, beside.cut_bottom(LABEL_HEIGHT), &graph.range[0], style);
        let area = area.centred(area.size() - Vec2::new(10.0, 6.0)).shifted(Vec2::X * 2.0);

        let (plot, last) = (Plot { graph, area }, graph.points.len().saturating_sub(1));
        let mut numbers = vec![0, last / 2, last];
        numbers.dedup();
        under.max.x += 4.0;
        for number in numbers.into_iter().filter(|_| !graph.points.is_empty()) {
            let text = (graph.first_number + number).to_string();
            let centre = Vec2::new(plot.x_of(number).min(under.max.x - width(&text) / 2.0), under.center().y);
            self.paint_text(ui, Rect::from_center_size(centre, Vec2::new(width(&text), LABEL_HEIGHT)), &text, style);
        }
        area
    }
}

/// The area between a line and a height. It has no soft edges, so that neighbouring areas join.
fn shade(from: Vec2, to: Vec2, level: f32, color: Color32) -> egui::Mesh {
    let (rise, fall) = (from.y - level, to.y - level);
    let crossing = if rise * fall < 0.0 { from.lerp(to, rise / (rise - fall)) } else { to };
    let mut mesh = egui::Mesh::default();
    for corner in [from, from.with_y(level), crossing, to, to.with_y(level)] {
        mesh.colored_vertex(corner.to_array().into(), color);
    }
    mesh.indices = if crossing == to { vec![0, 1, 3, 1, 3, 4] } else { vec![0, 1, 2, 2, 3, 4] };
    mesh
}

impl Graph {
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
