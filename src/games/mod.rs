//! The games. No game names another.

pub mod blocks;
pub mod fifteen;
pub mod hanoi;
pub mod reversi;

use crate::session::game::Games;

/// In the order of the menu.
pub const GAMES: Games = Games(&[&hanoi::Hanoi, &reversi::Reversi, &blocks::Blocks, &fifteen::Fifteen]);
