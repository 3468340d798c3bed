//! Where every disc is. Discs are named by size, 1 being the smallest.

use serde::{Deserialize, Serialize};

use super::{IllegalMove, Peg, Rule, Transfer};
use crate::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// For each peg, bit `n` is set when disc `n` is on it.
    piles: [u32; Peg::MOST],
    peg_count: u8,
}

impl Position {
    /// The classic start, on three pegs.
    pub fn tower(discs: u8) -> Self {
        Self::tower_on(Peg::START, discs, 3)
    }

    pub fn tower_on(peg: Peg, discs: u8, pegs: u8) -> Self {
        let mut piles = [0; Peg::MOST];
        piles[peg.index()] = (2 << discs) - 2;
        Self { piles, peg_count: pegs }
    }

    /// Every position is as likely as any other.
    pub fn random(discs: u8, pegs: u8, rng: &mut Rng) -> Self {
        let place = |position: Self, disc| position.with_disc_on(disc, Peg(rng.below(pegs.into()) as u8));
        (1..=discs).fold(Self::tower_on(Peg::START, discs, pegs), place)
    }

    /// Slips a disc into its place by size on `peg`, whatever lies on it or there.
    pub fn with_disc_on(mut self, disc: u8, peg: Peg) -> Self {
        self.piles = self.piles.map(|pile| pile & !(1 << disc));
        self.piles[peg.index()] |= 1 << disc;
        self
    }

    pub fn discs(self) -> u8 {
        self.piles.iter().map(|pile| pile.count_ones() as u8).sum()
    }

    pub fn peg_count(self) -> u8 {
        self.peg_count
    }

    pub fn pegs(self) -> impl Iterator<Item = Peg> + Clone {
        (0..self.peg_count).map(Peg)
    }

    /// The peg that players call `number`, if this board has it.
    pub fn peg(self, number: u8) -> Result<Peg, IllegalMove> {
        let peg = Peg::numbered(number).filter(|_| number <= self.peg_count);
        peg.ok_or(IllegalMove::NoSuchPeg { peg: number, pegs: self.peg_count })
    }

    /// A peg's discs from the bottom up.
    pub fn pile(self, peg: Peg) -> impl Iterator<Item = u8> {
        (1..=self.discs()).rev().filter(move |disc| self.piles[peg.index()] >> disc & 1 == 1)
    }

    pub fn top(self, peg: Peg) -> Option<u8> {
        let discs = self.piles[peg.index()];
        (discs != 0).then(|| discs.trailing_zeros() as u8)
    }

    pub fn peg_of(self, disc: u8) -> Peg {
        // A sum, because a search of the pegs would branch unpredictably in the solver's loops.
        Peg((0..).zip(self.piles).map(|(peg, pile)| peg * (pile >> disc & 1)).sum::<u32>() as u8)
    }

    /// A disc's peg, and how many discs are under it.
    pub fn seat(self, disc: u8) -> (Peg, u8) {
        let peg = self.peg_of(disc);
        (peg, (self.piles[peg.index()] >> disc).count_ones() as u8 - 1)
    }

    /// The peg that holds every disc, if one does.
    pub fn tower_peg(self) -> Option<Peg> {
        self.peg_of_smallest(self.discs())
    }

    /// The peg that holds all of the discs from 1 to `discs`, if one does.
    pub(super) fn peg_of_smallest(self, discs: u8) -> Option<Peg> {
        let smallest = (2 << discs) - 2;
        self.pegs().find(|peg| self.piles[peg.index()] & smallest == smallest)
    }

    /// The largest disc that is not where `goal` has it, or 0. No shortest solution moves a larger one: without those
    /// moves it would be just as legal, under every rule.
    pub(super) fn largest_misplaced(self, goal: Self) -> u8 {
        self.piles.iter().zip(goal.piles).fold(1, |misplaced, (pile, wanted)| misplaced | pile ^ wanted).ilog2() as u8
    }

    /// The top disc of a peg, or why none can be taken.
    pub fn take(self, peg: Peg) -> Result<u8, IllegalMove> {
        self.top(self.peg(peg.number())?).ok_or(IllegalMove::EmptyPeg { peg: peg.number() })
    }

    pub fn play(self, transfer: Transfer, rule: Rule) -> Result<Self, IllegalMove> {
        let to = self.peg(transfer.to.number())?;
        let disc = self.take(transfer.from)?;
        rule.check(transfer, self.peg_count)?;
        self.put(disc, to)
    }

    /// Puts a disc on top of a pile.
    pub(super) fn put(self, disc: u8, peg: Peg) -> Result<Self, IllegalMove> {
        match self.top(peg) {
            Some(under) if under < disc => Err(IllegalMove::TooLarge { disc, under }),
            _ => Ok(self.with_disc_on(disc, peg)),
        }
    }

    /// This position, and the one after each move, as far as the moves are legal under the free rule.
    pub(super) fn along(self, moves: &[Transfer]) -> impl Iterator<Item = Self> + Clone {
        let later = moves.iter().scan(self, |position, &transfer| {
            *position = position.play(transfer, Rule::Free).ok()?;
            Some(*position)
        });
        [self].into_iter().chain(later)
    }
}
