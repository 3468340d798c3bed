//! The Tower of Hanoi, on three pegs.

mod peg;
mod position;
mod setup;
mod transfer;

pub use peg::Peg;
pub use position::Position;
pub use setup::Setup;
pub use transfer::Transfer;
