//! What is drawn on the empty squares: the legal moves, their scores, the hint, and the move that was better.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use quartet_core::reversi::{Square, engine::Rating, review::Grade};

use super::{
    board_layout::{BoardLayout, FELT, FRAME, disc_color},
    coach::AdviceItem,
    components::Board,
};
use crate::common::{
    drawing::canvas::Canvas,
    palette::{INK, mix, rgb},
};

const BEST: Color32 = rgb(0xffe9a8);
const SCORE_TEXT: Color32 = rgb(0xdff5ea);

/// With a true minus, and a sign even on nothing, so that it reads as a lead.
pub fn signed(discs: i32) -> String {
    format!("{discs:+}").replace('-', "−")
}

pub struct Marks<'a> {
    pub layout: &'a BoardLayout,
    pub canvas: &'a mut Canvas,
}

impl Marks<'_> {
    pub fn legal_moves(&mut self, board: &Board, advice: &AdviceItem, aimed_at: Option<Square>) {
        let (mover, ratings) = (disc_color(board.position.to_move()), advice.ratings());
        for square in board.position.legal_moves().squares() {
            let (size, strength) = if aimed_at == Some(square) { (1.0, 0.45) } else { (0.3, 0.6) };
            self.circle(square, size, mix(FELT, mover, strength));
        }
        for &rating in ratings {
            self.score(rating, rating.discs() == ratings[0].discs());
        }
        if let Some(hint) = advice.hinted() {
            self.score(hint, true);
            self.frame(hint.square, BEST);
        }
    }

    /// The move that was played here and, if it cost something and `shows_best`, the move that would not have.
    pub fn played(&mut self, square: Square, grade: Option<Grade>, shows_best: bool) {
        match grade.filter(|grade| grade.loss() > 0) {
            Some(grade) => {
                self.cross(square);
                if shows_best {
                    self.frame(grade.best.square, BEST);
                }
            }
            None => self.frame(square, SCORE_TEXT.gamma_multiply(0.6)),
        }
    }

    fn circle(&mut self, square: Square, size: f32, color: Color32) {
        self.canvas.circle(self.layout.cell(square).center(), (self.layout.disc_radius() * size).round(), color);
    }

    /// An exact score has a ring round it.
    fn score(&mut self, rating: Rating, is_best: bool) {
        let (centre, pitch) = (self.layout.cell(rating.square).center(), self.layout.grid.pitch);
        let (fill, ink) = if is_best { (BEST, INK) } else { (mix(FELT, FRAME, 0.6), SCORE_TEXT) };
        let size = if pitch < 50.0 { 0.92 } else { 0.8 };
        if rating.exact {
            self.circle(rating.square, size + 0.1, SCORE_TEXT);
        }
        self.circle(rating.square, size, fill);

        self.canvas.caption(signed(rating.discs()), centre, (pitch * 0.23).max((pitch * 0.33).min(13.0)), ink);
    }

    fn frame(&mut self, square: Square, color: Color32) {
        let pitch = self.layout.grid.pitch;
        self.canvas.outline(self.layout.cell(square).inflate(-1.0), pitch / 10.0, (pitch / 20.0).ceil(), color);
    }

    fn cross(&mut self, square: Square) {
        let (centre, pitch) = (self.layout.cell(square).center(), self.layout.grid.pitch);
        self.circle(square, 0.6, FRAME);
        for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|direction| direction * pitch * 0.1) {
            self.canvas.line(centre - arm, centre + arm, pitch / 16.0, self.canvas.palette.mistake);
        }
    }
}
