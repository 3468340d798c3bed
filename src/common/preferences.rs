//! The settings that hold for every game, and the resources that follow from them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    fonts::Fonts,
    input::Device,
    locale::{Language, Locale},
    palette::{Palette, Theme, to_bevy},
    schedule::ViewSet,
    settings::{Settings, settings_plugin},
};

/// In per cent.
pub const SCALES: [u16; 7] = [80, 90, 100, 115, 130, 150, 200];
pub const LOUDEST: u8 = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemLanguage>()
        .init_resource::<Locale>()
        .insert_resource(Palette::new(default(), false))
        .add_plugins(settings_plugin::<Preferences>)
        .add_systems(Update, (follow_language, follow_theme).in_set(ViewSet::Prepare));
}

/// It holds unless the player has chosen another.
#[derive(Resource, Default)]
pub struct SystemLanguage(pub Language);

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    /// None follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub safe_colours: bool,
    pub reduced_motion: bool,
    /// In per cent.
    pub scale: u16,
    #[serde(rename = "sound.on")]
    pub sound: bool,
    #[serde(rename = "sound.volume")]
    pub volume: u8,
    /// Of the desktop's window.
    pub window_size: Option<[u16; 2]>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Dark,
            safe_colours: false,
            reduced_motion: false,
            scale: 100,
            sound: true,
            volume: 7,
            window_size: None,
        }
    }
}

impl Settings for Preferences {
    fn is_valid(&self) -> bool {
        (SCALES[0]..=SCALES[SCALES.len() - 1]).contains(&self.scale) && self.volume <= LOUDEST
    }
}

fn follow_language(
    preferences: Res<Preferences>,
    system: Res<SystemLanguage>,
    device: Res<Device>,
    mut fonts: ResMut<Fonts>,
    mut locale: ResMut<Locale>,
) {
    let wanted = preferences.language.unwrap_or(system.0);
    let language = if Fonts::load_for(&mut fonts, wanted) { wanted } else { default() };
    locale.set_if_neq(Locale { language, device: *device });
}

fn follow_theme(preferences: Res<Preferences>, mut palette: ResMut<Palette>, mut clear: ResMut<ClearColor>) {
    palette.set_if_neq(Palette::new(preferences.theme, preferences.safe_colours));
    clear.0 = to_bevy(palette.ground);
}
