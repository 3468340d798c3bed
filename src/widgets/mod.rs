//! egui's widgets in Quartet's style, and the data with which a game describes its panel.

pub mod button;
pub mod content;
pub mod context;
mod controls;
pub mod dialog;
mod graph;
pub mod list;
mod move_list;
pub mod pass;
pub mod registry;
mod style;
pub mod text;

use bevy::prelude::*;

use self::content::{CurrentOptions, CurrentPanel};

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentPanel>().init_resource::<CurrentOptions>().add_plugins((pass::plugin, style::plugin));
}
