//! Decides whether a number of moves is enough, by the cheapest means that can.

use std::sync::Arc;

use super::{
    nearby,
    patterns::{self, MOST_CELLS, Shelf},
    watch::Watch,
};
use crate::fifteen::{Board, Direction};

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved(Vec<Direction>),
    TooFew,
    GaveUp,
}

/// Serves one question, and so one shape of board.
pub struct Prover<'a> {
    threads: usize,
    watch: Watch<'a>,
    /// What is left for the search without tables.
    nearby_nodes: u32,
    shelf: Option<Arc<Shelf>>,
    /// The size of the latest search with tables, which foretells the next one's.
    pub last_nodes: u64,
}

impl<'a> Prover<'a> {
    pub fn new(board: &Board, threads: usize, watch: Watch<'a>) -> Self {
        let shelf = (board.cells().len() <= MOST_CELLS).then(|| Shelf::of(board.shape()));
        let nearby_nodes = if shelf.is_some() { 1_000 } else { 1_000_000 };
        Self { threads, watch, nearby_nodes, shelf, last_nodes: 0 }
    }

    /// `bound` has the parity of the board's solutions, and none is shorter. `progress` takes the share searched.
    pub fn search(&mut self, board: &Board, bound: usize, progress: &mut dyn FnMut(f32)) -> Verdict {
        let verdict = nearby::search(board, bound, &mut self.nearby_nodes, self.watch);
        let (Verdict::GaveUp, Some(shelf)) = (&verdict, &self.shelf) else {
            return verdict;
        };
        let Some(heuristic) = shelf.heuristic(self.last_nodes, self.watch) else {
            return Verdict::GaveUp;
        };
        let task = patterns::Task { heuristic, bound, watch: self.watch };
        let (verdict, nodes) = task.search(board, self.last_nodes, self.threads, progress);
        self.last_nodes = nodes;
        verdict
    }
}
