//! What is printed on a key. Keys are known by their place, so this is learnt from what they say when pressed.

use bevy::input::keyboard::Key;
use quartet_core::message;
use serde_json::{Map, Value};

use super::{flow::Keystroke, settings::Settings, strings::words};

const SETTING: &str = "key_names";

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
    match bare {
        "Space" => words(&message!("key-space")),
        "ShiftLeft" => words(&message!("key-shift")),
        _ => bare.replace("Numpad", "Num "),
    }
}

pub fn name(place: &str, settings: &Settings) -> String {
    let learnt = settings.values().get(SETTING).and_then(|learnt| learnt[place].as_str());
    learnt.map_or_else(|| on_qwerty(place), String::from)
}

pub fn learn_from(stroke: &Keystroke, settings: &mut Settings) {
    if let (Key::Character(says), false) = (&stroke.key, stroke.shift) {
        learn(format!("{:?}", stroke.code), says, settings);
    }
}

pub fn learn(place: String, says: &str, settings: &mut Settings) {
    let (says, usual) = (says.to_uppercase(), on_qwerty(&place));
    // The fonts have Latin letters only, and the digit row is known by its digits.
    let is_plain = says.chars().all(|c| c < 'ƀ') && usual.len() == 1 && !place.starts_with("Digit");
    if !is_plain || says == name(&place, settings) {
        return;
    }
    let layout = LAYOUTS.into_iter().find(|layout| layout.contains(&(&place, &says)));
    let mut learnt: Map<String, Value> = match layout {
        Some(layout) => layout.iter().map(|&(place, name)| (place.into(), name.into())).collect(),
        None if says == usual => Map::new(),
        None => settings.get(SETTING).unwrap_or_default(),
    };
    learnt.insert(place, says.into());
    settings.set(SETTING, learnt);
}
