//! What the player did, whichever device it was done with.

use bevy::{input::keyboard::Key, prelude::*, reflect::Enum};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    KeyDown(Keystroke),
    KeyUp(KeySource),
    /// The left button, or a finger.
    PointerDown(Vec2),
    PointerUp(Vec2),
    PointerMoved(Vec2),
    /// One that touches while the first is down, with a number that tells it from the rest.
    OtherFingerDown(u64, Vec2),
    OtherFingerUp(u64),
    /// The wheel has turned by so many pixels.
    Scroll(Vec2),
    Focus(bool),
}

/// The key or the gamepad's button itself, whatever it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySource {
    Keyboard(KeyCode),
    Gamepad(Entity, GamepadButton),
}

impl Input {
    pub fn stroke(&self) -> Option<&Keystroke> {
        if let Self::KeyDown(stroke) = self { Some(stroke) } else { None }
    }

    /// The gamepad that it comes from, if any.
    pub fn gamepad(&self) -> Option<Entity> {
        match self {
            Self::KeyDown(Keystroke { source: KeySource::Gamepad(pad, _), .. })
            | Self::KeyUp(KeySource::Gamepad(pad, _)) => Some(*pad),
            _ => None,
        }
    }

    pub fn is_press(&self) -> bool {
        matches!(self, Self::KeyDown(_) | Self::PointerDown(_) | Self::OtherFingerDown(..))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keystroke {
    /// Play keys are bound by this.
    pub source: KeySource,
    /// What the key says, or the key that a gamepad's button stands for. Shortcuts and typed names are bound by this.
    pub key: Key,
    /// `Ctrl`, or `Cmd` on macOS.
    pub command: bool,
    pub shift: bool,
    /// Whether the keyboard is repeating a key that is held.
    pub is_repeat: bool,
    /// Whether a gamepad's direction was down already, as when a thumb rolls from one to the next.
    pub is_rolled: bool,
}

/// The name that browsers give to a key's place, such as `KeyZ`. Settings hold these.
pub fn place_name(code: &KeyCode) -> &str {
    code.variant_name()
}

impl Keystroke {
    pub fn code(&self) -> Option<KeyCode> {
        if let KeySource::Keyboard(code) = self.source { Some(code) } else { None }
    }

    pub fn pad_button(&self) -> Option<GamepadButton> {
        if let KeySource::Gamepad(_, button) = self.source { Some(button) } else { None }
    }

    /// The lower-case ASCII character that the key says.
    ///
    /// Its place decides for the digit row, which AZERTY shifts, and for letters of other scripts.
    pub fn character(&self) -> Option<char> {
        let Key::Character(text) = &self.key else {
            return None;
        };
        let says = text.chars().next().filter(char::is_ascii);
        let place = |prefix| place_name(&self.code()?).strip_prefix(prefix)?.chars().next();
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
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    KeysAndMouse,
    Finger,
    Gamepad,
}

/// A click on a point of the board, made by a key or a screen reader.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PressBoard(pub Vec2);
