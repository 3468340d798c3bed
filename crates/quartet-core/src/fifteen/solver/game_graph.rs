//! The positions that a game passed through, with the shortest solution known from each.

use std::collections::{HashMap, VecDeque};

use super::{Standing, hash::key};
use crate::fifteen::{BLANK, Board, Direction};

/// Positions count from 0 at the start. One that comes again shares what is known with its first visit.
pub struct GameGraph<'a> {
    moves: &'a [Direction],
    /// For each position, its index in `nodes`.
    visits: Vec<u32>,
    nodes: Vec<Node>,
}

struct Node {
    standing: Standing,
    /// Where each direction leads, if the player went that way or came from there.
    neighbours: [Option<u32>; 4],
}

impl<'a> GameGraph<'a> {
    /// Follows the moves as far as they can be made.
    pub fn new(start: &Board, moves: &'a [Direction]) -> Self {
        let unknown =
            || Node { standing: Standing { distance: u32::MAX, is_exact: false, best: None }, neighbours: [None; 4] };
        let (mut visits, mut nodes) = (vec![0], vec![unknown()]);
        let (mut cells, mut blank) = (start.cells().to_vec(), start.cell_of(BLANK));
        let (mut hash, mut by_hash) = (0, HashMap::from([(0, 0)]));
        for &direction in moves {
            let Some(source) = start.shape().source(blank, direction) else { break };
            hash ^= key(cells[source], source) ^ key(cells[source], blank);
            cells.swap(blank, source);
            blank = source;
            let from = visits[visits.len() - 1];
            let to = *by_hash.entry(hash).or_insert_with(|| {
                nodes.push(unknown());
                nodes.len() as u32 - 1
            });
            nodes[from as usize].neighbours[direction as usize] = Some(to);
            nodes[to as usize].neighbours[direction.opposite() as usize] = Some(from);
            visits.push(to);
        }
        Self { moves: &moves[..visits.len() - 1], visits, nodes }
    }

    pub fn moves(&self) -> &'a [Direction] {
        self.moves
    }

    pub fn standing(&self, position: usize) -> Standing {
        self.nodes[self.visits[position] as usize].standing
    }

    /// Where the player's move is as good as any, it is named the best.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings: Vec<Standing> = (0..self.visits.len()).map(|position| self.standing(position)).collect();
        for (position, &played) in self.moves.iter().enumerate() {
            if standings[position + 1].distance < standings[position].distance {
                standings[position].best = Some(played);
            }
        }
        standings
    }

    /// Takes a solution from one position, and passes it on to all that it brings nearer to the goal.
    pub fn offer(&mut self, position: usize, mut solution: &[Direction]) {
        // It is taken from where it leaves the graph, so that the positions it passes gain as well.
        let mut index = self.visits[position];
        while let Some(next) =
            solution.first().and_then(|&direction| self.nodes[index as usize].neighbours[direction as usize])
        {
            (index, solution) = (next, &solution[1..]);
        }
        let mut queue = VecDeque::from([(index, solution.len() as u32, solution.first().copied())]);
        while let Some((index, distance, best)) = queue.pop_front() {
            let Node { standing, neighbours } = &mut self.nodes[index as usize];
            if distance < standing.distance {
                (standing.distance, standing.best) = (distance, best);
                let offer = |direction: Direction| {
                    Some((neighbours[direction as usize]?, distance + 1, Some(direction.opposite())))
                };
                queue.extend(Direction::ALL.into_iter().filter_map(offer));
            }
        }
    }

    pub fn mark_exact(&mut self, position: usize) {
        self.nodes[self.visits[position] as usize].standing.is_exact = true;
    }
}
