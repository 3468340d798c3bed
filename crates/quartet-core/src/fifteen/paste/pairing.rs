//! Decides whether moves belong to the position before them or are a position of their own.

use super::{
    Pasted, Source,
    caption::{Caption, Purpose},
    moves::read_slides,
    scramble::{self, as_scramble, scrambled},
    solution::{self, Solution},
};
use crate::{
    fifteen::{Board, Slide},
    message,
};

/// The lengths at which mail and editors break a line.
const WRAPPED_LENGTH: std::ops::RangeInclusive<usize> = 40..=120;
/// Each added line plays the whole scramble again, so their number is bounded.
const MOST_WRAPPED_MOVES: usize = 1000;
/// Fewer moves than this are more likely the end of a broken line than a scramble of another size.
const FEW_MOVES: usize = 12;

pub enum Found {
    Position(Pasted),
    /// For the position before.
    Solution(Solution),
    /// Replaces the position before, which was only the first lines of this scramble.
    LongerScramble(Pasted),
}

/// Moves, and where they stand.
pub struct Moves<'a> {
    pub line: usize,
    pub text: &'a str,
    pub caption: Caption,
    /// Whether no label, number or board stands before them on the line.
    pub starts_line: bool,
    /// Whether no empty line parts them from what came before.
    pub is_adjacent: bool,
}

/// What the next moves may belong to.
#[derive(Default)]
pub enum Pairing {
    #[default]
    Nothing,
    /// `None` for a board that was refused.
    Board(Option<Board>),
    Scramble {
        board: Board,
        slides: Vec<Slide>,
        last_line_length: usize,
    },
    /// The start of a solution that stood alone.
    Game(Board),
    /// The text of the moves so far, since more lines may follow.
    Solution(Option<Board>, String),
}

impl Pairing {
    pub fn expects_moves(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Game(_))
    }

    pub fn add_board(&mut self, pasted: Pasted, found: &mut Vec<Found>) {
        // A picture of the position above is not a second position.
        if matches!(self, Self::Scramble { board, .. } | Self::Game(board) if pasted.board.as_ref() == Ok(board)) {
            return;
        }
        self.finish(found);
        if pasted.source == Source::Tiles {
            *self = Self::Board(pasted.board.clone().ok());
        }
        found.push(Found::Position(pasted));
    }

    pub fn add_moves(&mut self, moves: Moves, found: &mut Vec<Found>) {
        let is_next_line = moves.starts_line && moves.is_adjacent && moves.caption.purpose.is_none();
        if is_next_line && let Self::Solution(_, text) = self {
            text.extend([" ", moves.text]);
            return;
        }
        let slides = read_slides(moves.text);
        let sound = slides.as_deref().unwrap_or_default();
        let scrambles = |board: &Board| {
            let size = (board.width().into(), board.height().into());
            as_scramble(sound).is_some_and(|slides| scrambled(&slides, Some(size)).as_ref() == Ok(board))
        };
        let is_solution_of = |board: Option<&Board>, otherwise: bool| match moves.caption.purpose {
            Some(purpose) => purpose == Purpose::Solution,
            None => otherwise || board.is_some_and(|board| solution::solves(board, sound)),
        };
        match self {
            Self::Board(Some(board)) if slides.is_ok() && !is_solution_of(Some(board), false) && scrambles(board) => {
                return;
            }
            Self::Board(board) if is_solution_of(board.as_ref(), moves.is_adjacent || as_scramble(sound).is_none()) => {
                *self = Self::Solution(board.take(), moves.text.into());
                return;
            }
            Self::Scramble { board, .. } if is_solution_of(Some(board), false) => {
                *self = Self::Solution(Some(board.clone()), moves.text.into());
                return;
            }
            _ => {}
        }
        if is_next_line && let Some(longer) = self.lengthen_scramble(&moves, sound) {
            return found.push(Found::LongerScramble(longer));
        }
        self.finish(found);
        let pasted = match slides {
            Ok(slides) => {
                let pasted = scramble::read(moves.line, &slides, moves.text.contains([' ', ',']), moves.caption);
                *self = match (pasted.board.clone(), &pasted.solution) {
                    (Ok(board), None) => Self::Scramble { board, slides, last_line_length: moves.text.chars().count() },
                    (Ok(board), Some(_)) => Self::Game(board),
                    (Err(_), _) => Self::Nothing,
                };
                pasted
            }
            Err(cause) => Pasted::new(moves.line, Source::Moves, Err(cause)),
        };
        found.push(Found::Position(pasted));
    }

    /// The scramble with these moves added, if they make sense only as its next line.
    fn lengthen_scramble(&mut self, moves: &Moves, more: &[Slide]) -> Option<Pasted> {
        let Self::Scramble { board, slides, last_line_length } = self else { return None };
        let fills_board = |own: Board| own.shape() == board.shape();
        let is_own_scramble =
            as_scramble(more).is_some_and(|own| own.len() >= FEW_MOVES || scrambled(&own, None).is_ok_and(fills_board));
        if more.is_empty()
            || is_own_scramble
            || !WRAPPED_LENGTH.contains(last_line_length)
            || slides.len() > MOST_WRAPPED_MOVES
        {
            return None;
        }
        let joined = [&slides[..], more].concat();
        *board = scrambled(&as_scramble(&joined)?, moves.caption.size).ok()?;
        (*slides, *last_line_length) = (joined, moves.text.chars().count());
        let warnings = vec![message!("fifteen-lines-joined")];
        Some(Pasted { warnings, ..Pasted::new(moves.line, Source::Moves, Ok(board.clone())) })
    }

    /// Reports the solution that was being collected.
    pub fn finish(&mut self, found: &mut Vec<Found>) {
        if let Self::Solution(Some(board), text) = std::mem::take(self) {
            let solution = read_slides(&text).map(|slides| solution::read(&board, &slides));
            found.push(Found::Solution(solution.unwrap_or_else(Solution::refused)));
        }
    }
}
