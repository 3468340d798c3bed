//! The best way known from one position, and the search for a better one.

use quartet_core::Message;

use super::{Puzzle, Way};
use crate::shell::thinking::Thought;

/// How far along the way the board is looked for: the longest run of tiles, or a quick frame of Solve.
const LONGEST_STRIDE: usize = 256;

pub struct Guide<P: Puzzle> {
    pub position: P::Position,
    pub way: Option<Way<P::Move>>,
    search: Option<Thought<P::Search>>,
    /// Whether a search from this position has run its course.
    is_settled: bool,
}

impl<P: Puzzle> Guide<P> {
    pub fn at(position: P::Position) -> Self {
        Self { position, way: None, search: None, is_settled: false }
    }

    pub fn next_move(&self) -> Option<P::Move> {
        self.way.as_ref()?.moves.front().copied()
    }

    /// From 0 to 1, while it searches.
    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref()?.progress()
    }

    /// Keeps the rest of the way if the position lies on it. So each hint that is followed leaves a shorter one.
    pub fn move_to(&mut self, setup: &P::Setup, position: &P::Position) {
        let rest = self.way.take().and_then(|mut way| {
            let mut reached = self.position.clone();
            for _ in 0..LONGEST_STRIDE {
                reached = P::after(setup, &reached, way.moves.pop_front()?)?;
                way.length -= 1;
                if reached == *position {
                    return Some(way).filter(|way| !way.moves.is_empty());
                }
            }
            None
        });
        *self = Self { way: rest, ..Self::at(position.clone()) };
    }

    /// Takes in what the search has found, and starts one if that could help.
    pub fn look(&mut self, setup: &P::Setup, known: impl FnOnce() -> Vec<P::Move>) -> Result<(), Message> {
        if let Some(search) = &mut self.search {
            self.way = search.poll_news().and_then(P::way_in).or(self.way.take());
            self.is_settled = self.search.take_if(|search| search.progress().is_none()).is_some();
        } else if !self.is_settled && !self.way.as_ref().is_some_and(|way| way.is_shortest) {
            self.is_settled = true;
            match P::way_at_once(setup, &self.position) {
                Some(way) => self.way = Some(way),
                None => {
                    let known = self.way.as_ref().map_or_else(known, |way| way.moves.iter().copied().collect());
                    self.search = Some(Thought::start(P::search(setup, &self.position, &known)?));
                }
            }
        }
        Ok(())
    }

    pub fn stop_looking(&mut self) {
        self.is_settled &= self.search.take().is_none();
    }
}
