//! Reversi.

mod bitboard;
pub mod exchange;
mod opening;
mod ply;
mod position;
mod setup;
mod side;
mod square;

pub use bitboard::Bitboard;
pub use opening::opening_name;
pub use ply::Ply;
pub use position::Position;
pub use setup::Setup;
pub use side::Side;
pub use square::Square;
