use std::collections::{HashMap, HashSet};

use quartet_core::{
    fifteen::{Board, Direction, Move, Slide},
    record::{Notation, read_moves},
    rng::Rng,
};

/// Every board that can be reached from `start`, and the most moves that one takes.
fn reachable(start: &str) -> (HashSet<Board>, usize) {
    let mut frontier = vec![start.parse::<Board>().unwrap()];
    let mut seen: HashSet<Board> = frontier.iter().cloned().collect();
    for depth in 0.. {
        let neighbours = frontier.iter().flat_map(|board| {
            Direction::ALL.into_iter().filter_map(|direction| {
                let mut next = board.clone();
                next.slide(Slide { direction, tiles: 1 }).ok().map(|()| next)
            })
        });
        frontier = neighbours.filter(|board| seen.insert(board.clone())).collect();
        if frontier.is_empty() {
            return (seen, depth);
        }
    }
    unreachable!()
}

#[test]
fn three_by_three_has_the_published_number_of_boards_and_depth() {
    let (boards, depth) = reachable("1 2 3/4 5 6/7 8 0");
    assert_eq!((boards.len(), depth), (181_440, 31));
}

#[test]
fn exactly_the_reachable_boards_are_accepted() {
    let mut rng = Rng::new(2);
    for (width, solved) in [(2, "1 2/3 4/5 0"), (3, "1 2 3/4 5 0"), (4, "1 2 3 4/5 6 7 0")] {
        let reachable: HashSet<String> = reachable(solved).0.iter().map(Board::to_string).collect();
        let mut tiles: Vec<&str> = solved.split([' ', '/']).collect();
        for _ in 0..500 {
            rng.shuffle(&mut tiles);
            let text = tiles.chunks(width).map(|row| row.join(" ")).collect::<Vec<_>>().join("/");
            assert_eq!(text.parse::<Board>().is_ok(), reachable.contains(&text), "{text}");
        }
    }
}

#[test]
fn descending_starts_can_be_solved() {
    assert_eq!(Board::descending(3).to_string(), "8 7 6/5 4 3/2 1 0");
    assert_eq!(Board::descending(4).to_string(), "15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0");
    for side in 3..=9 {
        assert_eq!(Board::descending(side).to_string().parse(), Ok(Board::descending(side)));
    }
}

#[test]
fn shuffles_are_uniform_over_the_unsolved_boards() {
    let mut rng = Rng::new(3);
    let mut counts = HashMap::new();
    for _ in 0..11_000 {
        *counts.entry(Board::shuffled(2, &mut rng)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 11);
    // Four standard deviations either side of 1,000.
    assert!(counts.iter().all(|(board, count)| !board.is_solved() && (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn bad_boards_are_refused_with_their_cause() {
    for (text, cause) in [
        ("1 2 3/4 5 6/8 7 0", "fifteen-unsolvable"),
        ("1 2 3/4 5 5/7 8 0", "fifteen-tile-twice"),
        ("1 2 3/4 5/7 8 0", "fifteen-row-length"),
        ("1 2/3 9", "fifteen-no-such-tile"),
        ("", "fifteen-board-size"),
        (&"1 2/".repeat(17), "fifteen-board-size"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().id, cause, "{text}");
    }
}

#[test]
fn moves_are_directions_runs_or_numbers() {
    assert_eq!(Move::write_all(read_moves("r2 D,l1U").unwrap()), "R2DLU");
    assert_eq!(read_moves("3 14\n1"), Ok(vec![Move::Tile(3), Move::Tile(14), Move::Tile(1)]));
    for text in ["R0", "R99999999999", "X", "-1"] {
        assert!(read_moves::<Move>(text).is_err(), "{text}");
    }
}
