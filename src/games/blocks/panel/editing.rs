//! The panel of the editor.

use quartet_core::{blocks::Kind, message};

use crate::{
    coach::editor::{Editor, ReplaceDraft},
    games::blocks::editor::BlocksDraft,
    widgets::{
        button::Button,
        content::{Control, Panel},
    },
};

/// Of a longer queue, the end is shown.
const SHOWN: usize = 20;

pub fn panel(editor: &Editor<BlocksDraft>) -> Panel {
    let draft = &editor.draft;
    let queue_button = |label, kind| Button::new(label, ReplaceDraft(draft.with_queued(kind)));
    let append = |kind: Kind| queue_button(message!("blocks-letter", letter = kind.letter().to_string()), Some(kind));
    let backspace = queue_button(message!("blocks-backspace"), None);
    let clear = Button::new(message!("blocks-clear"), ReplaceDraft(draft.cleared()));
    let pieces: Vec<Button> = Kind::ALL.map(append).into_iter().chain([backspace, clear]).collect();
    let queue = &draft.setup.queue;
    let letters: String = queue[queue.len().saturating_sub(SHOWN)..].iter().map(|kind| kind.letter()).collect();
    let line = match draft.has_own_queue {
        true => message!("blocks-queue", count = queue.len(), letters = letters),
        false => message!("blocks-queue-how"),
    };
    let rows = pieces.chunks(5).map(|row| Control::Buttons(row.into())).collect();
    let mut panel = editor.panel(Vec::new(), (message!("blocks-paint"), line), rows, Vec::new());
    panel.rows.extras.push(Control::Text(message!("blocks-editor-keys")));
    panel
}
