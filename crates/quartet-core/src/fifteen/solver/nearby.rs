//! Depth-first search under the Manhattan distance. It needs no tables, and settles boards that are nearly solved.

use super::{deadline::Deadline, prover::Verdict};
use crate::fifteen::{BLANK, Board, Direction, measures::manhattan_distance, shape::Shape};

struct Search<'a> {
    shape: Shape,
    cells: Vec<u8>,
    moves: Vec<Direction>,
    nodes_left: &'a mut u32,
    deadline: Deadline<'a>,
}

/// Looks for a solution of at most `bound` moves, and gives up when `nodes_left` runs out.
pub fn search(board: &Board, bound: usize, nodes_left: &mut u32, deadline: Deadline) -> Verdict {
    let distance = manhattan_distance(board);
    if distance > bound {
        return Verdict::TooFew;
    }
    let mut search =
        Search { shape: board.shape(), cells: board.cells().into(), moves: Vec::new(), nodes_left, deadline };
    search.descend(board.cell_of(BLANK), distance, bound)
}

impl Search<'_> {
    fn descend(&mut self, blank: usize, distance: usize, moves_left: usize) -> Verdict {
        if distance == 0 {
            return Verdict::Solved(self.moves.clone());
        }
        if *self.nodes_left == 0 || (self.nodes_left.is_multiple_of(4096) && self.deadline.is_over()) {
            return Verdict::GaveUp;
        }
        *self.nodes_left -= 1;
        for (direction, source) in self.shape.moves(blank) {
            let home = usize::from(self.cells[source]) - 1;
            let distance = distance + self.shape.distance(blank, home) - self.shape.distance(source, home);
            if distance >= moves_left || self.moves.last() == Some(&direction.opposite()) {
                continue;
            }
            self.cells.swap(blank, source);
            self.moves.push(direction);
            let verdict = self.descend(source, distance, moves_left - 1);
            if verdict != Verdict::TooFew {
                return verdict;
            }
            self.moves.pop();
            self.cells.swap(blank, source);
        }
        Verdict::TooFew
    }
}
