//! The games. No game names another.

pub mod blocks;
pub mod fifteen;
pub mod hanoi;
pub mod reversi;

use crate::shell::game::GameKind;

/// In the order of the menu.
pub const ALL: &[GameKind] = &[
    GameKind::of::<hanoi::Hanoi>(),
    GameKind::of::<reversi::Reversi>(),
    GameKind::of::<blocks::Blocks>(),
    GameKind::of::<fifteen::Fifteen>(),
];
