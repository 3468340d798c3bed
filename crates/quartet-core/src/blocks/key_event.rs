//! A move: `MS+KEY` for a press, `MS-KEY` for a release, `MSend` for the end of the recording.

use std::fmt;

use crate::{
    Message, limits, message,
    record::Notation,
    text::{split_digits, split_word},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Soft,
    Hard,
    Clockwise,
    Anticlockwise,
    Half,
    Hold,
}

impl Key {
    const NAMES: [(Self, &str); 8] = [
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::Soft, "soft"),
        (Self::Hard, "hard"),
        (Self::Clockwise, "cw"),
        (Self::Anticlockwise, "ccw"),
        (Self::Half, "half"),
        (Self::Hold, "hold"),
    ];

    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press(Key),
    Release(Key),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    pub ms: u32,
    pub stroke: Stroke,
}

impl Notation for KeyEvent {
    fn read(text: &str) -> Result<(Self, &str), Message> {
        let (word, rest) = split_word(text);
        let (digits, action) = split_digits(word);
        let stroke = match action.split_at_checked(1) {
            Some(("+", key)) => Key::named(key).map(Stroke::Press),
            Some(("-", key)) => Key::named(key).map(Stroke::Release),
            _ => (action == "end").then_some(Stroke::End),
        };
        let stroke = stroke.filter(|_| !digits.is_empty()).ok_or_else(|| message!("blocks-move-spelling"))?;
        let ms = digits.parse().ok().filter(|&ms| ms <= limits::GAME_MS);
        let ms = ms.ok_or_else(|| message!("game-too-late", hours = limits::GAME_HOURS))?;
        Ok((Self { ms, stroke }, rest))
    }

    fn weight(self) -> usize {
        usize::from(!self.is_end_mark())
    }

    fn time_ms(self) -> Option<u32> {
        Some(self.ms)
    }

    fn end_mark(ms: u32) -> Option<Self> {
        Some(Self { ms, stroke: Stroke::End })
    }

    fn is_end_mark(self) -> bool {
        self.stroke == Stroke::End
    }
}

impl fmt::Display for KeyEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.stroke {
            Stroke::Press(key) => write!(f, "{}+{}", self.ms, key.name()),
            Stroke::Release(key) => write!(f, "{}-{}", self.ms, key.name()),
            Stroke::End => write!(f, "{}end", self.ms),
        }
    }
}
