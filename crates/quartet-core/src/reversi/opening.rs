//! The names of well-known openings, from Robert Gatliff's list of 1995.

use std::{collections::HashMap, sync::LazyLock};

use super::{Ply, Position};
use crate::record::read_moves;

/// Each line is an opening's moves, a space and its name.
const OPENINGS: &str = include_str!("openings.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub name: &'static str,
    pub moves: &'static str,
}

impl Opening {
    /// The start, and the position after each move.
    pub fn positions(self) -> Vec<Position> {
        let mut positions = vec![Position::START];
        for ply in read_moves(self.moves).expect("squares") {
            let Ply::Place(square) = ply else { continue };
            positions.push(positions[positions.len() - 1].play(square).expect("a legal opening"));
        }
        positions
    }

    pub fn end(self) -> Position {
        self.positions().pop().expect("the start at least")
    }
}

pub fn named_openings() -> impl Iterator<Item = Opening> {
    OPENINGS.lines().filter_map(|line| line.split_once(' ')).map(|(moves, name)| Opening { name, moves })
}

/// The opening that ends exactly at `position`, from any first move and by any order of moves.
pub fn opening_name(position: Position) -> Option<&'static str> {
    static NAMES: LazyLock<HashMap<Position, &str>> =
        LazyLock::new(|| named_openings().map(|opening| (opening.end().canonical().0, opening.name)).collect());
    NAMES.get(&position.canonical().0).copied()
}
