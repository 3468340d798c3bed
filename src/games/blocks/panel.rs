//! Lines, pieces and time, and the result.

use bevy::prelude::*;
use quartet_core::message;

use super::components::Tally;
use crate::shell::{
    ViewSet,
    game::Progress,
    strings::clock_text,
    ui::{Counter, CurrentPanel, Ending, Panel},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_panel.in_set(ViewSet::Panel));
}

fn fill_panel(tally: Single<&Tally>, progress: Res<Progress>, mut panel: ResMut<CurrentPanel>) {
    let Tally { pieces, lines } = **tally;
    panel.0 = Some(Panel {
        subtitle: message!("blocks-subtitle"),
        counters: vec![
            Counter::new(message!("blocks-lines"), lines),
            Counter::new(message!("blocks-pieces"), pieces),
            Counter::clock(&progress),
        ],
        note: (message!("blocks-note"), message!("blocks-note-how")),
        options: Vec::new(),
        own_rows: None,
        ending: progress.over.then(|| Ending {
            headline: message!("blocks-over"),
            figures: message!("blocks-figures", lines = lines, pieces = pieces, time = clock_text(progress.clock)),
            review: None,
            offer: None,
        }),
    });
}
