//! The games on offer, and the way from one to another.

use quartet_core::{
    Message,
    hanoi::{Random, Rule, Setup, most_discs},
    message,
    rng::Rng,
};

use crate::session::rules::Choice;

pub const PEGS: [(Choice, u8); 3] = [(Choice::Named("3"), 3), (Choice::Named("4"), 4), (Choice::Named("5"), 5)];
pub const TOWER_START: Choice = Choice::Named("tower-start");
pub const RANDOM_START: Choice = Choice::Named("random-start");
pub const TOWER_GOAL: Choice = Choice::Named("tower-goal");
pub const RANDOM_GOAL: Choice = Choice::Named("random-goal");

/// What a set-up is an example of. A start or a goal that is not the usual tower counts as random.
#[derive(Clone, Copy, PartialEq)]
pub struct Variant {
    pub discs: u8,
    pub pegs: u8,
    pub rule: Rule,
    pub has_random_start: bool,
    pub has_random_goal: bool,
}

impl Variant {
    pub fn of(Setup { start, goal, rule }: Setup) -> Self {
        let (discs, pegs) = (start.discs(), start.peg_count());
        let usual = Setup::towers(discs, pegs, rule);
        Self { discs, pegs, rule, has_random_start: start != usual.start, has_random_goal: goal != usual.goal }
    }

    /// Its category of results.
    pub fn key(self) -> String {
        let ends = if self.has_random_start || self.has_random_goal { "random" } else { "tower" };
        format!("{}-{}-{}-{ends}", self.discs, self.pegs, self.rule.name())
    }

    pub fn name_of(key: &str) -> Message {
        let mut parts = key.split('-');
        let [discs, pegs, rule, ends] = [(); 4].map(|()| parts.next().unwrap_or_default());
        let number = |digits: &str| digits.parse::<u8>().unwrap_or(0);
        message!("hanoi-category", discs = number(discs), pegs = number(pegs), rule = rule, ends = ends)
    }

    pub fn most_discs(self) -> u8 {
        most_discs(self.pegs)
    }

    fn setup(self, seed: u64) -> Setup {
        let towers = Setup::towers(self.discs, self.pegs, self.rule);
        let ends = match (self.has_random_start, self.has_random_goal) {
            (false, false) => return towers,
            (true, false) => Random::Start,
            (false, true) => Random::Goal,
            (true, true) => Random::Both,
        };
        let mut rng = Rng::new(seed);
        let mut draws = std::iter::repeat_with(|| towers.randomised(ends, &mut rng));
        draws.find(|&setup| Self::of(setup) == self).expect("the draws never end")
    }
}

pub fn next_setup(current: Setup, choice: Choice, seed: u64) -> Option<Setup> {
    let mut next = Variant::of(current);
    match choice {
        Choice::Restart => return Some(current),
        Choice::Again if current.is_tower() => return Some(current),
        Choice::Classic => return Some(Setup::tower(Setup::CLASSIC_DISCS)),
        Choice::Again => {}
        Choice::Larger if next.discs < next.most_discs() => next.discs += 1,
        Choice::Smaller if next.discs > 1 => next.discs -= 1,
        Choice::Larger | Choice::Smaller => return None,
        TOWER_START | RANDOM_START => next.has_random_start = choice == RANDOM_START,
        TOWER_GOAL | RANDOM_GOAL => next.has_random_goal = choice == RANDOM_GOAL,
        Choice::Named(name) => match PEGS.into_iter().find(|pegs| pegs.0 == choice) {
            Some((_, pegs)) => next.pegs = pegs,
            None => next.rule = name.parse().ok()?,
        },
    }
    // A record may have brought a size that is not on offer.
    Some(Variant { discs: next.discs.min(next.most_discs()), ..next }.setup(seed))
}
