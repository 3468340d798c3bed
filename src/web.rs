//! The web page's entry.

use bevy::prelude::*;

use crate::{
    app::{address::GoToAddress, build_app, engine::EnginePlugins},
    common::{input::Device, locale::Language},
    games::GAMES,
    platform::{Storage, awaits_fonts, is_touch_device, show_app, system_locales, take_address},
};

pub fn run() {
    let first = GoToAddress(take_address().unwrap_or_default());
    let mut app =
        build_app(EnginePlugins, Storage::default(), Language::best_for(system_locales()), GAMES, vec![first.into()]);
    if is_touch_device() {
        app.insert_resource(Device::Finger);
    }
    app.add_systems(Last, show_app.run_if((|| !awaits_fonts()).and(run_once))).run();
}
