//! What outlasts the window: saves, unfinished games and results, and the files that bring games in and take them out.

pub mod export;
pub mod file_list;
pub mod library;
pub mod loading;
pub mod results;
pub mod saves;
pub mod sharing;
pub mod stored_game;
pub mod unfinished;

use bevy::prelude::*;

use crate::platform::FileIo;

pub fn plugin(app: &mut App) {
    app.init_resource::<FileIo>().add_plugins((saves::plugin, unfinished::plugin, loading::plugin, results::plugin));
    app.add_plugins((file_list::plugin, sharing::plugin, export::plugin, library::plugin));
}
