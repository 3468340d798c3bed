//! Reversi.

mod bitboard;
mod ply;
mod position;
mod setup;
mod side;
mod square;

pub use bitboard::Bitboard;
pub use ply::Ply;
pub use position::Position;
pub use setup::Setup;
pub use side::Side;
pub use square::Square;
