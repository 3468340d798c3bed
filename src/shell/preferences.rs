//! What every word and colour depends on.
//!
//! It is per thread, and not a resource that every function would have to be handed.

use std::cell::Cell;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ViewSet, flow::Device, fonts::Fonts, settings::Settings, strings::Language, theme};

pub const LANGUAGE: &str = "language";
pub const THEME: &str = "theme";
pub const SAFE_COLOURS: &str = "safe_colours";
pub const REDUCED_MOTION: &str = "reduced_motion";
pub const SCALE: &str = "scale";
/// In per cent.
pub const SCALES: [u16; 7] = [80, 90, 100, 115, 130, 150, 200];

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemLanguage>().add_systems(Update, follow_settings.before(ViewSet::Panel));
}

/// It holds unless the player has chosen another.
#[derive(Resource, Default)]
pub struct SystemLanguage(pub Language);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Contrast,
}

#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub language: Language,
    pub theme: Theme,
    /// Whether pieces have colours that stay apart for the colour-blind.
    pub has_safe_colours: bool,
    pub reduces_motion: bool,
    pub device: Device,
}

thread_local!(static CURRENT: Cell<Preferences> = Cell::default());

pub fn current() -> Preferences {
    CURRENT.get()
}

pub fn speak(language: Language) {
    CURRENT.set(Preferences { language, ..current() });
}

/// None follows the system.
pub fn chosen_language(settings: &Settings) -> Option<Language> {
    settings.get(LANGUAGE).flatten()
}

pub fn scale(settings: &Settings) -> u16 {
    settings.get_if(SCALE, |scale| (SCALES[0]..=SCALES[SCALES.len() - 1]).contains(scale)).unwrap_or(100)
}

/// How far animations go in this frame: with reduced motion, to their end.
pub fn motion_seconds(time: &Time) -> f32 {
    if current().reduces_motion { 1.0 } else { time.delta_secs() }
}

pub fn follow_settings(
    (settings, system, device): (Res<Settings>, Res<SystemLanguage>, Res<Device>),
    mut fonts: ResMut<Fonts>,
    mut clear: ResMut<ClearColor>,
) {
    let language = chosen_language(&settings).unwrap_or(system.0);
    CURRENT.set(Preferences {
        language: if Fonts::load_for(&mut fonts, language) { language } else { default() },
        device: *device,
        theme: settings.get(THEME).unwrap_or_default(),
        has_safe_colours: settings.get(SAFE_COLOURS).unwrap_or(false),
        reduces_motion: settings.get(REDUCED_MOTION).unwrap_or(false),
    });
    clear.0 = theme::to_bevy(theme::ground());
}
