//! A collection of games in memory, which can be searched and explored. Where they are stored is the app's business.

mod explorer;
mod game;

use std::collections::HashMap;

pub use explorer::{Exploration, Tally};
pub use game::{GameKey, LibraryGame, META_ANALYSIS};

use self::explorer::Finder;
use super::{Position, named_openings};
use crate::text::plain;

#[derive(Default)]
pub struct Library {
    games: Vec<LibraryGame>,
    places: HashMap<GameKey, usize>,
}

/// What is left empty matches every game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    /// Each must be in a player's name, the event or the date. Together they may also begin an opening's name.
    pub words: String,
    /// A part of Black's name or White's.
    pub player: String,
    /// By any order of moves, and in any symmetry.
    pub position: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addition {
    New,
    Known,
    /// The game was there, and has gained side lines or comments.
    Annotated,
}

fn folded(text: &str) -> String {
    plain(text).to_lowercase()
}

impl Library {
    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub fn get(&self, key: GameKey) -> Option<&LibraryGame> {
        self.places.get(&key).map(|&place| &self.games[place])
    }

    /// Takes the place of the same game.
    pub fn put(&mut self, game: LibraryGame) {
        match *self.places.entry(game.key).or_insert(self.games.len()) {
            place if place == self.games.len() => self.games.push(game),
            place => self.games[place] = game,
        }
    }

    /// A game that is there already keeps its notes, and gains any others.
    pub fn add(&mut self, game: LibraryGame) -> Addition {
        let (game, addition) = match self.get(game.key).map(|known| known.with_notes_of(&game)) {
            None => (game, Addition::New),
            Some(Some(merged)) => (merged, Addition::Annotated),
            Some(None) => return Addition::Known,
        };
        self.put(game);
        addition
    }

    pub fn remove(&mut self, key: GameKey) {
        if let Some(place) = self.places.remove(&key) {
            self.games.swap_remove(place);
            self.places.extend(self.games.get(place).map(|moved| (moved.key, place)));
        }
    }

    /// The latest first.
    pub fn search(&self, search: &Search) -> Vec<&LibraryGame> {
        let (words, player) = (folded(&search.words), folded(&search.player));
        let names = |opening: &super::Opening| words.len() > 2 && folded(opening.name).starts_with(words.trim());
        let mut openings: Vec<Finder> = named_openings().filter(names).map(|it| Finder::new(it.end())).collect();
        let mut position = search.position.map(Finder::new);
        let mut found: Vec<&LibraryGame> = Vec::new();
        for game in self.games.iter().filter(|game| game.has_player(player.trim())) {
            let has_words = game.has_words(&words) || openings.iter_mut().any(|finder| finder.find(game).is_some());
            found.extend(
                (has_words && position.as_mut().is_none_or(|finder| finder.find(game).is_some())).then_some(game),
            );
        }
        found.sort_unstable_by_key(|game| std::cmp::Reverse((game.day, game.key)));
        found
    }

    pub fn explore(&self, position: Position) -> Exploration {
        Exploration::of(position, &self.games)
    }
}
