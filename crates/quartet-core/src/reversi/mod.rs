//! Reversi.

mod bitboard;
pub mod engine;
mod error;
pub mod exchange;
pub mod gtp;
pub mod jobs;
mod level;
mod line;
mod opening;
mod ply;
mod position;
pub mod review;
mod setup;
mod side;
mod square;
mod turn;

pub use bitboard::Bitboard;
pub use error::IllegalMove;
pub use level::Level;
pub use line::Line;
pub use opening::opening_name;
pub use ply::Ply;
pub use position::Position;
pub use setup::Setup;
pub use side::Side;
pub use square::Square;
