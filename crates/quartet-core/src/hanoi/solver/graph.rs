//! The positions of the smallest discs as numbers, and the moves between them.
//!
//! A position's number has a digit for each disc, which is its peg. Disc 1 is the lowest digit.

use std::{array, ops::Range};

use crate::hanoi::{Peg, Position, Setup, Transfer};

/// For each peg, the place value of its top disc, or `u32::MAX` if it is empty.
type Tops = [u32; Peg::MOST];

pub struct Graph {
    pub discs: u8,
    pegs: u32,
    transfers: Vec<Transfer>,
    /// The tops for each half of the digits. Two short lists stay in the processor's cache.
    low: Vec<Tops>,
    high: Vec<Tops>,
}

impl Graph {
    pub fn new(Setup { goal, rule, .. }: Setup, discs: u8) -> Self {
        let pairs = goal.pegs().flat_map(|from| goal.pegs().map(move |to| Transfer { from, to }));
        let transfers = pairs.filter(|&transfer| rule.allows(transfer, goal.peg_count())).collect();
        let (pegs, digits) = (u32::from(goal.peg_count()), u32::from(discs));
        Self { discs, pegs, transfers, low: list_tops(pegs, 0..digits / 2), high: list_tops(pegs, digits / 2..digits) }
    }

    pub fn size(&self) -> usize {
        self.low.len() * self.high.len()
    }

    pub fn number(&self, position: Position) -> usize {
        (1..=self.discs).rev().fold(0, |number, disc| number * self.pegs as usize + position.peg_of(disc).index())
    }

    /// Each legal move, and the position that it leads to.
    pub fn after(&self, number: usize) -> impl Iterator<Item = (Transfer, usize)> {
        let tops = self.tops(number);
        self.transfers.iter().filter_map(move |&next| Some((next, shift(number, &tops, next.from, next.to)?)))
    }

    /// The positions from which one move leads here.
    pub fn before(&self, number: usize) -> impl Iterator<Item = usize> {
        let tops = self.tops(number);
        self.transfers.iter().filter_map(move |last| shift(number, &tops, last.to, last.from))
    }

    fn tops(&self, number: usize) -> Tops {
        let (number, split) = (number as u32, self.low.len() as u32);
        let (low, high) = (&self.low[(number % split) as usize], &self.high[(number / split) as usize]);
        array::from_fn(|peg| low[peg].min(high[peg]))
    }
}

fn shift(number: usize, tops: &Tops, from: Peg, to: Peg) -> Option<usize> {
    let value = tops[from.index()];
    (value < tops[to.index()]).then(|| number + value as usize * to.index() - value as usize * from.index())
}

fn list_tops(pegs: u32, digits: Range<u32>) -> Vec<Tops> {
    let tops = |half: u32| {
        let mut tops = [u32::MAX; Peg::MOST];
        for digit in digits.clone().rev() {
            tops[(half / pegs.pow(digit - digits.start) % pegs) as usize] = pegs.pow(digit);
        }
        tops
    };
    (0..pegs.pow(digits.end - digits.start)).map(tops).collect()
}
