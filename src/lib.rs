//! Quartet: four classic games in one Bevy app.
//!
//! This library is internal to the app and its tests. Programs can rely on the command line and on records.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod games;
pub mod shell;
#[cfg(target_arch = "wasm32")]
pub mod web;

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
};
use quartet_core::message;

use crate::shell::{
    ShellPlugin,
    flow::{Command, Queue},
    platform::Storage,
    preferences::SystemLanguage,
    strings::{Language, words},
};

/// Bevy's own plugins, as Quartet sets them up.
pub fn bevy_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: words(&message!("app-name")),
        name: Some("quartet".into()),
        resolution: (1280.0, 720.0).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        canvas: Some("#quartet".into()),
        fit_canvas_to_parent: true,
        // Otherwise a page gets no paste event. `web/page/host.js` keeps the game's keys from the browser.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = DefaultPlugins.build();
    // Rendering beside the next frame's update would show each key a frame late.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // Captions are rasterised at their size on screen, and filtering would only blur them.
        .set(ImagePlugin::default_nearest())
        // wgpu reports each back end that it tried and did not need.
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
}

/// The whole app, which begins with `first`. `language` is the system's.
pub fn app(bevy_plugins: PluginGroupBuilder, storage: Storage, language: Language, first: Vec<Command>) -> App {
    let mut app = App::new();
    app.add_plugins(bevy_plugins)
        .insert_resource(storage)
        .insert_resource(SystemLanguage(language))
        .add_plugins(ShellPlugin { games: games::ALL });
    app.world_mut().resource_mut::<Queue>().commands.extend(first);
    app
}
