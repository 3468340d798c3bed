//! What the shell's coach needs to know of Hanoi.

use quartet_core::{
    Message,
    hanoi::{
        self, Aim, Position, Setup, Transfer,
        questions::{self, FindWay, ReviewGame},
    },
    message,
};

use super::{Hanoi, components::Board, editor::Draft};
use crate::shell::puzzle::{Coach, Help, Puzzle, Standing, Way};

impl Puzzle for Hanoi {
    const TEACHES_THE_WAY: bool = true;
    const SHOWS_FEWEST: bool = true;

    type Board = Board;
    type Position = Position;
    type Search = FindWay;
    type Grading = ReviewGame;
    type Draft = Draft;

    fn position(board: &Board) -> &Position {
        &board.0
    }

    fn start(setup: &Setup) -> &Position {
        &setup.start
    }

    fn after(setup: &Setup, position: &Position, next: Transfer) -> Option<Position> {
        position.play(next, setup.rule).ok()
    }

    fn draft(setup: &Setup, position: &Position) -> Draft {
        Draft::new(Setup { start: *position, ..*setup })
    }

    fn describe(position: &Position, Transfer { from, to }: Transfer) -> Message {
        message!("hanoi-transfer", disc = position.top(from).unwrap_or(0), from = from.number(), to = to.number())
    }

    /// A lesson on more than three pegs needs more of the way than its first move.
    fn way_at_once(setup: &Setup, position: &Position) -> Option<Way<Transfer>> {
        let advice = (position.peg_count() == 3).then(|| hanoi::advice(*setup, *position))??;
        Some(Way { moves: advice.best.into_iter().collect(), length: advice.distance, is_shortest: true })
    }

    fn search(setup: &Setup, position: &Position, _known: &[Transfer]) -> Result<FindWay, Message> {
        FindWay::new(*setup, *position)
    }

    fn way_in(answer: &Option<questions::Way>) -> Option<Way<Transfer>> {
        answer.clone().map(|way| Way { moves: way.moves.into(), length: way.distance, is_shortest: way.proved })
    }

    fn grading(setup: &Setup, moves: &[Transfer]) -> Result<ReviewGame, Message> {
        ReviewGame::new(*setup, moves.iter().copied())
    }

    fn standings_in(answer: &Option<questions::Review>) -> Vec<Standing<Transfer>> {
        let standings = answer.iter().flat_map(|review| {
            let each = review.distances.iter().zip(&review.best);
            each.map(|(&distance, &best)| Standing { distance, is_exact: review.proved, best })
        });
        standings.collect()
    }
}

/// The goals within goals, while the coach teaches and knows its way.
pub fn lesson(coach: &Coach<Hanoi>, setup: Setup, position: Position) -> Vec<Aim> {
    let way = coach.way().filter(|_| coach.help == Help::Lesson);
    way.map_or_else(Vec::new, |way| hanoi::lesson(setup, position, &Vec::from(way.moves.clone())))
}
