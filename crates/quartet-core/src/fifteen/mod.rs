//! The Fifteen puzzle, in any size.

mod arrangement;
mod board;
mod board_text;
mod error;
pub mod measures;
pub mod paste;
mod setup;
mod shape;
mod slide;
pub mod solver;
pub mod teacher;

pub use arrangement::Arrangement;
pub use board::{BLANK, Board};
pub use error::{IllegalSlide, InvalidBoard};
pub use setup::Setup;
pub use slide::{Direction, Move, Slide};
pub use solver::{Review, Solution, Solve, Standing};
