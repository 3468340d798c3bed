//! The names of openings.

use std::collections::BTreeSet;

use quartet_core::{
    record::read_moves,
    reversi::{Ply, Position, opening_name},
};

fn name(moves: &str) -> Option<&'static str> {
    let play = |position: Position, ply| match ply {
        Ply::Place(square) => position.play(square).expect(moves),
        Ply::Pass => panic!("{moves} has a pass"),
    };
    opening_name(read_moves(moves).unwrap().into_iter().fold(Position::START, play))
}

/// The same moves with each letter and digit exchanged for the one at its place in `to`.
fn turned(moves: &str, to: &str) -> String {
    let exchange = |c| to.chars().nth("abcdefgh12345678".find(c).unwrap()).unwrap();
    let mut marks: Vec<char> = moves.chars().map(exchange).collect();
    marks.chunks_mut(2).for_each(|square| square.sort_by_key(char::is_ascii_digit));
    marks.into_iter().collect()
}

#[test]
fn every_line_is_legal_and_alone_at_its_position_in_each_symmetry() {
    let mut names = BTreeSet::new();
    for line in include_str!("../../src/reversi/openings.txt").lines() {
        let (moves, listed) = line.split_once(' ').unwrap();
        assert!(listed.is_ascii() && names.insert(listed), "{listed}");
        for to in ["abcdefgh12345678", "12345678abcdefgh", "hgfedcba87654321", "87654321hgfedcba"] {
            assert_eq!(name(&turned(moves, to)), Some(listed));
        }
    }
    assert!(names.len() >= 60);
}

#[test]
fn an_opening_is_named_only_where_it_ends() {
    for (moves, expected) in [
        ("", None),
        ("f5", None),
        ("c4c3", Some("Diagonal")),
        ("e6d6", Some("Parallel")),
        ("f5d6c3", None),
        ("f5d6c3d3c4", Some("Tiger")),
        ("f5d6c4d3c3", Some("Tiger")),
        ("c4e3f4c5d6f3e6c3d3e2", Some("Rose")),
    ] {
        assert_eq!(name(moves), expected, "{moves}");
    }
}
