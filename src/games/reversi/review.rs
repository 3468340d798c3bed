//! The review: grades the game's moves in the background, and makes puzzles of its mistakes.

use bevy::{platform::collections::HashMap, prelude::*};
use quartet_core::reversi::{
    Line, Position, Side, Square,
    questions::GradeMove,
    review::{Grade, worst_mistakes},
};

use super::components::Board;
use crate::shell::{
    ViewSet,
    thinking::{Thought, spare_cores},
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Grades>().add_systems(Update, grade_moves.before(ViewSet::Panel));
}

/// They outlast a review, so a second look at the same game is instant.
#[derive(Component, Default)]
pub struct Grades(HashMap<GradeMove, Grade>);

impl Grades {
    pub fn of(&self, (position, square): (Position, Square)) -> Option<Grade> {
        self.0.get(&GradeMove(position, square)).copied()
    }
}

/// While the board has this, it shows a study of the game.
#[derive(Component)]
pub struct Review {
    pub game: Line,
    /// Whose mistakes count: the player's against the computer, and otherwise both sides'.
    pub pupil: Option<Side>,
    pub puzzle: Option<Puzzle>,
    /// Whether the board still shows where the review began.
    pub is_fresh: bool,
    grading: Vec<(GradeMove, Thought<GradeMove>)>,
}

#[derive(Clone, Copy)]
pub struct Puzzle {
    /// How many moves came before the mistake.
    pub place: usize,
    pub is_revealed: bool,
}

impl Review {
    pub fn new(game: Line, pupil: Option<Side>) -> Self {
        Self { game, pupil, puzzle: None, is_fresh: true, grading: Vec::new() }
    }

    /// How many of the board's moves are the game's. Any after them are the player's own line.
    pub fn shared_moves(&self, board: &Board) -> usize {
        self.game.0.iter().zip(&board.line.0).take_while(|(played, shown)| played == shown).count()
    }

    /// Each graded move of the game, with its place and the side that made it.
    pub fn graded<'a>(&'a self, grades: &'a Grades) -> impl Iterator<Item = (usize, Side, Grade)> + 'a {
        let graded = |(place, &step): (usize, &(Position, Square))| Some((place, step.0.to_move(), grades.of(step)?));
        self.game.0.iter().enumerate().filter_map(graded)
    }

    /// From 0 to 1, until every move is graded.
    pub fn progress(&self, grades: &Grades) -> Option<f32> {
        let (done, all) = (self.graded(grades).count(), self.game.0.len());
        (done < all).then_some(done as f32 / all as f32)
    }

    pub fn mistakes(&self, grades: &Grades) -> Vec<usize> {
        let pupils = self.graded(grades).filter(|&(_, side, _)| self.pupil.is_none_or(|pupil| pupil == side));
        worst_mistakes(pupils.map(|(place, _, grade)| (place, grade)))
    }

    /// The move that the player has tried in the puzzle.
    pub fn attempt(&self, board: &Board) -> Option<(Position, Square)> {
        board.line.0.get(self.puzzle?.place).copied()
    }
}

fn grade_moves(board: Single<(&Board, &mut Review, &mut Grades)>) {
    let (board, mut review, mut grades) = board.into_inner();
    review.is_fresh = review.is_fresh && board.line == review.game;
    // Undoing past a puzzle's position leaves the puzzle.
    let shared = review.shared_moves(board);
    review.puzzle.take_if(|puzzle| shared < puzzle.place);

    review.grading.retain_mut(|(asked, thought)| {
        grades.0.extend(thought.poll().copied().flatten().map(|grade| (*asked, grade)));
        thought.progress().is_some()
    });
    // The move under the player's eyes goes first. Then from the end, where the figures are exact.
    let on_the_board = review.attempt(board).or(board.line.0.last().copied());
    let wanted: Vec<_> = on_the_board.into_iter().chain(review.game.0.iter().rev().copied()).collect();
    for asked in wanted.into_iter().map(|(position, square)| GradeMove(position, square)) {
        let is_new = !grades.0.contains_key(&asked) && review.grading.iter().all(|(under_way, _)| *under_way != asked);
        if is_new && review.grading.len() < spare_cores() {
            review.grading.push((asked, Thought::on_threads(asked, 1)));
        }
    }
}
