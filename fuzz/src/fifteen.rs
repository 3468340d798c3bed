//! What holds for a game or a position of Fifteen.

use quartet_core::{
    fifteen::{BLANK, Board, Move, Setup, paste},
    limits::FIFTEEN_SIDE,
};

use crate::records::{check_file, read_back};

pub fn check_paste(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let pasted = paste::split_positions(text.to_string()).map(|pasted| pasted.board);
    for board in pasted.chain([text.parse()]).flatten() {
        check_solvable(&board);
        let written = board.to_string();
        assert_eq!(written.parse().as_ref(), Ok(&board));
        assert_eq!(paste::read_position(&written).as_ref(), Ok(&board));
        assert_eq!(read_back(&written).setup["board"], written);
    }
    check_file(bytes);
}

pub fn check_game((setup, moves): (Setup, Vec<Move>)) {
    let mut board = setup.start;
    for next in moves {
        let slide = match next {
            Move::Slide(slide) => Ok(slide),
            Move::Tile(number) => board.slide_of(number),
        };
        if slide.and_then(|slide| board.slide(slide)).is_err() {
            break;
        }
    }
    check_solvable(&board);
}

/// Counts swaps, where the core counts inversions: each move is one swap, and takes the blank one step.
fn check_solvable(board: &Board) {
    assert!(FIFTEEN_SIDE.contains(&board.width()) && FIFTEEN_SIDE.contains(&board.height()));
    let home = |tile: u8| usize::from(tile.checked_sub(1).unwrap_or(board.last_tile()));
    let mut homes: Vec<usize> = board.places().map(|(tile, _)| home(tile)).collect();
    let mut swaps = 0;
    for cell in 0..homes.len() {
        while homes[cell] != cell {
            let other = homes[cell];
            assert_ne!(homes[other], other, "{board} has a tile twice");
            homes.swap(cell, other);
            swaps += 1;
        }
    }
    let ((column, row), (last_column, last_row)) = (board.place(BLANK), board.home(BLANK));
    assert_eq!(swaps % 2, (last_column - column + last_row - row) % 2, "{board} cannot be solved");
}
