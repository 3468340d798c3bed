//! The fewest moves that bring a few tiles somewhere, whatever becomes of the others.

use crate::fifteen::{BLANK, Board, Direction};

/// The blank never strays further than this from the first tile, which keeps the search small on a large board.
const LEASH: usize = 2;

/// Searches breadth first, with the blank in the `open` cells. `is_goal` gets the blank's cell and the tiles' cells.
pub fn route<const N: usize>(
    board: &Board,
    open: &[usize],
    tiles: [u8; N],
    is_goal: impl Fn(usize, [usize; N]) -> bool,
) -> Vec<Direction> {
    let shape = board.shape();
    let mut ranks = vec![None; shape.cells()];
    for (rank, &cell) in open.iter().enumerate() {
        ranks[cell] = Some(rank);
    }
    let index = |blank: usize, cells: [usize; N]| {
        cells.iter().try_fold(ranks[blank]?, |index, &cell| Some(index * open.len() + ranks[cell]?))
    };
    let mut seen = vec![false; open.len().pow(N as u32 + 1)];
    let mut queue = vec![(board.cell_of(BLANK), tiles.map(|tile| board.cell_of(tile)), None)];
    let mut current = 0;
    loop {
        let &(blank, cells, _) = queue.get(current).expect("each step of the method leaves room for the next");
        if is_goal(blank, cells) {
            break;
        }
        for (direction, source) in shape.moves(blank) {
            let moved = cells.map(|cell| if cell == source { blank } else { cell });
            let (across, down) = shape.gaps(source, moved[0]);
            let strays = across.max(down) > LEASH && across + down > shape.distance(blank, cells[0]);
            if let Some(index) = index(source, moved).filter(|&index| !strays && !seen[index]) {
                seen[index] = true;
                queue.push((source, moved, Some((current, direction))));
            }
        }
        current += 1;
    }
    let way_back = std::iter::successors(queue[current].2, |&(before, _)| queue[before].2);
    let mut moves: Vec<Direction> = way_back.map(|(_, direction)| direction).collect();
    moves.reverse();
    moves
}
