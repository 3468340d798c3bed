//! Hanoi's review, lessons and triangle.

use std::collections::HashSet;

use quartet_core::{
    hanoi::{
        Aim, Position, Random, Rule, Setup, Transfer, Why, advice,
        jobs::{FindWay, ReviewGame},
        lesson, place_on_triangle,
    },
    record::read_moves,
    rng::Rng,
};

use crate::hanoi_oracle::{distances, run_job, setup, variants};

fn legal_moves(position: Position, rule: Rule) -> Vec<(Transfer, Position)> {
    let pairs = position.pegs().flat_map(|from| position.pegs().map(move |to| Transfer { from, to }));
    let played = pairs.filter_map(|next| Some((next, position.play(next, rule).ok()?)));
    played.filter(|&(_, after)| after != position).collect()
}

#[test]
fn a_review_agrees_with_a_plain_search() {
    let mut rng = Rng::new(2);
    for (pegs, rule) in variants() {
        let game = Setup::towers(4, pegs, rule).randomised(Random::Both, &mut rng);
        let (mut positions, mut moves) = (vec![game.start], Vec::new());
        for made in 0..300 {
            let legal = legal_moves(positions[made], rule);
            let (next, after) = legal[rng.below(legal.len())];
            moves.push(next);
            positions.push(after);
        }
        let (review, distances) = (run_job(ReviewGame::new(game, moves).unwrap()), distances(game));
        assert_eq!(review.distances, positions.iter().map(|position| distances[position]).collect::<Vec<_>>());
        for (position, best) in positions.iter().zip(review.best) {
            let after = best.map(|best| distances[&position.play(best, rule).unwrap()]);
            assert_eq!(after, distances[position].checked_sub(1));
        }
    }
}

#[test]
fn a_review_counts_losses_and_refuses_illegal_moves() {
    let job = |text| ReviewGame::new(Setup::tower(2), read_moves::<Transfer>(text).unwrap());
    let review = run_job(job("1-3 1-1 3-2 2-1").unwrap());
    assert_eq!(
        (review.distances.len(), [0, 1, 2].map(|index| 1 + review.distances[index + 1] - review.distances[index])),
        (4, [1, 0, 2])
    );
    assert_eq!(job("1-3 1-3").unwrap_err().id, "move-refused");
}

#[test]
fn a_lesson_shows_the_recursion() {
    let aims = |start, goal, rule| {
        let game = setup(start, goal, rule);
        let aims = lesson(game, game.start, &[]).into_iter();
        aims.map(|aim| (aim.message().id, aim.discs, aim.peg.unwrap().number())).collect::<Vec<_>>()
    };
    assert_eq!(
        aims("4 3//5 2 1", "//5 4 3 2 1", Rule::Free),
        [("hanoi-aim-tower", 1..=5, 3), ("hanoi-aim-clear-to", 1..=3, 2), ("hanoi-aim-move", 3..=3, 2)]
    );
    assert_eq!(aims("2//1", "//2 1", Rule::Adjacent), [("hanoi-aim-tower", 1..=2, 3), ("hanoi-aim-pass", 2..=2, 2)]);
    assert_eq!(aims("//1", "//1", Rule::Free), []);
}

#[test]
fn every_aim_comes_true_and_the_last_is_the_hint() {
    let mut rng = Rng::new(3);
    for ((pegs, rule), ends) in variants().flat_map(|variant| [Random::Start, Random::Both].map(|ends| (variant, ends)))
    {
        let game = Setup::towers(5, pegs, rule).randomised(ends, &mut rng);
        let solution = run_job(FindWay::new(game, game.start).unwrap()).moves;
        let mut positions = vec![game.start];
        for &next in &solution {
            positions.push(positions.last().unwrap().play(next, rule).unwrap());
        }
        for (made, next) in solution.iter().enumerate() {
            let aims = lesson(game, positions[made], &solution[made..]);
            let (disc, last) = (positions[made].top(next.from).unwrap(), aims.last().unwrap());
            assert_eq!((&last.discs, last.peg), (&(disc..=disc), Some(next.to)));
            assert!(advice(game, positions[made]).is_none_or(|advice| advice.best == Some(*next)));
            for Aim { discs, peg, why } in aims {
                let Why::Clear(larger) = why else { continue };
                let turn =
                    (made..).find(|&turn| positions[turn].top(solution[turn].from).unwrap() > *discs.end()).unwrap();
                assert_eq!((solution[turn], positions[turn].top(larger.from)), (larger, Some(discs.end() + 1)));
                assert!(peg.is_none_or(|peg| discs.clone().all(|disc| positions[turn].peg_of(disc) == peg)));
            }
        }
    }
}

#[test]
fn moves_join_neighbours_on_the_triangle() {
    let corners = ["2 1//", "/2 1/", "//2 1", "///1"].map(|text| place_on_triangle(text.parse().unwrap()));
    assert_eq!(corners, [Some([0.0, 0.0]), Some([0.5, 1.0]), Some([1.0, 0.0]), None]);
    let point = |position| place_on_triangle(position).unwrap();
    let on_grid = |position| [(point(position)[0] * 62.0).round() as i32, (point(position)[1] * 31.0).round() as i32];
    let mut taken = HashSet::new();
    for position in distances(Setup::tower(5)).into_keys() {
        let [x, y] = on_grid(position);
        assert!(taken.insert([x, y]));
        for [next_x, next_y] in legal_moves(position, Rule::Free).into_iter().map(|(_, after)| on_grid(after)) {
            assert!(matches!([x.abs_diff(next_x), y.abs_diff(next_y)], [2, 0] | [1, 1]), "{position}");
        }
    }
}
