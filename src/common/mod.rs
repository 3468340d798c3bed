//! What every layer above needs: settings, language, colours, input, notices, background tasks and drawing.

pub mod action;
pub mod drawing;
pub mod fonts;
pub mod geometry;
pub mod input;
pub mod key_names;
pub mod locale;
pub mod notices;
pub mod palette;
pub mod preferences;
pub mod queue;
pub mod redraw;
pub mod schedule;
pub mod screen;
pub mod settings;
pub mod sound;
pub mod task;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<queue::InputQueue>().init_resource::<input::Pointer>().init_resource::<input::Device>();
    app.add_plugins(crate::platform::accessibility::plugin);
    app.add_plugins((schedule::plugin, screen::plugin, notices::plugin, redraw::plugin, settings::plugin));
    app.add_plugins((preferences::plugin, key_names::plugin, fonts::plugin, drawing::plugin, sound::plugin));
}
