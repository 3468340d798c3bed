//! The results of one game and category, with what frames would otherwise work out again and again.

use std::cmp::Reverse;

use super::Summary;
use crate::session::outcome::Measure;

pub struct Listing {
    /// At least one, the oldest first.
    pub games: Vec<Summary>,
    /// The figures of those that count, in the same order.
    pub counted: Vec<u64>,
    pub sum: u64,
    /// Places in `games`. Of equals, the first.
    lowest: Option<usize>,
    highest: Option<usize>,
}

impl Listing {
    pub(super) fn new(mut games: Vec<Summary>) -> Self {
        games.sort_by_key(|game| game.finished_at);
        let counted = || games.iter().enumerate().filter_map(|(place, game)| Some((game.counted()?, place)));
        Self {
            lowest: counted().min().map(|(_, place)| place),
            highest: counted().min_by_key(|&(figure, _)| Reverse(figure)).map(|(_, place)| place),
            counted: counted().map(|(figure, _)| figure).collect(),
            sum: counted().fold(0, |sum, (figure, _)| sum.saturating_add(figure)),
            games,
        }
    }

    pub fn last(&self) -> &Summary {
        &self.games[self.games.len() - 1]
    }

    pub(super) fn is_of(&self, game: &str, category: &str) -> bool {
        self.last().game == game && self.last().outcome.category == category
    }

    pub fn best(&self, measure: Measure) -> Option<&Summary> {
        self.games.get(if measure == Measure::Time { self.lowest } else { self.highest }?)
    }

    /// The figures of the last so many that count.
    pub fn latest(&self, count: usize) -> &[u64] {
        &self.counted[self.counted.len().saturating_sub(count)..]
    }
}
