//! An empty Bevy app with egui and Quartet's features, which `scripts/measure` sets Quartet's launch beside.

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSet},
};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

fn main() {
    let mut app = App::new();
    app.add_plugins((DefaultPlugins, EguiPlugin::default()))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(EguiPrimaryContextPass, empty_panel);
    app.sub_app_mut(RenderApp).add_systems(Render, (|| println!("frame")).in_set(RenderSet::Cleanup));
    app.run();
}

fn empty_panel(mut contexts: EguiContexts) -> Result {
    egui::CentralPanel::default().show(contexts.ctx_mut()?, |_| {});
    Ok(())
}
