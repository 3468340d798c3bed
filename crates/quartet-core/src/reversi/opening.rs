//! The names of well-known openings.

use std::{collections::HashMap, sync::LazyLock};

use super::{Ply, Position, Side, Square};
use crate::record::read_moves;

/// Each line is an opening's moves, a space and its name.
const OPENINGS: &str = include_str!("openings.txt");

/// The ways to turn a column and a row that leave the start as it is.
const SYMMETRIES: [fn(i32, i32) -> (i32, i32); 4] =
    [|x, y| (x, y), |x, y| (y, x), |x, y| (7 - x, 7 - y), |x, y| (7 - y, 7 - x)];

/// The opening that ends exactly at `position`, from any first move and by any order of moves.
pub fn opening_name(position: Position) -> Option<&'static str> {
    static NAMES: LazyLock<HashMap<Key, &str>> = LazyLock::new(|| {
        let openings = OPENINGS.lines().filter_map(|line| line.split_once(' '));
        let turned = openings.flat_map(|(moves, name)| SYMMETRIES.map(|turn| Some((key(play(moves, turn)?), name))));
        turned.flatten().collect()
    });
    NAMES.get(&key(position)).copied()
}

type Key = (u64, u64, bool);

fn key(position: Position) -> Key {
    (position.discs(Side::Black).0, position.discs(Side::White).0, position.to_move() == Side::Black)
}

fn play(moves: &str, turn: fn(i32, i32) -> (i32, i32)) -> Option<Position> {
    read_moves(moves).ok()?.into_iter().try_fold(Position::START, |position, ply| {
        let Ply::Place(square) = ply else { return None };
        let (column, row) = turn(square.column(), square.row());
        position.play(Square::at(column, row)?).ok()
    })
}
