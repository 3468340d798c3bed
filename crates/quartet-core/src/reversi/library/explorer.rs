//! Which games reach a position, and how they go on.
//!
//! There is no index. A game's first moves say which squares are taken without any disc being flipped, and that rules
//! out nearly every game. The rest are played through, each order of moves once.

use std::{cmp::Ordering, collections::HashMap};

use super::LibraryGame;
use crate::reversi::{Position, Square, Symmetry, engine::play_through};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those with no known result too.
    pub games: u32,
    pub black: u32,
    pub draws: u32,
    pub white: u32,
}

impl Tally {
    fn count(&mut self, outcome: Option<Ordering>) {
        self.games += 1;
        match outcome {
            Some(Ordering::Greater) => self.black += 1,
            Some(Ordering::Equal) => self.draws += 1,
            Some(Ordering::Less) => self.white += 1,
            None => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exploration {
    pub games: u32,
    /// Every legal move, with the games that went on to the position it leads to.
    pub moves: Vec<(Square, Tally)>,
}

impl Exploration {
    pub(super) fn of(position: Position, games: &[LibraryGame]) -> Self {
        let (mut finder, mut reached) = (Finder::new(position), 0);
        let mut tallies = [Tally::default(); 64];
        for game in games {
            if let Some(next) = finder.find(game) {
                reached += 1;
                next.into_iter().for_each(|square| tallies[usize::from(square.0)].count(game.outcome));
            }
        }
        let tally = |square: Square| (square, tallies[usize::from(finder.first_alike(square).0)]);
        Self { games: reached, moves: finder.target.legal_moves().squares().map(tally).collect() }
    }
}

pub(super) struct Finder<'a> {
    target: Position,
    /// The taken squares of each of its images.
    taken: Vec<u64>,
    /// By a game's start, and its moves up to the one after the target.
    known: HashMap<(Position, &'a [Square]), Option<Option<Square>>>,
}

impl<'a> Finder<'a> {
    pub fn new(target: Position) -> Self {
        let taken = Symmetry::all().map(|symmetry| target.image(symmetry).occupied().0).collect();
        Self { target: target.past_forced_pass(), taken, known: HashMap::new() }
    }

    /// In a symmetrical position several moves are alike, and the first stands for them all.
    fn first_alike(&self, square: Square) -> Square {
        let own = Symmetry::all().filter(|&symmetry| self.target.image(symmetry) == self.target);
        own.map(|symmetry| symmetry.square(square)).min().unwrap_or(square)
    }

    /// None if the game does not reach the target, or was never played.
    /// Otherwise its next move, if it has one, on the target's board.
    pub fn find(&mut self, game: &'a LibraryGame) -> Option<Option<Square>> {
        let count = game.start.empties().checked_sub(self.target.empties())? as usize;
        let before = game.moves.get(..count).filter(|_| !game.is_analysis())?;
        if !self.taken.contains(&before.iter().fold(game.start.occupied().0, |taken, square| taken | 1 << square.0)) {
            return None;
        }
        let key = (game.start, &game.moves[..game.moves.len().min(count + 1)]);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let reached = play_through(game.start, before).past_forced_pass();
        let symmetry = Symmetry::all().find(|&symmetry| reached.image(symmetry) == self.target);
        let found = symmetry.map(|symmetry| game.moves.get(count).map(|&next| self.first_alike(symmetry.square(next))));
        self.known.insert(key, found);
        found
    }
}
