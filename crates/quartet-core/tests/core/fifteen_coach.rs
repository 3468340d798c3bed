use std::{
    collections::{HashMap, HashSet},
    sync::atomic::{AtomicBool, Ordering},
};

use quartet_core::{
    fifteen::{Arrangement, Board, Direction, Review, Setup, Standing, measures, teacher},
    job::{Job, JobContext},
    rng::Rng,
};

use crate::fifteen_solver::{distances, solved};

/// Random moves, and the boards before and after each.
fn wander(start: Board, count: usize, rng: &mut Rng) -> (Vec<Board>, Vec<Direction>) {
    let (mut boards, mut moves) = (vec![start], Vec::new());
    while moves.len() < count {
        let direction = Direction::ALL[rng.below(4)];
        if let Some(next) = boards[moves.len()].after(&[direction]) {
            boards.push(next);
            moves.push(direction);
        }
    }
    (boards, moves)
}

/// Checks that the answer and every report are consistent.
fn review(start: &Board, moves: &[Direction], cancel_at_once: bool) -> Vec<Standing> {
    let check = |standings: &[Standing]| {
        assert_eq!(standings.len(), moves.len() + 1);
        for (pair, &played) in standings.windows(2).zip(moves) {
            assert_eq!(pair[0].distance.abs_diff(pair[1].distance), 1);
            assert_eq!(pair[1].distance < pair[0].distance, pair[0].best == Some(played));
        }
    };
    let cancelled = AtomicBool::new(false);
    let report = &mut |standings: Vec<Standing>, _| {
        check(&standings);
        cancelled.store(cancel_at_once, Ordering::Relaxed);
    };
    let job = Review { start: start.clone(), moves: moves.into(), time_limit_ms: Some(u32::MAX) };
    let standings = job.run(JobContext { threads: 1, cancelled: &cancelled, report });
    check(&standings);
    standings
}

#[test]
fn reviews_agree_with_breadth_first_search() {
    let mut rng = Rng::new(1);
    for (width, height) in [(2, 2), (4, 2), (3, 3)] {
        let fewest: HashMap<Board, usize> = distances(width, height, usize::MAX).into_iter().collect();
        for finishes in [false, true, true] {
            let (mut boards, mut moves) = wander(Board::shuffled_oblong(width, height, &mut rng), 80, &mut rng);
            for direction in if finishes { teacher::solution(&boards[80]) } else { Vec::new() } {
                boards.push(boards[moves.len()].after(&[direction]).unwrap());
                moves.push(direction);
            }
            for (board, standing) in boards.iter().zip(review(&boards[0], &moves, false)) {
                assert!(standing.is_exact && standing.distance as usize == fewest[board], "{board}");
                let after_best = standing.best.map(|best| fewest[&board.after(&[best]).unwrap()]);
                assert_eq!(after_best, fewest[board].checked_sub(1), "{board}");
            }
        }
    }
}

#[test]
fn estimates_are_consistent_and_not_called_exact() {
    let mut rng = Rng::new(2);
    for (side, count, cancel_at_once) in [(10, 20_000, true), (5, 3, false), (5, 0, false)] {
        let (boards, moves) = wander(Board::shuffled(side, &mut rng), count, &mut rng);
        let mut earlier = HashMap::new();
        for (board, standing) in boards.iter().zip(review(&boards[0], &moves, cancel_at_once)) {
            assert!(!standing.is_exact && standing.distance as usize >= measures::manhattan_distance(board));
            assert_eq!(*earlier.entry(board).or_insert(standing.distance), standing.distance);
        }
    }
}

#[test]
fn following_the_teacher_move_by_move_ends_the_puzzle() {
    let mut rng = Rng::new(3);
    let mut boards: Vec<Board> = distances(3, 2, usize::MAX).into_iter().map(|(board, _)| board).collect();
    for (width, height) in (2..=7).flat_map(|width| (2..=7).map(move |height| (width, height))) {
        boards.extend((0..200 / (width * height)).map(|_| Board::shuffled_oblong(width, height, &mut rng)));
    }
    boards.extend(
        [(10, 10), (16, 2), (2, 16), (16, 5)].map(|(width, height)| Board::shuffled_oblong(width, height, &mut rng)),
    );
    for mut board in boards {
        let mut seen = HashSet::new();
        while let Some(step) = teacher::next_step(&board) {
            let done = board.after(&step.moves).unwrap();
            assert!(step.kind.targets().iter().all(|target| done.place(target.tile) == target.place), "{board}");
            assert!(seen.insert(board.clone()), "{board} came again");
            board = board.after(&step.moves[..1]).unwrap();
        }
        assert!(board.is_solved());
    }
}

#[test]
fn the_teacher_names_its_steps() {
    for (board, heading) in [
        ("8 7 6/5 4 3/2 1 0", "fifteen-teach-home"),
        ("1 5 4/2 3 6/8 7 0", "fifteen-teach-park"),
        ("1 4 2/3 5 6/7 8 0", "fifteen-teach-line-up"),
        ("1 0 2/4 5 3/7 8 6", "fifteen-teach-turn-in"),
        ("1 2 3/4 0 5/7 8 6", "fifteen-teach-last-square"),
    ] {
        assert_eq!(teacher::next_step(&board.parse().expect(board)).unwrap().kind.heading().id, heading, "{board}");
    }
}

#[test]
fn oblong_shuffles_reach_every_unsolved_board() {
    let starts: HashSet<Board> = (0..5000).map(|seed| Setup::shuffled_oblong(3, 2, seed).start).collect();
    assert_eq!(starts, distances(3, 2, usize::MAX).into_iter().skip(1).map(|(board, _)| board).collect());
}

#[test]
fn one_swap_spoils_a_board_and_a_second_mends_it() {
    let mut arrangement = Arrangement::from(&solved(3, 2));
    arrangement.swap(1, 2);
    assert_eq!(arrangement.check(), Err(quartet_core::fifteen::InvalidBoard::Unsolvable(arrangement.clone())));
    arrangement.swap(4, 5);
    assert_eq!(arrangement.check().unwrap().to_string(), "2 1 3/5 4 0");
}

#[test]
fn speed_solvers_get_their_figures() {
    let rows = ["1 2/3 4/5 0", "1 2/3 4/0 5", "1 2/3 0/5 4", "1 0/3 2/5 4"];
    assert_eq!(rows.map(|board| measures::finished_rows(&board.parse().unwrap())), [3, 2, 1, 0]);
    assert_eq!(measures::average_of_last(5, &[1, 900, 10, 20, 33, 5]), Some(21));
    assert_eq!(measures::average_of_last(12, &[1; 11]), None);
}
