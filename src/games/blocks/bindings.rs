//! Which key does what. Keys are known by their place, under the names that browsers give them, such as `KeyZ`.

use bevy::prelude::*;
use quartet_core::blocks::{Key, Rules};

use crate::shell::{
    flow::{Device, Keystroke, PadPress},
    key_names,
    preferences::current,
    settings::Settings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Play(Key),
    Restart,
    Hint,
}

type Usual = (Function, &'static [&'static str]);

const MODERN: [Usual; 10] = [
    (Function::Play(Key::Left), &["ArrowLeft"]),
    (Function::Play(Key::Right), &["ArrowRight"]),
    (Function::Play(Key::Soft), &["ArrowDown"]),
    (Function::Play(Key::Hard), &["Space"]),
    (Function::Play(Key::Anticlockwise), &["KeyZ"]),
    (Function::Play(Key::Clockwise), &["ArrowUp", "KeyX"]),
    (Function::Play(Key::Half), &["KeyA"]),
    (Function::Play(Key::Hold), &["KeyC", "ShiftLeft", "ShiftRight"]),
    (Function::Restart, &["KeyR"]),
    (Function::Hint, &["KeyH", "Slash"]),
];

const CLASSIC: [Usual; 4] = [
    (Function::Play(Key::Left), &["KeyA", "ArrowLeft"]),
    (Function::Play(Key::Right), &["KeyD", "ArrowRight"]),
    (Function::Play(Key::Soft), &["KeyS", "ArrowDown"]),
    (Function::Play(Key::Clockwise), &["Space", "ArrowUp"]),
];

impl Function {
    pub fn name(self) -> &'static str {
        match self {
            Self::Play(key) => key.name(),
            Self::Restart => "restart",
            Self::Hint => "hint",
        }
    }

    pub fn play_key(self) -> Option<Key> {
        if let Self::Play(key) = self { Some(key) } else { None }
    }

    fn setting(self) -> String {
        format!("blocks.keys.{}", self.name())
    }
}

pub struct Bindings(Vec<Binding>);

struct Binding {
    function: Function,
    places: Vec<String>,
    label: Option<String>,
}

/// A gamepad's buttons are fixed. They go by the names that most pads have on them.
const PAD: [(GamepadButton, Key, &str); 9] = [
    (GamepadButton::DPadLeft, Key::Left, "◀"),
    (GamepadButton::DPadRight, Key::Right, "▶"),
    (GamepadButton::DPadDown, Key::Soft, "▼"),
    (GamepadButton::DPadUp, Key::Hard, "▲"),
    (GamepadButton::South, Key::Anticlockwise, "A"),
    (GamepadButton::East, Key::Clockwise, "B"),
    (GamepadButton::West, Key::Half, "X"),
    (GamepadButton::LeftTrigger, Key::Hold, "LB"),
    (GamepadButton::RightTrigger, Key::Hold, "RB"),
];

/// A thumb that rolls onto Up drops nothing.
pub fn pad_key(press: PadPress) -> Option<Key> {
    let (_, key, _) = PAD.into_iter().find(|&(button, ..)| button == press.button)?;
    (key != Key::Hard || !press.is_rolled).then_some(key)
}

impl Bindings {
    /// Classic's are fixed.
    pub fn of(rules: &Rules, settings: &Settings) -> Self {
        let bound = |&(function, usual): &Usual| {
            let chosen = rules.is_modern.then(|| settings.get(&function.setting())).flatten();
            let places: Vec<String> = chosen.unwrap_or_else(|| usual.iter().map(|&name| name.into()).collect());
            Binding { function, label: places.first().map(|place| key_names::name(place, settings)), places }
        };
        Self(if rules.is_modern { &MODERN[..] } else { &CLASSIC }.iter().map(bound).collect())
    }

    pub fn functions(&self) -> impl Iterator<Item = Function> {
        self.0.iter().map(|binding| binding.function)
    }

    pub fn function_of(&self, stroke: &Keystroke) -> Option<Function> {
        stroke.pad.map_or_else(|| self.function(stroke.code), |press| pad_key(press).map(Function::Play))
    }

    pub fn function(&self, code: KeyCode) -> Option<Function> {
        let name = format!("{code:?}");
        self.0.iter().find(|binding| binding.places.contains(&name)).map(|binding| binding.function)
    }

    /// Whether a key is the first of those that do something, as any key is that the player has chosen.
    pub fn is_main_key(&self, code: KeyCode) -> bool {
        let name = format!("{code:?}");
        self.0.iter().any(|binding| binding.places.first() == Some(&name))
    }

    /// What is printed on its key or button, whichever the player is using. A finger has neither.
    pub fn label(&self, function: Function) -> Option<String> {
        let button = PAD.into_iter().find(|&(_, key, _)| Function::Play(key) == function);
        match (current().device, button) {
            (Device::Finger, _) => None,
            (Device::Gamepad, Some((.., name))) => Some(name.into()),
            _ => self.key_label(function),
        }
    }

    pub fn key_label(&self, function: Function) -> Option<String> {
        self.0.iter().find(|binding| binding.function == function)?.label.clone()
    }

    /// Makes a key the only one for a function, and takes it from any other.
    pub fn bind(self, function: Function, code: KeyCode, settings: &mut Settings) {
        let name = format!("{code:?}");
        for Binding { function: other, places: names, .. } in self.0 {
            settings.set(&other.setting(), names.into_iter().filter(|other| *other != name).collect::<Vec<_>>());
        }
        settings.set(&function.setting(), [name]);
    }

    pub fn reset(settings: &mut Settings) {
        MODERN.into_iter().for_each(|(function, usual)| settings.set(&function.setting(), usual));
    }
}
