//! Reversi.

pub mod analysis;
mod bitboard;
pub mod book;
mod clock;
pub mod diagram;
pub mod engine;
mod error;
pub mod exchange;
pub mod gtp;
pub mod jobs;
mod level;
pub mod library;
mod line;
pub mod nboard;
mod opening;
mod ply;
mod position;
pub mod review;
mod setup;
mod side;
mod square;
mod symmetry;
mod turn;
pub mod variations;

pub use bitboard::Bitboard;
pub use error::IllegalMove;
pub use level::Level;
pub use line::Line;
pub use opening::{Opening, named_openings, opening_name};
pub use ply::Ply;
pub use position::Position;
pub use setup::Setup;
pub use side::Side;
pub use square::Square;
pub use symmetry::Symmetry;
pub use variations::Variations;
