//! The settings' card. Each applies at once.

use quartet_core::message;
use serde_json::json;

use super::{Control, Look, Sheet, switch};
use crate::shell::{
    flow::Command,
    game::Games,
    preferences::{self, LANGUAGE, REDUCED_MOTION, SAFE_COLOURS, SCALE, SCALES, THEME, Theme},
    settings::Settings,
    sound::{self, IS_ON, VOLUME},
    strings::Language,
};

pub fn sheet(page: usize, settings: &Settings, games: &Games) -> Sheet {
    let rows = if page == 0 { general(settings, games) } else { look(settings) };
    Sheet { pages: vec![message!("settings-general"), message!("page-look")], rows, button: None }
}

fn general(settings: &Settings, games: &Games) -> Vec<Control> {
    let chosen = preferences::chosen_language(settings);
    let language = |language: Option<Language>| {
        let label = message!("settings-language", language = language.map_or("system", Language::tag));
        (label, Command::Set(LANGUAGE, json!(language)), language == chosen)
    };
    let volume = sound::volume(settings);
    let keys = games.kinds.iter().filter_map(|kind| {
        let command = Command::Visit(kind.id, kind.keys_page?);
        Some((message!("settings-keys", game = (kind.about)().name), Look::Plain, command))
    });
    vec![
        Control::Segments(vec![language(None)]),
        Control::Segments(Language::ALL.map(Some).map(language).into()),
        Control::Buttons(vec![switch(message!("settings-sound"), IS_ON, sound::is_on(settings))]),
        Control::Scale {
            value: message!("settings-volume", volume = volume),
            choices: (0..=10).map(|volume| Command::Set(VOLUME, json!(volume))).collect(),
            chosen: volume.into(),
        },
        Control::Buttons(keys.collect()),
    ]
}

fn look(settings: &Settings) -> Vec<Control> {
    let (current, scale) = (preferences::current(), preferences::scale(settings));
    let themes = [
        (message!("settings-dark"), Theme::Dark),
        (message!("settings-light"), Theme::Light),
        (message!("settings-contrast"), Theme::Contrast),
    ];
    let to_scale = |other: Option<&u16>| (Command::Set(SCALE, json!(other.unwrap_or(&scale))), other.is_some());
    vec![
        Control::Segments(
            themes.map(|(label, theme)| (label, Command::Set(THEME, json!(theme)), theme == current.theme)).into(),
        ),
        Control::Buttons(vec![switch(message!("settings-safe-colours"), SAFE_COLOURS, current.has_safe_colours)]),
        Control::Buttons(vec![switch(message!("settings-reduced-motion"), REDUCED_MOTION, current.reduces_motion)]),
        Control::Stepper {
            value: message!("settings-scale", scale = scale),
            less: to_scale(SCALES.iter().rfind(|&&other| other < scale)),
            more: to_scale(SCALES.iter().find(|&&other| other > scale)),
        },
        Control::Text(message!("settings-scale-how")),
    ]
}
