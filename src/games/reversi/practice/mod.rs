//! Practice: an opening against the computer, the player's own mistakes, and endgames with one winning move.

pub mod mistakes;
pub mod opening;
pub mod puzzle;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((mistakes::plugin, opening::plugin, puzzle::plugin));
}
