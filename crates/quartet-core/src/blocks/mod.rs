//! Blocks, the falling-block game. Columns and rows count from 0 at the bottom left.

mod dealer;
mod held;
mod key_event;
mod kind;
mod piece;
mod rules;
mod setup;
mod stack;

pub use dealer::Dealer;
pub use held::Held;
pub use key_event::{Key, KeyEvent, Stroke};
pub use kind::Kind;
pub use piece::Piece;
pub use rules::Rules;
pub use setup::Setup;
pub use stack::{Fill, Stack, WIDTH};
