//! Which key does what. Keys are known by their place, under the names that browsers give them, such as `KeyZ`.

use bevy::prelude::*;
use quartet_core::blocks::{Key, Rules};

use crate::shell::stores::{Settings, Store};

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

    fn setting(self) -> String {
        format!("blocks.keys.{}", self.name())
    }
}

pub struct Bindings(Vec<(Function, Vec<String>)>);

impl Bindings {
    /// Classic's are fixed.
    pub fn of(rules: &Rules, settings: &Settings) -> Self {
        let bound = |&(function, usual): &Usual| {
            let chosen = rules.is_modern.then(|| settings.get(&function.setting())).flatten();
            (function, chosen.unwrap_or_else(|| usual.iter().map(|&name| name.into()).collect()))
        };
        Self(if rules.is_modern { &MODERN[..] } else { &CLASSIC }.iter().map(bound).collect())
    }

    pub fn functions(&self) -> impl Iterator<Item = Function> {
        self.0.iter().map(|&(function, _)| function)
    }

    pub fn function(&self, code: KeyCode) -> Option<Function> {
        let name = format!("{code:?}");
        self.0.iter().find(|(_, names)| names.contains(&name)).map(|&(function, _)| function)
    }

    pub fn play_key(&self, code: KeyCode) -> Option<Key> {
        if let Function::Play(key) = self.function(code)? { Some(key) } else { None }
    }

    /// What is printed on its first key, on a QWERTY keyboard.
    pub fn label(&self, function: Function) -> Option<String> {
        let (_, names) = self.0.iter().find(|binding| binding.0 == function)?;
        let name = names.first()?.as_str();
        let signs = [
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
        ];
        let sign = signs.into_iter().find(|sign| sign.0 == name).map(|sign| sign.1);
        let bare = sign.or(name.strip_prefix("Key")).or(name.strip_prefix("Digit")).unwrap_or(name);
        Some(bare.replace("Numpad", "Num ").replace("ShiftLeft", "Shift"))
    }

    /// Makes a key the only one for a function, and takes it from any other.
    pub fn bind(self, function: Function, code: KeyCode, settings: &mut Store) {
        let name = format!("{code:?}");
        for (other, names) in self.0 {
            settings.set(&other.setting(), names.into_iter().filter(|other| *other != name).collect::<Vec<_>>());
        }
        settings.set(&function.setting(), [name]);
    }

    pub fn reset(settings: &mut Store) {
        MODERN.into_iter().for_each(|(function, usual)| settings.set(&function.setting(), usual));
    }
}
