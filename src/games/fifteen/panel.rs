//! Counters, the size and kind of start, and the result.

use bevy::prelude::*;
use quartet_core::{
    fifteen::{BLANK, Setup},
    message,
};

use super::{
    DESCENDING, Fifteen, SHUFFLED,
    components::{Board, Start},
};
use crate::shell::{
    ViewSet,
    flow::Command,
    game::{Game, Progress},
    strings::clock_text,
    ui::{Control, Counter, CurrentPanel, Ending, Panel},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_panel.in_set(ViewSet::Panel));
}

fn fill_panel(board: Single<(&Board, &Start)>, progress: Res<Progress>, mut panel: ResMut<CurrentPanel>) {
    let (Board(board), &Start { classic }) = *board;
    let size = message!("fifteen-size", width = board.width(), height = board.height());
    let in_place = board.places().filter(|&(tile, place)| tile != BLANK && board.home(tile) == place).count();
    panel.0 = Some(Panel {
        subtitle: message!(
            "fifteen-subtitle",
            size = size.clone(),
            start = if classic { "descending" } else { "shuffled" }
        ),
        counters: vec![Counter::moves(&progress), Counter::clock(&progress)],
        note: (message!("fifteen-note", count = in_place, all = board.last_tile()), message!("fifteen-note-how")),
        options: vec![
            Control::sizes(
                Fifteen::ID,
                size,
                board.width() > *Setup::CLASSIC_SIDES.start(),
                board.width() < *Setup::CLASSIC_SIDES.end(),
            ),
            Control::Segments(vec![
                (
                    if classic { message!("fifteen-shuffled") } else { message!("fifteen-reshuffle") },
                    Command::Start(Fifteen::ID, SHUFFLED),
                    !classic,
                ),
                (message!("fifteen-descending"), Command::Start(Fifteen::ID, DESCENDING), classic),
            ]),
        ],
        own_rows: None,
        ending: progress.over.then(|| Ending {
            headline: message!("solved"),
            figures: message!("fifteen-figures", moves = progress.moves, time = clock_text(progress.clock)),
            review: None,
            offer: None,
        }),
    });
}
