//! The Fifteen puzzle, in any size.

mod board;
mod board_text;
mod setup;
mod slide;

pub use board::{BLANK, Board};
pub use setup::Setup;
pub use slide::{Direction, Move, Slide};
