//! Classic Blocks written a second way, from pictures of the pieces, to check the real systems against.

use quartet_core::rng::Rng;
use serde_json::json;

use crate::player::{record_text, replayed};

/// Each piece's four turns, as rows of its box from the top.
const SHAPES: [(char, [&str; 4]); 7] = [
    ('I', ["..../####", "..#./..#./..#./..#.", "..../..../####", ".#../.#../.#../.#.."]),
    ('J', ["#../###", ".##/.#./.#.", ".../###/..#", ".#./.#./##."]),
    ('L', ["..#/###", ".#./.#./.##", ".../###/#..", "##./.#./.#."]),
    ('O', [".##/.##"; 4]),
    ('S', [".##/##.", ".#./.##/..#", ".../.##/##.", "#../##./.#."]),
    ('T', [".#./###", ".#./.##/.#.", ".../###/.#.", ".#./##./.#."]),
    ('Z', ["##./.##", "..#/.##/.#.", ".../##./.##", ".#./##./#.."]),
];

/// A turn, and the box's left column and top row.
type Place = (usize, i32, i32);
const START: Place = (0, 3, 0);

fn cells(shape: usize, (turn, left, top): Place) -> impl Iterator<Item = (usize, usize)> {
    let rows = SHAPES[shape].1[turn % 4].split('/').zip(top..);
    rows.flat_map(move |(row, y)| row.match_indices('#').map(move |(x, _)| ((left + x as i32) as usize, y as usize)))
}

fn fits(well: &[[char; 10]], shape: usize, place: Place) -> bool {
    cells(shape, place).all(|(x, y)| well.get(y).and_then(|row| row.get(x)) == Some(&'.'))
}

/// Where taps take a new piece. A tap that collides does nothing.
fn steer(well: &[[char; 10]], shape: usize, taps: &[&str]) -> Place {
    taps.iter().fold(START, |(turn, left, top), &tap| {
        let next = match tap {
            "left" => (turn, left - 1, top),
            "right" => (turn, left + 1, top),
            "soft" => (turn, left, top + 1),
            _ => (turn + 1, left, top),
        };
        if fits(well, shape, next) { next } else { (turn, left, top) }
    })
}

#[test]
fn random_games_end_as_the_model_says() {
    let mut all_lines = 0;
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let mut well = vec![['.'; 10]; 21];
        let (mut queue, mut moves, mut pieces, mut lines) = (String::new(), String::new(), 0, 0);
        let over = loop {
            let shape = rng.below(7);
            queue.push(SHAPES[shape].0);
            if !fits(&well, shape, START) || pieces == 60 {
                break !fits(&well, shape, START);
            }
            // The deepest of a few random tries, so that rows do fill. Each ends on the stack within a second.
            let tries = (0..=seed).map(|_| {
                let side = ["left", "right"][rng.below(2)];
                let wander = (0..rng.below(12)).map(|_| [side, side, "cw", "soft"][rng.below(4)]);
                wander.chain(["soft"; 20]).collect::<Vec<_>>()
            });
            let depth = |taps: &Vec<&str>| cells(shape, steer(&well, shape, taps)).map(|(_, y)| y).sum::<usize>();
            let taps = tries.max_by_key(depth).unwrap();

            moves.extend(taps.iter().zip(1..).map(|(tap, n)| format!("{0}+{tap} {0}-{tap} ", pieces * 1000 + n * 7)));
            cells(shape, steer(&well, shape, &taps)).for_each(|(x, y)| well[y][x] = SHAPES[shape].0);
            well.retain(|row| row.contains(&'.'));
            lines += 21 - well.len();
            well.splice(..0, vec![['.'; 10]; 21 - well.len()]);
            pieces += 1;
        };
        let board: Vec<String> = well.iter().skip_while(|row| **row == ['.'; 10]).map(String::from_iter).collect();
        assert_eq!(
            replayed(&record_text("blocks", json!({"queue": queue}), &format!("{moves}{}end", pieces * 1000))),
            json!({"game": "blocks", "over": over, "board": board, "pieces": pieces, "lines": lines, "score": 0}),
        );
        all_lines += lines;
    }
    assert!(all_lines > 20, "only {all_lines} lines were cleared");
}
