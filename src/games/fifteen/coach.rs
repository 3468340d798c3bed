//! What the coach needs to know of Fifteen, and the lesson's step.

use bevy::prelude::*;
use quartet_core::{
    Message,
    fifteen::{self, BLANK, Direction, Move, Setup, Slide, Solve, solver::MOST_CELLS, teacher},
    message,
};

use super::{Fifteen, components::Board, editor::FifteenDraft};
use crate::{
    coach::{
        puzzle::{
            PuzzleCoachSet,
            grading::{Grading, begin_grading},
            rules::{Puzzle, Solution, Standing},
            solver::{Activity, PuzzleCoach},
        },
        review::{Review, Reviewed},
    },
    common::schedule::ViewSet,
};

/// A board that is left alone must not keep the fan running.
const LONGEST_PROOF_MS: u32 = 30_000;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Lesson>()
        .add_systems(Update, follow_lesson.after(PuzzleCoachSet).in_set(ViewSet::Coach));
}

/// The next step of the row-by-row method, while the coach teaches.
#[derive(Component, Default)]
pub struct Lesson(pub Option<teacher::Step>);

fn follow_lesson(boards: Query<(Ref<Board>, &PuzzleCoach<Fifteen>, &mut Lesson)>) {
    for (board, coach, mut lesson) in boards {
        if coach.activity != Activity::Lesson {
            lesson.0 = None;
        } else if board.is_changed() || lesson.0.is_none() {
            lesson.0 = teacher::next_step(&board.0);
        }
    }
}

pub fn one_tile(direction: Direction) -> Move {
    Move::Slide(Slide { direction, tiles: 1 })
}

/// The record of a game that has been played holds only slides.
pub fn slide_of(played: Move) -> Option<Slide> {
    if let Move::Slide(slide) = played { Some(slide) } else { None }
}

fn directions(single_moves: &[Move]) -> Vec<Direction> {
    single_moves.iter().filter_map(|&single| Some(slide_of(single)?.direction)).collect()
}

/// The tile that is furthest from the gap in a slide.
pub fn pushed_tile(board: &fifteen::Board, Slide { direction, tiles }: Slide) -> Option<u8> {
    board.tile_at((IVec2::from(board.place(BLANK)) - IVec2::from(direction.offset()) * i32::from(tiles)).into())
}

impl Puzzle for Fifteen {
    const TEACHES_SOLUTION: bool = false;
    const SHOWS_FEWEST: bool = false;

    type Board = Board;
    type Position = fifteen::Board;
    type Search = Solve;
    type GradingJob = fifteen::Review;
    type Draft = FifteenDraft;

    fn position(board: &Board) -> &fifteen::Board {
        &board.0
    }

    fn start(setup: &Setup) -> &fifteen::Board {
        &setup.start
    }

    fn after(_setup: &Setup, board: &fifteen::Board, next: Move) -> Option<fifteen::Board> {
        board.after(&directions(&[next]))
    }

    fn single(run: Move) -> Move {
        slide_of(run).map_or(run, |slide| one_tile(slide.direction))
    }

    fn describe(board: &fifteen::Board, next: Move) -> Message {
        let tile = slide_of(next).and_then(|slide| pushed_tile(board, slide)).unwrap_or(BLANK);
        message!("fifteen-slide", tile = tile, direction = next.to_string()[..1].to_owned())
    }

    fn search(_setup: &Setup, board: &fifteen::Board, known: &[Move]) -> Result<Solve, Message> {
        let time_limit_ms = (usize::from(board.last_tile()) < MOST_CELLS).then_some(LONGEST_PROOF_MS);
        Ok(Solve { board: board.clone(), known: Some(directions(known)), time_limit_ms })
    }

    fn solution_in(fifteen::Solution { moves, is_optimal }: &fifteen::Solution) -> Option<Solution<Move>> {
        Some(Solution {
            moves: moves.iter().copied().map(one_tile).collect(),
            length: moves.len() as u64,
            is_shortest: *is_optimal,
        })
    }

    fn grading(setup: &Setup, moves: &[Move]) -> Result<fifteen::Review, Message> {
        Ok(fifteen::Review { start: setup.start.clone(), moves: directions(moves), time_limit_ms: None })
    }

    fn standings_in(answer: &Vec<fifteen::Standing>) -> Vec<Standing<Move>> {
        let convert = |it: &fifteen::Standing| Standing {
            distance: it.distance.into(),
            is_exact: it.is_exact,
            best: it.best.map(one_tile),
        };
        answer.iter().map(convert).collect()
    }
}

impl Reviewed for Fifteen {
    type Grading = Grading<Self>;

    fn begin_review(game: EntityRef) -> Result<(Review, Grading<Self>), Message> {
        begin_grading(game)
    }
}
