//! The hint, the review and the editor, written once. A game supplies only what is its own.

pub mod editor;
pub mod help;
pub mod hint;
pub mod puzzle;
pub mod review;
pub mod review_panel;

use bevy::prelude::*;

use self::puzzle::panel::PuzzleSettings;
use crate::common::settings::settings_plugin;

pub fn plugin(app: &mut App) {
    app.add_plugins((hint::plugin, review::plugin, settings_plugin::<PuzzleSettings>));
}
