//! What is drawn on the empty squares: the legal moves, their scores, the hint, and the move that was better.

use bevy::prelude::*;
use quartet_core::reversi::{Square, engine::Rating};

use super::{
    coach::Coach,
    components::Board,
    review::{Grades, Review},
    scene::{FELT, FRAME, Scene, disc_paint},
};
use crate::shell::{
    drawing::Drawing,
    theme::{self, INK, Paint, mix, rgb},
};

const BEST: Paint = rgb(0xffe9a8);
const SCORE_TEXT: Paint = rgb(0xdff5ea);

/// With a true minus, and a sign even on nothing, so that it reads as a lead.
pub fn signed(discs: i32) -> String {
    format!("{discs:+}").replace('-', "−")
}

pub struct Marks<'a> {
    pub scene: &'a Scene,
    pub drawing: &'a mut Drawing,
}

impl Marks<'_> {
    pub fn legal_moves(&mut self, board: &Board, coach: &Coach, aimed_at: Option<Square>) {
        let (mover, ratings) = (disc_paint(board.position.to_move()), coach.ratings());
        for square in board.position.legal_moves().squares() {
            let (size, strength) = if aimed_at == Some(square) { (1.0, 0.45) } else { (0.3, 0.6) };
            self.circle(square, size, mix(FELT, mover, strength));
        }
        for &rating in ratings {
            self.score(rating, rating.discs() == ratings[0].discs());
        }
        if let Some(hint) = coach.hinted() {
            self.score(hint, true);
            self.frame(hint.square, BEST);
        }
    }

    /// After a move that cost something, the move that would not have. In a puzzle, only once it is revealed.
    pub fn review(&mut self, board: &Board, review: &Review, grades: &Grades) {
        let step = match review.puzzle {
            Some(puzzle) if review.attempt(board).is_some() || !puzzle.is_revealed => None,
            Some(puzzle) => review.game.0.get(puzzle.place),
            None => board.line.0.last(),
        };
        if let Some(grade) = step.and_then(|&step| grades.of(step)).filter(|grade| grade.loss() > 0) {
            self.frame(grade.best.square, BEST);
        }
        if let Some(puzzle) = review.puzzle.filter(|_| review.attempt(board).is_none()) {
            self.cross(review.game.0[puzzle.place].1);
        }
    }

    fn circle(&mut self, square: Square, size: f32, paint: Paint) {
        self.drawing.circle(self.scene.cell(square).center(), (self.scene.disc_radius() * size).round(), paint);
    }

    /// An exact score has a ring round it.
    fn score(&mut self, rating: Rating, is_best: bool) {
        let (centre, pitch) = (self.scene.cell(rating.square).center(), self.scene.grid.pitch);
        let (fill, ink) = if is_best { (BEST, INK) } else { (mix(FELT, FRAME, 0.6), SCORE_TEXT) };
        let size = if pitch < 50.0 { 0.92 } else { 0.8 };
        if rating.exact {
            self.circle(rating.square, size + 0.1, SCORE_TEXT);
        }
        self.circle(rating.square, size, fill);
        self.drawing.captions.retain(|caption| caption.centre != centre);
        self.drawing.caption(signed(rating.discs()), centre, (pitch * 0.23).max((pitch * 0.33).min(13.0)), ink);
    }

    fn frame(&mut self, square: Square, paint: Paint) {
        let pitch = self.scene.grid.pitch;
        self.drawing.outline(self.scene.cell(square).inflate(-1.0), pitch / 10.0, (pitch / 20.0).ceil(), paint);
    }

    fn cross(&mut self, square: Square) {
        let (centre, pitch) = (self.scene.cell(square).center(), self.scene.grid.pitch);
        self.circle(square, 0.6, FRAME);
        for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|direction| direction * pitch * 0.1) {
            self.drawing.line(centre - arm, centre + arm, pitch / 16.0, theme::mistake());
        }
    }
}
