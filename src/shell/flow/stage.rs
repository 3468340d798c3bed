//! What is on the screen.

use bevy::prelude::*;

use super::Loading;
use crate::shell::game::{GameId, Progress};

#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Stage {
    /// None on the menu.
    pub game: Option<GameId>,
    pub card: Option<Card>,
    /// A real-time game has been picked up again, and stands still until the first key.
    pub waiting: bool,
    pub unfocused: bool,
    /// A coach has paused a puzzle with no card in front of it.
    pub stops_clock: bool,
    /// The board shows a [study](super::study) of the game.
    pub studying: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Pause,
    Help,
    Open,
    /// The games of a file.
    Shelf,
    /// With the number of the export that is chosen.
    Share(usize),
    /// The game's own [sheet](crate::shell::ui::Sheet), with the number of its page.
    Options(usize),
    Settings(usize),
    Daily,
    Records(RecordsPage),
}

/// Places in the list of games, in that game's categories, and in that category's history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecordsPage {
    pub game: usize,
    pub category: usize,
    pub top: usize,
}

impl Stage {
    /// Whether keys and clicks go to a board.
    pub fn shows_board(self) -> bool {
        self.game.is_some() && self.card.is_none()
    }

    pub fn options_page(self) -> Option<usize> {
        if let Some(Card::Options(page)) = self.card { Some(page) } else { None }
    }

    pub fn is_playing(self) -> bool {
        self.shows_board() && !self.waiting
    }
}

/// Everything that decides which buttons are on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    game: Option<GameId>,
    card: Option<Card>,
    over: bool,
    studying: bool,
    loading: bool,
}

impl Scene {
    /// Whether the two differ at most in the page of a card.
    pub fn is_like(self, other: Self) -> bool {
        let kind = |scene: Self| (scene.card.as_ref().map(std::mem::discriminant), Self { card: None, ..scene });
        kind(self) == kind(other)
    }

    pub fn of(world: &World) -> Self {
        let Stage { game, card, studying, .. } = *world.resource();
        Self {
            game,
            card,
            studying,
            over: world.resource::<Progress>().over,
            loading: world.resource::<Loading>().is_busy(),
        }
    }
}
