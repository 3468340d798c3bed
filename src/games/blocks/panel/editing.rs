//! The panel of the editor.

use quartet_core::{blocks::Kind, message};

use crate::{
    games::blocks::{
        editor::{Draft, Edit},
        scene::ACCENT,
    },
    shell::ui::{Button, Control, Look, Panel, Rows},
};

/// Of a longer queue, the end is shown.
const SHOWN: usize = 20;

pub fn panel(draft: &Draft) -> Panel {
    let append = |kind: Kind| -> Button {
        (message!("blocks-letter", letter = kind.letter().to_string()), Look::Plain, Edit::Append(kind).into())
    };
    let backspace = (message!("blocks-backspace"), Look::Plain, Edit::Backspace.into());
    let pieces: Vec<Button> = Kind::ALL.map(append).into_iter().chain([backspace]).collect();
    let queue = &draft.setup.queue;
    let letters: String = queue[queue.len().saturating_sub(SHOWN)..].iter().map(|kind| kind.letter()).collect();
    let line = match draft.has_own_queue {
        true => message!("blocks-queue", count = queue.len(), letters = letters),
        false => message!("blocks-queue-how"),
    };
    let buttons = vec![
        (message!("cancel"), Look::Plain, Edit::Cancel.into()),
        (message!("blocks-clear"), Look::Plain, Edit::Clear.into()),
        (message!("play"), Look::Accent(ACCENT), Edit::Play.into()),
    ];
    Panel {
        subtitle: message!("set-up-position"),
        counters: Vec::new(),
        note: (message!("blocks-paint"), line),
        options: pieces.chunks(4).map(|row| Control::Buttons(row.into())).collect(),
        ending: None,
        rows: Rows {
            buttons: vec![buttons],
            extras: vec![Control::Text(message!("blocks-editor-keys"))],
            ..Rows::default()
        },
    }
}
