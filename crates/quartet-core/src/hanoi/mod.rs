//! The Tower of Hanoi: its variants, its solver and its coach.

mod error;
pub mod jobs;
mod lesson;
mod peg;
mod position;
mod position_text;
mod rule;
mod setup;
mod solver;
mod transfer;
mod triangle;

pub use error::IllegalMove;
pub use lesson::{Aim, Why, lesson};
pub use peg::Peg;
pub use position::Position;
pub use rule::Rule;
pub use setup::{Random, Setup};
pub use solver::{Advice, Solution, advice, fewest_moves, forget_table, most_discs, solve};
pub use transfer::Transfer;
pub use triangle::place_on_triangle;
