//! Quartet: four classic games in one Bevy app.
//!
//! This library is internal to the app and its tests. Programs can rely on the command line and on records.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod engine;
pub mod games;
pub mod shell;
#[cfg(target_arch = "wasm32")]
pub mod web;

use bevy::prelude::*;

use crate::shell::{
    ShellPlugin,
    flow::{Command, Queue},
    platform::Storage,
    preferences::SystemLanguage,
    strings::Language,
};

/// The whole app, which begins with `first`. `language` is the system's.
pub fn app(engine: impl PluginGroup, storage: Storage, language: Language, first: Vec<Command>) -> App {
    let mut app = App::new();
    app.add_plugins(engine)
        .insert_resource(storage)
        .insert_resource(SystemLanguage(language))
        .add_plugins((ShellPlugin { games: games::ALL }, engine::run_on_one_thread));
    app.world_mut().resource_mut::<Queue>().commands.extend(first);
    app
}
