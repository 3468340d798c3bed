//! Checks pasted moves against the board that they are meant to solve.

use super::scramble::opposite;
use crate::{
    Message,
    fifteen::{Board, Move, Slide},
    message,
    record::{Notation, refuse_move},
};

#[derive(Debug)]
pub struct Solution {
    /// In a record's notation.
    pub moves: Result<String, Message>,
    pub warning: Option<Message>,
    pub clock_ms: Option<u64>,
}

impl Solution {
    pub fn refused(cause: Message) -> Self {
        Self { moves: Err(cause), warning: None, clock_ms: None }
    }
}

/// The letters name the tiles' moves, unless they solve the board only as the gap's.
pub fn read(board: &Board, slides: &[Slide]) -> Solution {
    let solution = |slides: &[Slide], warning| Solution {
        moves: Ok(Move::write_all(slides.iter().copied().map(Move::Slide))),
        warning,
        clock_ms: None,
    };
    match play(board, slides) {
        Ok(end) if end.is_solved() => solution(slides, None),
        _ if ends_solved(board, &opposite(slides)) => solution(&opposite(slides), Some(message!("fifteen-gap-moves"))),
        Ok(_) => solution(slides, Some(message!("fifteen-not-solved"))),
        Err(cause) => Solution::refused(cause),
    }
}

/// Whether the moves solve the board, as the tiles' or as the gap's.
pub fn solves(board: &Board, slides: &[Slide]) -> bool {
    ends_solved(board, slides) || ends_solved(board, &opposite(slides))
}

fn ends_solved(board: &Board, slides: &[Slide]) -> bool {
    play(board, slides).is_ok_and(|end| end.is_solved())
}

fn play(start: &Board, slides: &[Slide]) -> Result<Board, Message> {
    let (mut board, mut made) = (start.clone(), 0);
    for &slide in slides {
        board.slide(slide).map_err(|cause| refuse_move(made, Move::Slide(slide), cause))?;
        made += usize::from(slide.tiles);
    }
    Ok(board)
}
