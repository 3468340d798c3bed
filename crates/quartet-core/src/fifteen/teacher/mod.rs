//! The method that people use: row by row, then the last two rows column by column.
//!
//! It remembers nothing. The board alone decides the aim, no route disturbs an earlier aim, and each route is a
//! shortest one, so asking again after every move still ends the puzzle.

mod route;
mod step;

use route::route;
pub use step::{Pair, Step, StepKind, Target};

use super::{BLANK, Board, Direction};

/// What to do next, or `None` on a solved board.
pub fn next_step(board: &Board) -> Option<Step> {
    let (width, height) = (board.shape().width, board.shape().height);
    let is_done = |cell: usize| usize::from(board.cells()[cell]) == cell + 1;
    let mut open: Vec<usize> = (0..width * height).collect();
    for start in (0..height - 2).map(|row| row * width) {
        let end = start + width - 1;
        for cell in start..end - 1 {
            if !is_done(cell) {
                let moves = route(board, &open, [tile_for(cell)], |_, [at]| at == cell);
                return Some(Step { kind: StepKind::BringHome(at_home(board, cell)), moves });
            }
            open.remove(0);
        }
        if !is_done(end - 1) || !is_done(end) {
            return Some(pair_step(board, open, Pair::RowEnd, [end - 1, end], width));
        }
        open.drain(..2);
    }
    let corner = (height - 1) * width - 2;
    for top in (height - 2) * width..corner {
        let homes = [top, top + width];
        if !homes.into_iter().all(is_done) {
            return Some(pair_step(board, open, Pair::Column, homes, 1));
        }
        open.retain(|cell| !homes.contains(cell));
    }
    let homes = [corner, corner + 1, corner + width];
    let moves = route(board, &open, homes.map(tile_for), |_, cells| cells == homes);
    (!moves.is_empty()).then(|| Step { kind: StepKind::LastSquare(homes.map(|cell| at_home(board, cell))), moves })
}

/// Every step to the end.
pub fn solution(board: &Board) -> Vec<Direction> {
    let (mut board, mut moves) = (board.clone(), Vec::new());
    while let Some(step) = next_step(&board) {
        board = board.after(&step.moves).expect("a route's moves can be made");
        moves.extend(step.moves);
    }
    moves
}

/// Gathers a pair and the blank in the six cells by its `homes`, and finishes there. `inwards` leads into those cells.
fn pair_step(board: &Board, mut open: Vec<usize>, pair: Pair, homes: [usize; 2], inwards: usize) -> Step {
    let tiles @ [first, second] = homes.map(tile_for);
    let yard: Vec<usize> = (0..3).flat_map(|depth| homes.map(|home| home + depth * inwards)).collect();
    let after = |moves: &[Direction]| board.after(moves).expect("a route's moves can be made");
    let mut moves = Vec::new();
    if ![first, second, BLANK].iter().all(|&tile| yard.contains(&board.cell_of(tile))) {
        if board.cell_of(first) != homes[1] {
            let kind = StepKind::Park(pair, Target { tile: first, place: board.home(second) });
            return Step { kind, moves: route(board, &open, [first], |_, [at]| at == homes[1]) };
        }
        open.retain(|&cell| cell != homes[1]);
        moves = route(board, &open, [second], |blank, [at]| yard.contains(&blank) && yard.contains(&at));
    }
    moves.extend(route(&after(&moves), &yard, tiles, |_, cells| cells == homes));

    // The last two moves turn the pair in. Before them it stands still while the blank walks round.
    let targets_after = |count| {
        let board = after(&moves[..count]);
        tiles.map(|tile| Target { tile, place: board.place(tile) })
    };
    let turn = moves.len().saturating_sub(2);
    let lined_up = targets_after(turn);
    match (0..turn).rfind(|&count| targets_after(count) != lined_up) {
        Some(last) => Step { kind: StepKind::LineUp(pair, lined_up), moves: moves[..=last].to_vec() },
        None => Step { kind: StepKind::TurnIn(pair, homes.map(|cell| at_home(board, cell))), moves },
    }
}

fn tile_for(cell: usize) -> u8 {
    cell as u8 + 1
}

fn at_home(board: &Board, cell: usize) -> Target {
    Target { tile: tile_for(cell), place: board.home(tile_for(cell)) }
}
