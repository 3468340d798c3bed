//! What the player did, in the shell's own terms.

use bevy::{input::keyboard::Key, prelude::*};

use super::PadPress;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    KeyDown(Keystroke),
    KeyUp(KeyCode),
    /// The left button, or a finger.
    PointerDown(Vec2),
    PointerUp(Vec2),
    /// Only for a game that [asks for it](crate::shell::game::Game::FOLLOWS_POINTER).
    PointerMoved(Vec2),
    /// One that touches while the first is down, with a number that tells it from the rest.
    OtherFingerDown(u64, Vec2),
    OtherFingerUp(u64),
    Focus(bool),
}

impl Input {
    pub fn stroke(&self) -> Option<&Keystroke> {
        if let Self::KeyDown(stroke) = self { Some(stroke) } else { None }
    }

    pub fn is_press(&self) -> bool {
        matches!(self, Self::KeyDown(_) | Self::PointerDown(_) | Self::OtherFingerDown(..))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keystroke {
    /// Where the key is. Play keys are bound by this.
    pub code: KeyCode,
    /// What the key says. Shortcuts and typed names are bound by this.
    pub key: Key,
    /// `Ctrl`, or `Cmd` on macOS.
    pub command: bool,
    pub shift: bool,
    /// The gamepad's button that stands for this key, if one does.
    pub pad: Option<PadPress>,
}

impl Keystroke {
    /// The lower-case ASCII character that the key says.
    ///
    /// Its place decides for the digit row, which AZERTY shifts, and for letters of other scripts.
    pub fn character(&self) -> Option<char> {
        let Key::Character(text) = &self.key else {
            return None;
        };
        let says = text.chars().next().filter(char::is_ascii);
        let place = format!("{:?}", self.code);
        let place = |prefix| place.strip_prefix(prefix)?.chars().next();
        place("Digit").or(says).or(place("Key")).map(|character| character.to_ascii_lowercase())
    }

    pub fn digit(&self) -> Option<u8> {
        self.character()?.to_digit(10).map(|digit| digit as u8)
    }

    /// An arrow key's direction, with y down.
    pub fn arrow(&self) -> Option<IVec2> {
        match self.key {
            Key::ArrowLeft => Some(IVec2::NEG_X),
            Key::ArrowRight => Some(IVec2::X),
            Key::ArrowUp => Some(IVec2::NEG_Y),
            Key::ArrowDown => Some(IVec2::Y),
            _ => None,
        }
    }

    pub fn confirms(&self) -> bool {
        matches!(self.key, Key::Enter | Key::Space)
    }
}

/// Where the pointer is now, for hovering and dragging.
#[derive(Resource, Default)]
pub struct Pointer(pub Option<Vec2>);

/// What the player last pressed. Instructions speak of it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Device {
    #[default]
    KeysAndMouse,
    Finger,
    Gamepad,
}
