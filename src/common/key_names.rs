//! What is printed on a key. Keys are known by their place, so this is learnt from what they say when pressed.

use std::collections::BTreeMap;

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::message;
use serde::{Deserialize, Serialize};

use super::{
    input::{Keystroke, place_name},
    locale::Locale,
    settings::{Settings, settings_plugin},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(settings_plugin::<KeyNames>);
}

/// By place, the keys that differ from QWERTY's.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyNames {
    #[serde(rename = "key_names")]
    learnt: BTreeMap<String, String>,
}

impl Settings for KeyNames {}

/// By the names that browsers give to places. Letters and digits go without saying.
const QWERTY: [(&str, &str); 12] = [
    ("ArrowLeft", "◀"),
    ("ArrowRight", "▶"),
    ("ArrowUp", "▲"),
    ("ArrowDown", "▼"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Minus", "-"),
];

/// One of these keys gives the whole layout away.
const LAYOUTS: [&[(&str, &str)]; 2] = [
    &[("KeyQ", "A"), ("KeyA", "Q"), ("KeyW", "Z"), ("KeyZ", "W"), ("KeyM", ","), ("Semicolon", "M"), ("Slash", "!")],
    &[("KeyY", "Z"), ("KeyZ", "Y"), ("Slash", "-")],
];

fn on_qwerty(place: &str) -> String {
    let sign = QWERTY.into_iter().find(|sign| sign.0 == place).map(|sign| sign.1);
    let bare = sign.or(place.strip_prefix("Key")).or(place.strip_prefix("Digit")).unwrap_or(place);
    bare.replace("Numpad", "Num ")
}

impl KeyNames {
    pub fn name(&self, place: &str, locale: &Locale) -> String {
        match place {
            "Space" => locale.translate(&message!("key-space")),
            "ShiftLeft" | "ShiftRight" => locale.translate(&message!("key-shift")),
            _ => self.learnt.get(place).cloned().unwrap_or_else(|| on_qwerty(place)),
        }
    }

    pub fn learn_from(&mut self, stroke: &Keystroke) {
        if let (Key::Character(says), Some(code), false) = (&stroke.key, stroke.code(), stroke.shift) {
            self.learn(place_name(&code), says);
        }
    }

    pub fn learn(&mut self, place: &str, says: &str) {
        let (says, usual) = (says.to_uppercase(), on_qwerty(place));
        // The fonts have Latin letters only, and the digit row is known by its digits.
        let is_plain = says.chars().all(|c| c < 'ƀ') && usual.len() == 1 && !place.starts_with("Digit");
        if !is_plain || says == *self.learnt.get(place).unwrap_or(&usual) {
            return;
        }
        match LAYOUTS.into_iter().find(|layout| layout.contains(&(place, &says))) {
            Some(layout) => self.learnt = layout.iter().map(|&(place, name)| (place.into(), name.into())).collect(),
            None if says == usual => self.learnt.clear(),
            None => {}
        }
        self.learnt.insert(place.into(), says);
    }
}
