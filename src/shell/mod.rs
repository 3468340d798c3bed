//! What all games share. The shell names no game: it is handed a list of them.

pub mod debug;
pub mod drawing;
pub mod flow;
pub mod fonts;
pub mod game;
pub mod geometry;
pub mod key_names;
pub mod layout;
pub mod pace;
pub mod platform;
pub mod preferences;
pub mod puzzle;
pub mod results;
pub mod settings;
pub mod sound;
pub mod strings;
pub mod theme;
pub mod thinking;
pub mod ui;
#[cfg(not(target_arch = "wasm32"))]
mod window_size;

use bevy::prelude::*;

use self::game::{GameKind, Games};

/// The shell and its games, on top of the [engine's](crate::engine) plugins.
pub struct ShellPlugin {
    pub games: &'static [GameKind],
}

impl Plugin for ShellPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Games::new(self.games));
        app.configure_sets(Update, (ViewSet::Panel, ViewSet::Layout, ViewSet::Draw, ViewSet::Paint).chain());
        app.add_plugins((flow::plugin, settings::plugin, layout::plugin, drawing::plugin, ui::plugin, debug::plugin));
        app.add_plugins((preferences::plugin, fonts::plugin, results::plugin, sound::plugin, pace::plugin));
        #[cfg(not(target_arch = "wasm32"))]
        app.add_plugins(window_size::plugin);
        for game in self.games {
            (game.install)(app);
        }
    }
}

/// The order in which a frame follows the game's components.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewSet {
    /// The game fills in its [`ui::Panel`].
    Panel,
    /// The window is divided between the bar, the board and the panel.
    Layout,
    /// The game eases its motion on, and sets each [`drawing::Drawing`].
    Draw,
    /// Drawings become meshes and text.
    Paint,
}
