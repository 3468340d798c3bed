//! What the coach needs to know of Hanoi.

use bevy::prelude::*;
use quartet_core::{
    Message,
    hanoi::{
        self, Aim, Position, Setup, Transfer,
        jobs::{self, FindWay, ReviewGame},
    },
    message,
};

use super::{Hanoi, components::Board, editor::HanoiDraft};
use crate::coach::{
    puzzle::{
        grading::{Grading, begin_grading},
        rules::{Puzzle, Solution, Standing},
        solver::{Activity, PuzzleCoach},
    },
    review::{Review, Reviewed},
};

impl Puzzle for Hanoi {
    const TEACHES_SOLUTION: bool = true;
    const SHOWS_FEWEST: bool = true;

    type Board = Board;
    type Position = Position;
    type Search = FindWay;
    type GradingJob = ReviewGame;
    type Draft = HanoiDraft;

    fn position(board: &Board) -> &Position {
        &board.0
    }

    fn start(setup: &Setup) -> &Position {
        &setup.start
    }

    fn after(setup: &Setup, position: &Position, next: Transfer) -> Option<Position> {
        position.play(next, setup.rule).ok()
    }

    fn describe(position: &Position, Transfer { from, to }: Transfer) -> Message {
        message!("hanoi-transfer", disc = position.top(from).unwrap_or(0), from = from.number(), to = to.number())
    }

    /// A lesson on more than three pegs needs more of the solution than its first move.
    fn solution_at_once(setup: &Setup, position: &Position) -> Option<Solution<Transfer>> {
        let advice = (position.peg_count() == 3).then(|| hanoi::advice(*setup, *position))??;
        Some(Solution { moves: advice.best.into_iter().collect(), length: advice.distance, is_shortest: true })
    }

    fn search(setup: &Setup, position: &Position, _known: &[Transfer]) -> Result<FindWay, Message> {
        FindWay::new(*setup, *position)
    }

    fn solution_in(answer: &Option<jobs::Solution>) -> Option<Solution<Transfer>> {
        answer.clone().map(|found| Solution {
            moves: found.moves.into(),
            length: found.distance,
            is_shortest: found.proved,
        })
    }

    fn grading(setup: &Setup, moves: &[Transfer]) -> Result<ReviewGame, Message> {
        ReviewGame::new(*setup, moves.iter().copied())
    }

    fn standings_in(answer: &Option<jobs::Review>) -> Vec<Standing<Transfer>> {
        let standings = answer.iter().flat_map(|review| {
            let each = review.distances.iter().zip(&review.best);
            each.map(|(&distance, &best)| Standing { distance, is_exact: review.proved, best })
        });
        standings.collect()
    }
}

impl Reviewed for Hanoi {
    type Grading = Grading<Self>;

    fn begin_review(game: EntityRef) -> Result<(Review, Grading<Self>), Message> {
        begin_grading(game)
    }
}

/// The goals within goals, while the coach teaches and has a solution.
pub fn lesson(coach: &PuzzleCoach<Hanoi>, setup: Setup, position: Position) -> Vec<Aim> {
    let solution = coach.solution().filter(|_| coach.activity == Activity::Lesson);
    solution.map_or_else(Vec::new, |solution| hanoi::lesson(setup, position, &Vec::from(solution.moves.clone())))
}
