//! Beam search: after each move, only the least disordered boards are kept.

use super::{
    deadline::Deadline,
    disorder::Disorder,
    hash::key,
    paths::{Path, PathArena},
};
use crate::fifteen::{BLANK, Board, Direction, shape::Shape, teacher};

const MEMORY_BYTES: usize = 32 << 20;
/// The moves without a less disordered board after which the beam counts as stuck.
const PATIENCE: usize = 64;

pub struct Beam<'a> {
    shape: Shape,
    disorder: Disorder,
    moves: Vec<Vec<(Direction, usize)>>,
    deadline: Deadline<'a>,
}

/// Disorder and hash are relative to the board that the run started from.
#[derive(Clone, Copy, Default)]
struct Node {
    hash: u64,
    disorder: i32,
    blank: u8,
    path: Path,
}

impl<'a> Beam<'a> {
    pub fn new(shape: Shape, deadline: Deadline<'a>) -> Self {
        Self { shape, disorder: Disorder::new(shape), moves: shape.all_moves(), deadline }
    }

    /// Each board takes a fixed amount, and more for its cells and for its longer path.
    pub fn widest(&self) -> usize {
        MEMORY_BYTES / (250 + 12 * self.shape.cells())
    }

    /// A solution, unless the time runs out or it would take more than `longest` moves.
    pub fn search(&self, board: &Board, width: usize, longest: usize) -> Option<Vec<Direction>> {
        let (mut board, mut moves, mut teacher_steps) = (board.clone(), Vec::new(), 0);
        while !board.is_solved() {
            let mut stretch = self.run(&board, width, longest.checked_sub(moves.len())?)?;
            board = board.after(&stretch)?;
            // Row-by-row steps take a stuck beam out of its local minimum: more each time, so that it cannot cycle.
            teacher_steps += 1;
            for _ in 0..teacher_steps {
                let Some(step) = teacher::next_step(&board) else { break };
                board = board.after(&step.moves)?;
                stretch.extend(step.moves);
            }
            for direction in stretch {
                if moves.pop_if(|last: &mut Direction| last.opposite() == direction).is_none() {
                    moves.push(direction);
                }
            }
        }
        Some(moves)
    }

    /// The moves to the solved board or, when stuck, to the least disordered one.
    fn run(&self, board: &Board, width: usize, longest: usize) -> Option<Vec<Direction>> {
        let size = self.shape.cells();
        let tiles = board.cells().iter().enumerate().filter(|&(_, &tile)| tile != BLANK);
        let solved = tiles.fold(0, |hash, (cell, &tile)| hash ^ key(tile, cell) ^ key(tile, usize::from(tile) - 1));
        let mut nodes = vec![Node { blank: board.cell_of(BLANK) as u8, ..Node::default() }];
        let (mut boards, mut next_boards, mut next_nodes) = (board.cells().to_vec(), Vec::new(), Vec::new());
        let (mut candidates, mut paths) = (Vec::<i64>::new(), PathArena::default());
        let mut seen = vec![0u32; (16 * width).max(4096).next_power_of_two()];
        let (mut best, mut best_depth) = (nodes[0], 0);

        // A quota for each cell of the blank keeps the beam from crowding into a corner that is already solved.
        let (mut by_blank, quota) = (vec![Vec::new(); size], (2 * width).div_ceil(size));
        for depth in 1..=longest {
            candidates.clear();
            for (parent, (node, cells)) in nodes.iter().zip(boards.chunks_exact(size)).enumerate() {
                if parent % 4096 == 0 && self.deadline.is_over() {
                    return None;
                }
                for (choice, &(direction, source)) in self.moves[usize::from(node.blank)].iter().enumerate() {
                    if depth == 1 || direction.opposite() != node.path.last_move() {
                        let disorder = node.disorder + self.disorder.change(cells, source, node.blank.into());
                        by_blank[source].push(i64::from(disorder) << 32 | (parent << 2 | choice) as i64);
                    }
                }
            }
            for rivals in &mut by_blank {
                keep_least(rivals, quota);
                candidates.append(rivals);
            }
            keep_least(&mut candidates, width);
            for &candidate in &candidates {
                let parent = (candidate as u32 >> 2) as usize;
                let (mut node, cells) = (nodes[parent], &boards[parent * size..][..size]);
                let blank = usize::from(node.blank);
                let (direction, source) = self.moves[blank][candidate as usize & 3];
                node.hash ^= key(cells[source], source) ^ key(cells[source], blank);
                let (slot, mark) = (node.hash as usize & (seen.len() - 1), (node.hash >> 32) as u32);
                if std::mem::replace(&mut seen[slot], mark) == mark {
                    continue;
                }
                (node.disorder, node.blank) = ((candidate >> 32) as i32, source as u8);
                node.path = paths.extend(node.path, direction);
                if node.hash == solved {
                    return Some(paths.moves(node.path));
                }
                if node.disorder < best.disorder {
                    (best, best_depth) = (node, depth);
                }
                let start = next_boards.len();
                next_boards.extend_from_slice(cells);
                (next_boards[start + blank], next_boards[start + source]) = (cells[source], BLANK);
                next_nodes.push(node);
            }
            if depth > best_depth + PATIENCE {
                return Some(paths.moves(best.path));
            }
            (nodes, next_nodes, boards, next_boards) = (next_nodes, nodes, next_boards, boards);
            next_nodes.clear();
            next_boards.clear();
        }
        None
    }
}

fn keep_least(candidates: &mut Vec<i64>, count: usize) {
    if candidates.len() > count {
        candidates.select_nth_unstable(count);
        candidates.truncate(count);
    }
}
