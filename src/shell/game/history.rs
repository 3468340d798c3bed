//! The moves made, the moves undone, and snapshots along the way.

use quartet_core::record::Notation;

use super::Game;

/// Undo replays fewer moves than this, however long the game.
const MOVES_PER_CHECKPOINT: usize = 64;

pub struct History<G: Game> {
    pub moves: Vec<G::Move>,
    /// The next to be redone is last.
    pub undone: Vec<G::Move>,
    /// The sum of the moves' weights.
    pub count: usize,
    /// Each with the number of moves that led to it.
    checkpoints: Vec<(usize, G::Snapshot)>,
}

impl<G: Game> Clone for History<G> {
    fn clone(&self) -> Self {
        Self { moves: self.moves.clone(), undone: self.undone.clone(), checkpoints: self.checkpoints.clone(), ..*self }
    }
}

impl<G: Game> History<G> {
    pub fn new(start: G::Snapshot) -> Self {
        Self { moves: Vec::new(), undone: Vec::new(), count: 0, checkpoints: vec![(0, start)] }
    }

    /// Adds a step's moves. `capture` gives the position after them, and is called now and then.
    pub fn extend(&mut self, played: &[G::Move], capture: impl FnOnce() -> G::Snapshot) {
        self.append(played);
        if !G::REAL_TIME && self.since_checkpoint().1.len() >= MOVES_PER_CHECKPOINT {
            self.checkpoints.push((self.moves.len(), capture()));
        }
    }

    /// Returns whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.moves.pop() else {
            return false;
        };
        self.count -= last.weight();
        self.undone.push(last);
        self.checkpoints.pop_if(|(moves, _)| *moves > self.moves.len());
        true
    }

    /// Makes this the first `length` moves of `line`, with the rest to be redone.
    pub fn follow(&mut self, line: &[G::Move], length: usize) {
        let (made, rest) = line.split_at(length.min(line.len()));
        let shared = self.moves.iter().zip(made).take_while(|(own, wanted)| own == wanted).count();
        while self.moves.len() > shared && self.undo() {}
        self.append(&made[shared..]);
        self.undone = rest.iter().rev().copied().collect();
    }

    fn append(&mut self, played: &[G::Move]) {
        self.moves.extend(played);
        self.count += played.iter().map(|step| step.weight()).sum::<usize>();
    }

    /// The latest snapshot, and the moves that lead from it to the present.
    pub fn since_checkpoint(&self) -> (&G::Snapshot, &[G::Move]) {
        let (moves, snapshot) = self.checkpoints.last().expect("the start is never dropped");
        (snapshot, &self.moves[*moves..])
    }
}
