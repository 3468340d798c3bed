//! The editor: a position is typed, pasted or arranged by hand. The game stays as it is until that is played.

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::{Message, record::decode};

use super::Puzzle;
use crate::shell::flow::{Input, Keystroke};

/// Room for the largest position.
const LONGEST_TEXT: usize = 4096;

pub trait Draft<Setup>: Send + Sync + 'static {
    fn text(&self) -> String;
    fn read(&mut self, text: &str) -> Result<(), Message>;
    /// Takes the pointer, and the keys that type nothing. Returns whether it changed.
    fn handle(&mut self, input: &Input, board_area: Rect) -> bool;
    /// What it would start, or why it can't.
    fn setup(&self) -> Result<Setup, Message>;
}

#[derive(Component)]
pub struct Editor<P: Puzzle> {
    pub draft: P::Draft,
    /// What has been typed since the draft was last changed by hand, and whether that could be read.
    typed: Option<(String, Result<(), Message>)>,
}

impl<P: Puzzle> Editor<P> {
    pub fn new(draft: P::Draft) -> Self {
        Self { draft, typed: None }
    }

    pub fn text(&self) -> String {
        self.typed.as_ref().map_or_else(|| self.draft.text(), |(text, _)| text.clone())
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub fn setup(&self) -> Result<P::Setup, Message> {
        self.typed.iter().try_for_each(|(_, read)| read.clone())?;
        self.draft.setup()
    }

    /// For a change that does not come through the text.
    pub fn draft_mut(&mut self) -> &mut P::Draft {
        self.typed = None;
        &mut self.draft
    }

    /// The first character typed replaces the text, as if it were selected. Backspace edits it.
    pub(super) fn handle(&mut self, input: &Input, board_area: Rect) {
        let stroke = input.stroke();
        if let Some(character) =
            stroke.and_then(typed_character).filter(|&character| character != ' ' || self.is_typing())
        {
            let so_far = self.typed.take().map(|(text, _)| text).unwrap_or_default();
            self.read(format!("{so_far}{character}"));
        } else if stroke.is_some_and(|stroke| stroke.key == Key::Backspace) {
            let mut text = self.text();
            text.pop();
            self.read(text);
        } else if self.draft.handle(input, board_area) {
            self.typed = None;
        }
    }

    fn read(&mut self, mut text: String) {
        text.truncate(text.floor_char_boundary(LONGEST_TEXT));
        let read = self.draft.read(&text);
        self.typed = Some((text, read));
    }
}

/// Digits, and what stands between them.
fn typed_character(stroke: &Keystroke) -> Option<char> {
    match &stroke.key {
        Key::Space => Some(' '),
        // Some layouts have the slash on a digit's key.
        Key::Character(sign) if matches!(sign.as_str(), "/" | ",") => sign.chars().next(),
        _ => stroke.character().filter(char::is_ascii_digit),
    }
}

/// Returns whether the editor is open, and the text is short enough to be meant for it and no record.
pub fn paste_into_editor<P: Puzzle>(bytes: &[u8], world: &mut World) -> bool {
    let editor = world.query::<&mut Editor<P>>().single_mut(world).ok();
    let editor = editor.filter(|_| bytes.len() <= LONGEST_TEXT && !bytes.contains(&b'{'));
    editor.map(|mut editor| editor.read(decode(bytes).trim().into())).is_some()
}
