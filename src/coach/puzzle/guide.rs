//! The best solution known from one position, and the search for a better one.

use quartet_core::Message;

use super::rules::{Puzzle, Solution};
use crate::common::task::Task;

/// How far along the solution the board is looked for: the longest run of tiles, or a quick frame of Solve.
const LONGEST_STRIDE: usize = 256;

pub struct Guide<P: Puzzle> {
    pub position: P::Position,
    pub solution: Option<Solution<P::Move>>,
    search: Option<Task<P::Search>>,
    /// Whether a search from this position has run its course.
    is_settled: bool,
}

impl<P: Puzzle> Guide<P> {
    pub fn at(position: P::Position) -> Self {
        Self { position, solution: None, search: None, is_settled: false }
    }

    pub fn next_move(&self) -> Option<P::Move> {
        self.solution.as_ref()?.moves.front().copied()
    }

    /// From 0 to 1, while it searches.
    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref()?.progress()
    }

    /// Keeps the rest of the solution if the position lies on it. So each hint that is followed leaves a shorter one.
    pub fn move_to(&mut self, setup: &P::Setup, position: &P::Position) {
        let rest = self.solution.take().and_then(|mut solution| {
            let mut reached = self.position.clone();
            for _ in 0..LONGEST_STRIDE {
                reached = P::after(setup, &reached, solution.moves.pop_front()?)?;
                solution.length -= 1;
                if reached == *position {
                    return Some(solution).filter(|solution| !solution.moves.is_empty());
                }
            }
            None
        });
        *self = Self { solution: rest, ..Self::at(position.clone()) };
    }

    /// Takes in what the search has found, and starts one if that could help.
    pub fn look(&mut self, setup: &P::Setup, known: impl FnOnce() -> Vec<P::Move>) -> Result<(), Message> {
        if let Some(search) = &mut self.search {
            self.solution = search.poll_update().and_then(P::solution_in).or(self.solution.take());
            self.is_settled = self.search.take_if(|search| search.progress().is_none()).is_some();
        } else if !self.is_settled && !self.solution.as_ref().is_some_and(|solution| solution.is_shortest) {
            self.is_settled = true;
            match P::solution_at_once(setup, &self.position) {
                Some(solution) => self.solution = Some(solution),
                None => {
                    let known =
                        self.solution.as_ref().map_or_else(known, |solution| solution.moves.iter().copied().collect());
                    self.search = Some(Task::start(P::search(setup, &self.position, &known)?));
                }
            }
        }
        Ok(())
    }

    pub fn stop_looking(&mut self) {
        self.is_settled &= self.search.take().is_none();
    }
}
