use quartet_core::{
    record::{Notation, read_moves},
    reversi::{Ply, Position, Side, Square},
    rng::Rng,
};

/// A pass takes a ply, and a finished game is one leaf.
fn leaves(position: Position, depth: u32) -> u64 {
    if depth == 0 || position.is_over() {
        1
    } else if position.must_pass() {
        leaves(position.pass(), depth - 1)
    } else {
        position.legal_moves().squares().map(|square| leaves(position.play(square).unwrap(), depth - 1)).sum()
    }
}

#[test]
fn leaf_counts_match_the_published_ones_to_depth_9() {
    let counts: Vec<u64> = (1..=9).map(|depth| leaves(Position::START, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

/// What a disc would flip, by walking each of the eight lines.
fn flips_by_walking(position: Position, square: Square) -> Vec<Square> {
    let mover = position.to_move();
    let mut flips = Vec::new();
    for (across, down) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let ray = (1..).map_while(|steps| Square::at(square.column() + across * steps, square.row() + down * steps));
        let ray: Vec<Square> = ray.collect();
        let run = ray.iter().take_while(|&&next| position.disc(next) == Some(!mover)).count();
        if ray.get(run).is_some_and(|&end| position.disc(end) == Some(mover)) {
            flips.extend(&ray[..run]);
        }
    }
    flips
}

#[test]
fn random_games_flip_what_a_walk_along_the_lines_does() {
    let mut rng = Rng::new(1);
    for _ in 0..100 {
        let mut position = Position::START;
        while !position.is_over() {
            if position.must_pass() {
                position = position.pass();
            }
            let is_legal =
                |&square: &Square| position.disc(square).is_none() && !flips_by_walking(position, square).is_empty();
            let legal: Vec<Square> = Square::all().filter(is_legal).collect();
            assert_eq!(position.legal_moves().squares().collect::<Vec<_>>(), legal);

            let chosen = legal[rng.below(legal.len())];
            let (flips, after) = (flips_by_walking(position, chosen), position.play(chosen).unwrap());
            for square in Square::all() {
                let turned = square == chosen || flips.contains(&square);
                assert_eq!(after.disc(square), if turned { Some(position.to_move()) } else { position.disc(square) });
            }
            assert_eq!(after.to_string().parse(), Ok(after));
            position = after;
        }
    }
}

#[test]
fn empty_squares_go_to_the_winner_and_are_shared_in_a_draw() {
    for (discs, black, white) in [("XXX-O", 63, 1), ("X-OO", 1, 63), ("X--O", 32, 32)] {
        let position: Position = format!("{discs:-<64} X").parse().unwrap();
        assert_eq!((position.score(Side::Black), position.score(Side::White)), (black, white));
    }
}

#[test]
fn moves_read_as_people_type_them() {
    for text in ["f5d6c3", "F5 D6, C3\n", "ｆ５ｄ６ｃ３"] {
        assert_eq!(Ply::write_all(read_moves(text).unwrap()), "f5d6c3", "{text}");
    }
    for text in ["f9", "i1", "f55", "f", "é5"] {
        assert!(read_moves::<Ply>(text).is_err(), "{text}");
    }
}
