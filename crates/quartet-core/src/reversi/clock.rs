//! How much of a game's clock to spend on a move.

use std::time::Duration;

/// Kept back for the move's way to the other program.
const MARGIN: Duration = Duration::from_millis(50);
/// The last moves are solved at once, and need no share.
const FREE_MOVES: u32 = 5;

/// `moves` is how many must be made in `left`, or 0 for the rest of the game.
pub fn time_for_move(left: Duration, moves: u32, empties: u32) -> Duration {
    let moves = if moves > 0 { moves } else { empties.div_ceil(2).saturating_sub(FREE_MOVES).max(3) };
    (left.saturating_sub(MARGIN) / moves).mul_f32(0.9)
}
