//! The disc counts, whose turn it is, and the result.

use std::cmp::Ordering;

use bevy::prelude::*;
use quartet_core::{
    message,
    reversi::{Position, Side},
};

use super::components::Board;
use crate::shell::{
    ViewSet,
    game::Progress,
    strings::clock_text,
    ui::{Counter, CurrentPanel, Ending, Panel},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_panel.in_set(ViewSet::Panel));
}

fn fill_panel(board: Single<&Board>, progress: Res<Progress>, mut panel: ResMut<CurrentPanel>) {
    let position = board.position;
    let discs = |side: Side| Counter::new(message!("reversi-side", side = side.key()), position.discs(side).len());
    let advice =
        board.passed.map_or(message!("reversi-note-how"), |side| message!("reversi-passes", side = side.key()));
    panel.0 = Some(Panel {
        subtitle: message!("reversi-subtitle"),
        counters: vec![discs(Side::Black), discs(Side::White), Counter::moves(&progress), Counter::clock(&progress)],
        note: (message!("reversi-to-move", side = position.to_move().key()), advice),
        options: Vec::new(),
        ending: progress.over.then(|| ending(position, &progress)),
    });
}

fn ending(position: Position, progress: &Progress) -> Ending {
    let win = |side: Side| {
        message!("reversi-wins", side = side.key(), won = position.score(side), lost = position.score(!side))
    };
    let empty = 64 - position.discs(Side::Black).len() - position.discs(Side::White).len();
    Ending {
        headline: match position.score(Side::Black).cmp(&position.score(Side::White)) {
            Ordering::Greater => win(Side::Black),
            Ordering::Less => win(Side::White),
            Ordering::Equal => message!("reversi-draw"),
        },
        figures: message!("reversi-figures", moves = progress.moves, time = clock_text(progress.clock), empty = empty),
        offer: None,
    }
}
