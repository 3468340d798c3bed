//! The engine: finds the best move, or scores every move, pass by pass. `docs/reversi-engine.md` explains it.

mod board;
mod deepening;
mod effort;
pub mod evaluation;
mod kernel;
mod search;
mod table;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use self::{
    board::Board,
    deepening::{Group, root_moves},
    effort::Effort,
    evaluation::Evaluation,
    kernel::{Kernel, Plain, Vector},
    search::Memo,
    table::Table,
};
pub use self::{effort::Limits, kernel::first_disagreement};
use super::{Bitboard, Position, Square};

/// Scores are in these parts of a disc.
pub const DISC: i32 = 16;
const INFINITY: i32 = 65 * DISC;

/// A move, and the final disc difference that it leads to for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub square: Square,
    /// In [`DISC`]ths of a disc.
    pub score: i32,
    /// How far the search looked. Nothing has looked at a move whose depth is 0.
    pub depth: u8,
    pub exact: bool,
}

impl Rating {
    pub fn discs(self) -> i32 {
        (self.score + self.score.signum() * DISC / 2) / DISC
    }
}

/// A search to make.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub position: Position,
    pub limits: Limits,
    /// Another thread sets this to end the search.
    pub cancelled: &'a AtomicBool,
}

impl Task<'static> {
    pub fn new(position: Position, limits: Limits) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { position, limits, cancelled: &NEVER }
    }
}

/// With one thread and no time limit, a new engine gives the same answers on every machine.
pub struct Engine<'a> {
    evaluation: &'a Evaluation,
    vector: Option<Vector>,
    table: Table,
    /// One for each thread.
    memos: Vec<Memo>,
    nodes: u64,
}

impl Engine<'static> {
    pub fn new(threads: usize, table_kibibytes: usize) -> Self {
        Engine::with_evaluation(Evaluation::trained(), threads, table_kibibytes)
    }
}

impl<'a> Engine<'a> {
    pub fn with_evaluation(evaluation: &'a Evaluation, threads: usize, table_kibibytes: usize) -> Self {
        let memos = (0..threads.max(1)).map(|_| Memo::default()).collect();
        Self { evaluation, vector: Vector::detect(), table: Table::new(table_kibibytes), memos, nodes: 0 }
    }

    /// The same engine on the plain kernel, to compare with.
    pub fn without_vectors(self) -> Self {
        Self { vector: None, ..self }
    }

    /// Positions searched or evaluated so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best move, unless there is none. `report` gets each pass, and the share of the passes done.
    pub fn best_move(&mut self, task: Task, mut report: impl FnMut(Rating, f32)) -> Option<Rating> {
        let groups = Group::new(root_moves(task.position)).into_iter().collect();
        self.deepen(task, groups, &mut |ratings, done| report(ratings[0], done)).pop()
    }

    /// Rates each legal move among `squares`, best first. `report` gets each move of each pass.
    pub fn rate_moves(
        &mut self,
        task: Task,
        squares: impl Fn(Square) -> bool,
        mut report: impl FnMut(&[Rating], f32),
    ) -> Vec<Rating> {
        let wanted = root_moves(task.position).into_iter().filter(|next| squares(Square(next.square as u8)));
        self.deepen(task, wanted.filter_map(|next| Group::new(vec![next])).collect(), &mut report)
    }
}

/// The position after some moves without their passes, several times as fast as by the rules. They must be legal.
pub(super) fn play_through(start: Position, moves: &[Square]) -> Position {
    let (mut board, mut to_move) = (Board::from(start), start.to_move());
    for square in moves.iter().map(|square| u32::from(square.0)) {
        (board, to_move) = match Plain.flips(board, square) {
            0 => (Plain.play(board.passed(), square), to_move),
            flips => (board.after(square, flips), !to_move),
        };
    }
    Position::from_discs(Bitboard(board.own), Bitboard(board.other), to_move)
}
