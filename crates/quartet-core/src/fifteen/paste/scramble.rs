//! Works out the board from moves alone: a scramble starts at the solved board, and a solution ends there.

use super::{
    Pasted, Source,
    caption::{Caption, Purpose},
    solution::{self, Solution},
};
use crate::{
    Message,
    fifteen::{Board, Slide},
    limits::FIFTEEN_SIDE,
    message,
};

/// The scramble or the solution that these moves are. csTimer writes spaces between moves, and slidysim none.
pub fn read(line: usize, slides: &[Slide], is_spaced: bool, caption: Caption) -> Pasted {
    let purpose = caption.purpose.or(caption.names_cstimer.then_some(Purpose::Scramble));
    let scramble = as_scramble(slides).filter(|_| purpose != Some(Purpose::Solution));
    let undoing = match purpose {
        Some(Purpose::Scramble) => None,
        Some(Purpose::Solution) => as_scramble(&undone(slides)),
        None => Some(undone(slides)).filter(|undoing| travel(undoing).is_some()),
    };
    let is_scramble = scramble.is_some() && (is_spaced || undoing.is_none());
    let mut warnings = Vec::new();
    if scramble.is_some() && undoing.is_some() {
        warnings.push(if is_scramble { message!("fifteen-as-scramble") } else { message!("fifteen-as-solution") });
    }
    let Some(from_solved) = (if is_scramble { scramble } else { undoing }) else {
        return Pasted::new(line, Source::Moves, Err(message!("fifteen-moves-leave-board")));
    };
    let board = scrambled(&from_solved, caption.size);
    if let Ok(board) = &board {
        // A short scramble may not reach every row and column.
        let is_doubtful = board.width() != board.height() || slides.len() < board.last_tile().into();
        if caption.size.is_none() && is_doubtful {
            warnings.push(message!("fifteen-size-guessed", width = board.width(), height = board.height()));
        }
    }
    let solution: Option<Solution> =
        board.as_ref().ok().filter(|_| !is_scramble).map(|board| solution::read(board, slides));
    Pasted { warnings, solution, ..Pasted::new(line, Source::Moves, board) }
}

/// The tiles' moves, if these start from a solved board as moves of the tiles or of the gap.
pub fn as_scramble(slides: &[Slide]) -> Option<Vec<Slide>> {
    [slides.to_vec(), opposite(slides)].into_iter().find(|slides| travel(slides).is_some())
}

/// The board after these moves from the solved one. Without a size, it is the smallest in which they fit.
pub fn scrambled(slides: &[Slide], size: Option<(usize, usize)>) -> Result<Board, Message> {
    let (least, most) = (*FIFTEEN_SIDE.start(), *FIFTEEN_SIDE.end());
    let needed = travel(slides).ok_or(message!("fifteen-moves-leave-board"))?;
    let (width, height) = size.unwrap_or((needed.0.max(least.into()), needed.1.max(least.into())));
    let side = |side: usize| u8::try_from(side).ok().filter(|side| FIFTEEN_SIDE.contains(side));
    let sides = side(width).zip(side(height)).ok_or(message!("fifteen-moves-size", least = least, most = most))?;
    if needed.0 > width || needed.1 > height {
        return Err(message!("fifteen-moves-outside", width = width, height = height));
    }
    let mut board = Board::solved(sides.0, sides.1);
    slides.iter().try_for_each(|&slide| board.slide(slide))?;
    Ok(board)
}

/// The columns and rows that the gap visits from the bottom right corner, unless it leaves by those edges.
fn travel(slides: &[Slide]) -> Option<(usize, usize)> {
    let (mut left, mut up, mut size) = (0usize, 0usize, (1, 1));
    for slide in slides {
        let (across, down) = slide.direction.offset();
        left = left.checked_add_signed(across as isize * isize::from(slide.tiles))?;
        up = up.checked_add_signed(down as isize * isize::from(slide.tiles))?;
        size = (size.0.max(left + 1), size.1.max(up + 1));
    }
    Some(size)
}

/// Turns the gap's moves into the tiles'.
pub fn opposite(slides: &[Slide]) -> Vec<Slide> {
    slides.iter().map(|&slide| Slide { direction: slide.direction.opposite(), ..slide }).collect()
}

/// The moves that take these back.
pub fn undone(slides: &[Slide]) -> Vec<Slide> {
    opposite(slides).into_iter().rev().collect()
}
