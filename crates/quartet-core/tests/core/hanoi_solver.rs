//! Hanoi's shortest solutions, against a plain search and the published counts.

use std::{cell::RefCell, sync::atomic::AtomicBool};

use quartet_core::{
    hanoi::{
        Position, Random, Rule, Setup, advice, fewest_moves,
        jobs::{FindWay, Solution},
        most_discs, solve,
    },
    job::{Job, JobContext, JobUpdate, run_json},
    rng::Rng,
};

use crate::hanoi_oracle::{distances, run_job, setup, variants};

/// The length of the solution and whether it is proved, after playing it through.
fn solved(setup: Setup) -> (u64, bool) {
    let solution = solve(setup, |_| {}).unwrap();
    let play = |(position, made): (Position, u64), next| (position.play(next, setup.rule).unwrap(), made + 1);
    assert_eq!(solution.moves.fold((setup.start, 0), play), (setup.goal, solution.length), "{setup:?}");
    (solution.length, solution.proved)
}

fn check_every_start(game: Setup) {
    let distances = distances(game);
    for (&start, &distance) in &distances {
        assert_eq!(solved(Setup { start, ..game }), (distance, true), "{start} in {game:?}");
        let Some(advice) = advice(game, start) else {
            assert!(start.peg_count() > 3);
            continue;
        };
        assert_eq!(advice.distance, distance);
        assert_eq!(advice.best.map(|best| distances[&start.play(best, game.rule).unwrap()]), distance.checked_sub(1));
    }
}

#[test]
fn three_pegs_agree_with_a_plain_search_between_all_positions() {
    for game in Rule::ALL.map(|rule| Setup::towers(4, 3, rule)) {
        distances(game).into_keys().for_each(|goal| check_every_start(Setup { goal, ..game }));
    }
}

#[test]
fn every_variant_agrees_with_a_plain_search_from_all_positions() {
    let mut rng = Rng::new(5);
    for (pegs, rule) in variants() {
        for towers in [1, 2, 9 - pegs].map(|discs| Setup::towers(discs, pegs, rule)) {
            check_every_start(towers);
            check_every_start(towers.randomised(Random::Goal, &mut rng));
        }
    }
}

#[test]
fn the_largest_disc_may_move_twice() {
    assert_eq!(solved(setup("2 1/3/", "3/2 1/", Rule::Free)), (5, true));
}

#[test]
fn towers_take_the_published_counts() {
    for discs in 1..=24 {
        assert_eq!(fewest_moves(Setup::tower(discs)), Some(2u64.pow(discs.into()) - 1));
        assert_eq!(fewest_moves(Setup::towers(discs, 3, Rule::Adjacent)), Some(3u64.pow(discs.into()) - 1));
    }
    for (pegs, rule, counts) in [
        (3, Rule::Cyclic, &[2, 7, 21, 59, 163][..]),
        (4, Rule::Free, &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81]),
        (5, Rule::Free, &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47]),
    ] {
        // Searches of nine and ten discs would be slow here.
        for (discs, &count) in (1..).zip(counts).filter(|(discs, _)| pegs < 5 || !(9..=10).contains(discs)) {
            let towers = Setup::towers(discs, pegs, rule);
            assert_eq!(solved(towers), (count, pegs < 5 || discs <= 10));
            assert_eq!(fewest_moves(towers), (pegs < 5).then_some(count));
        }
    }
}

#[test]
fn the_scheme_for_large_towers_is_as_short_as_its_recurrence_allows() {
    let mut fewer_pegs: Vec<u64> = (0..=24).map(|discs| (1 << discs) - 1).collect();
    for pegs in [4, 5] {
        let mut counts = vec![0];
        for discs in 1..=24 {
            counts.push((0..discs).map(|parked| 2 * counts[parked] + fewer_pegs[discs - parked]).min().unwrap());
        }
        for discs in 11..=24 {
            assert_eq!(solved(Setup::towers(discs, pegs, Rule::Free)), (counts[usize::from(discs)], pegs == 4));
        }
        fewer_pegs = counts;
    }
}

#[test]
fn a_large_tower_is_coached_along_its_scheme_and_refused_off_it() {
    let towers = Setup::towers(24, 5, Rule::Free);
    let whole = run_job(FindWay::new(towers, towers.start).unwrap());
    let later = whole.moves[..9].iter().fold(towers.start, |position, &next| position.play(next, Rule::Free).unwrap());
    let rest = Solution { distance: whole.distance - 9, proved: false, moves: whole.moves[9..].to_vec() };
    assert_eq!(run_job(FindWay::new(towers, later).unwrap()), rest);
    let misplaced = towers.randomised(Random::Start, &mut Rng::new(1)).start;
    assert_eq!(FindWay::new(towers, misplaced).unwrap_err().id, "hanoi-beyond-search");
}

#[test]
fn the_limit_counts_only_the_discs_that_have_to_move() {
    for (pegs, rule) in variants().filter(|&(pegs, rule)| pegs > 3 && rule != Rule::Free) {
        let too_large = Setup::towers(most_discs(pegs) + 1, pegs, rule);
        assert_eq!(solve(too_large, |_| {}).err().unwrap().id, "hanoi-beyond-search");
        let (small, large) = (Setup::towers(3, pegs, rule), Setup::towers(24, pegs, rule));
        let start = (1..=3).fold(large.goal, |position, disc| position.with_disc_on(disc, small.start.peg_of(disc)));
        assert_eq!(solved(Setup { start, ..large }), solved(small));
    }
}

#[test]
fn a_worker_reports_progress_and_a_cancelled_search_gives_nothing() {
    let game = Setup::towers(8, 4, Rule::Cyclic);
    let job = FindWay::new(game, game.start).unwrap();
    assert_eq!(job.run(JobContext { threads: 1, cancelled: &AtomicBool::new(true), report: &mut |_, _| {} }), None);
    let updates = RefCell::new(Vec::<JobUpdate<Option<Solution>>>::new());
    let send = |text: String| updates.borrow_mut().push(serde_json::from_str(&text).unwrap());
    run_json(FindWay::NAME, &serde_json::to_string(&job).unwrap(), &send).unwrap();
    let updates = updates.into_inner();
    assert!(updates.len() > 10 && updates.is_sorted_by_key(|update| update.progress));
    assert_eq!(updates.last().unwrap().output, Some(run_job(job)));
}
