//! The distance between any two positions on three pegs, under any rule, in a few steps for each disc.

use std::{array, sync::LazyLock};

use crate::{
    hanoi::{Peg, Rule, Setup, Transfer},
    limits,
};

/// The moves that a tower takes, by rule, discs, its peg and its target.
static TOWERS: LazyLock<[Vec<[[u64; 3]; 3]>; 3]> = LazyLock::new(|| {
    Rule::ALL.map(|rule| {
        let mut towers = vec![[[0; 3]; 3]];
        for discs in 0..usize::from(*limits::HANOI_DISCS.end()) {
            let smaller = towers[discs];
            let moves = |from: usize, to: usize| {
                if from == to {
                    0
                } else if rule.allows(Transfer { from: Peg(from as u8), to: Peg(to as u8) }, 3) {
                    smaller[from][3 - from - to] + 1 + smaller[3 - from - to][to]
                } else {
                    smaller[from][to] + 1 + smaller[to][from] + 1 + smaller[from][to]
                }
            };
            towers.push(array::from_fn(|from| array::from_fn(|to| moves(from, to))));
        }
        towers
    })
});

fn tower(rule: Rule, discs: u8, from: Peg, to: Peg) -> u64 {
    TOWERS[rule as usize][usize::from(discs)][from.index()][to.index()]
}

/// The fewest moves that make a tower of the discs from 1 to `discs`.
fn gather(rule: Rule, discs: u8, peg_of: impl Fn(u8) -> Peg, mut target: Peg) -> u64 {
    let mut moves = 0;
    for disc in (1..=discs).rev() {
        let from = peg_of(disc);
        if from == target {
            continue;
        }
        // The smaller discs gather out of this one's way, and from then on move as a tower.
        if rule.allows(Transfer { from, to: target }, 3) {
            moves += 1 + tower(rule, disc - 1, from.spare(target), target);
            target = from.spare(target);
        } else {
            moves += 1 + tower(rule, disc - 1, target, from) + 1 + tower(rule, disc - 1, from, target);
        }
    }
    moves
}

/// A solution, as decided by the route of the largest misplaced disc.
#[derive(Clone, Copy)]
pub struct Route {
    pub length: u64,
    /// Where that disc goes first.
    pub first_stop: Peg,
}

impl Route {
    /// The disc moves once, or twice by way of the third peg. It gains nothing by coming back to a peg.
    pub fn shortest(Setup { start, goal, rule }: Setup) -> Self {
        let disc = start.largest_misplaced(goal);
        if disc == 0 {
            return Self { length: 0, first_stop: Peg::START };
        }
        let (from, to) = (start.peg_of(disc), goal.peg_of(disc));
        let spare = from.spare(to);
        let allows = |from, to| rule.allows(Transfer { from, to }, 3);
        let before = |peg| gather(rule, disc - 1, |disc| start.peg_of(disc), peg);
        // Taking a tower apart is gathering it backwards, and in a mirror backward moves obey the rule again.
        let mirror = |peg: Peg| Peg(2 - peg.0);
        let after = |peg| gather(rule, disc - 1, |disc| mirror(goal.peg_of(disc)), mirror(peg));

        let once = allows(from, to).then(|| Self { length: before(spare) + 1 + after(spare), first_stop: to });
        let twice = (allows(from, spare) && allows(spare, to)).then(|| Self {
            length: before(to) + 1 + tower(rule, disc - 1, to, from) + 1 + after(from),
            first_stop: spare,
        });
        once.into_iter().chain(twice).min_by_key(|route| route.length).expect("every rule joins all pegs")
    }
}
