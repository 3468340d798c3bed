//! What the library's games say of the position on the analysis board.

use bevy::prelude::*;
use quartet_core::reversi::{Position, library::Exploration};

use crate::{
    common::schedule::ViewSet,
    games::reversi::{book::BookScores, components::Board},
    session::components::Viewport,
    storage::library::{GameLibrary, import::Import},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, explore.after(ViewSet::Coach).before(ViewSet::Interface));
}

/// With the position and the library's revision that it is for.
#[derive(Component, Default)]
pub struct Explorer(Option<((Position, u64), Exploration)>);

impl Explorer {
    pub fn found(&self) -> Option<&Exploration> {
        self.0.as_ref().map(|(_, found)| found)
    }
}

fn explore(
    boards: Query<(&Board, &mut Explorer), With<Viewport>>,
    (library, import): (Res<GameLibrary>, Res<Import>),
    mut book: ResMut<BookScores>,
) {
    for (&Board { position, .. }, mut explorer) in boards {
        book.ask(position);
        let wanted = (position, library.revision);
        explorer.0.take_if(|(made_for, _)| *made_for != wanted);
        if library.progress().or(import.progress()).is_none() {
            explorer.0.get_or_insert_with(|| (wanted, library.games.explore(position)));
        }
    }
}
