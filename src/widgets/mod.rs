//! egui's widgets in Quartet's style, and the data with which a game describes its panel.

mod board;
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
mod table;
pub mod text;

use bevy::prelude::*;

use self::content::{CurrentBoard, CurrentKeys, CurrentOptions, CurrentPanel, SidePanel};

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentPanel>()
        .init_resource::<CurrentOptions>()
        .init_resource::<SidePanel>()
        .init_resource::<CurrentBoard>()
        .init_resource::<CurrentKeys>();
    app.add_plugins((pass::plugin, style::plugin));
}
