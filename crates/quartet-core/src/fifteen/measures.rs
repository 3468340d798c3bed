//! The figures that speed-solvers and solvers go by.

use super::{BLANK, Board};

/// How many rows, from the top, have all their tiles at home.
pub fn finished_rows(board: &Board) -> usize {
    board.places().take_while(|&(tile, place)| board.home(tile) == place).count() / usize::from(board.width())
}

/// The mean of the last `count` times without the best and the worst, once there are that many.
pub fn average_of_last(count: usize, times_ms: &[u32]) -> Option<u32> {
    let last = times_ms[times_ms.len().checked_sub(count)?..].iter().map(|&time| u64::from(time));
    let kept = count.checked_sub(2).filter(|&kept| kept > 0)? as u64;
    let sum = last.clone().sum::<u64>() - last.clone().min()? - last.max()?;
    Some(((sum + kept / 2) / kept) as u32)
}

/// The sum of the tiles' distances from home. A solution is longer by an even number, or as long.
pub fn manhattan_distance(board: &Board) -> usize {
    let tiles = board.cells().iter().enumerate().filter(|&(_, &tile)| tile != BLANK);
    tiles.map(|(cell, &tile)| board.shape().distance(cell, usize::from(tile) - 1)).sum()
}
