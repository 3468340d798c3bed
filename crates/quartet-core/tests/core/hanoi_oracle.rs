//! A plain breadth-first search with rules of its own, and what else the Hanoi tests share.

use std::{
    collections::{HashMap, VecDeque},
    sync::atomic::AtomicBool,
};

use quartet_core::{
    hanoi::{Peg, Position, Rule, Setup},
    job::{Job, JobContext},
};

/// Every position's distance from the goal.
pub fn distances(Setup { goal, rule, .. }: Setup) -> HashMap<Position, u64> {
    let piles: Vec<Vec<u8>> = goal.pegs().map(|peg| goal.pile(peg).collect()).collect();
    let pegs = piles.len();
    let mut found = HashMap::from([(piles.clone(), 0)]);
    let mut queue = VecDeque::from([piles]);
    while let Some(piles) = queue.pop_front() {
        for (from, to) in (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to))) {
            let allowed = match rule {
                Rule::Free => from != to,
                Rule::Cyclic => to == (from + 1) % pegs,
                Rule::Adjacent => from + 1 == to || to + 1 == from,
            };
            let mut earlier = piles.clone();
            let Some(disc) = earlier[to].pop().filter(|_| allowed) else { continue };
            earlier[from].push(disc);
            if earlier[from].is_sorted_by(|under, over| under > over) && !found.contains_key(&earlier) {
                found.insert(earlier.clone(), found[&piles] + 1);
                queue.push_back(earlier);
            }
        }
    }
    assert_eq!(found.len(), pegs.pow(goal.discs().into()));
    let spell = |pile: &Vec<u8>| pile.iter().map(|disc| format!("{disc} ")).collect::<String>();
    let position = |piles: Vec<_>| piles.iter().map(spell).collect::<Vec<_>>().join("/").parse().unwrap();
    found.into_iter().map(|(piles, distance)| (position(piles), distance)).collect()
}

pub fn variants() -> impl Iterator<Item = (u8, Rule)> {
    Peg::COUNTS.flat_map(|pegs| Rule::ALL.map(|rule| (pegs, rule)))
}

pub fn setup(start: &str, goal: &str, rule: Rule) -> Setup {
    Setup::new(start.parse().unwrap(), goal.parse().unwrap(), rule).unwrap()
}

pub fn run_job<T>(job: impl Job<Output = Option<T>>) -> T {
    job.run(JobContext { threads: 1, cancelled: &AtomicBool::new(false), report: &mut |_, _| {} }).unwrap()
}
