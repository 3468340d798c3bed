//! Where every disc is. Discs are named by size, 1 being the smallest.

use std::{fmt, str::FromStr};

use super::{Peg, Transfer};
use crate::{Message, limits, message, message::excerpt, text::plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// For each peg, bit `n` is set when disc `n` is on it.
    pegs: [u32; 3],
}

impl Position {
    pub fn tower(discs: u8) -> Self {
        let mut pegs = [0; 3];
        pegs[Peg::START.index()] = (2 << discs) - 2;
        Self { pegs }
    }

    pub fn discs(self) -> u8 {
        self.pegs.iter().map(|peg| peg.count_ones() as u8).sum()
    }

    /// A peg's discs from the bottom up.
    pub fn pile(self, peg: Peg) -> impl Iterator<Item = u8> {
        (1..=self.discs()).rev().filter(move |disc| self.pegs[peg.index()] >> disc & 1 == 1)
    }

    pub fn top(self, peg: Peg) -> Option<u8> {
        let discs = self.pegs[peg.index()];
        (discs != 0).then(|| discs.trailing_zeros() as u8)
    }

    /// A disc's peg, and how many discs are under it.
    pub fn seat(self, disc: u8) -> (Peg, u8) {
        let holds = |peg: &Peg| self.pegs[peg.index()] >> disc & 1 == 1;
        let peg = Peg::ALL.into_iter().find(holds).expect("every disc is on a peg");
        (peg, (self.pegs[peg.index()] >> disc).count_ones() as u8 - 1)
    }

    /// The disc that a peg gives.
    pub fn take(self, peg: Peg) -> Result<u8, Message> {
        self.top(peg).ok_or_else(|| message!("hanoi-empty-peg", peg = peg.number()))
    }

    pub fn play(mut self, Transfer { from, to }: Transfer) -> Result<Self, Message> {
        let disc = self.take(from)?;
        if let Some(under) = self.top(to).filter(|&under| under < disc) {
            return Err(message!("hanoi-too-large", disc = disc, under = under));
        }
        self.pegs[from.index()] ^= 1 << disc;
        self.pegs[to.index()] ^= 1 << disc;
        Ok(self)
    }

    pub fn is_solved(self) -> bool {
        self.pegs[Peg::GOAL.index()].count_ones() == u32::from(self.discs())
    }

    /// The fewest moves that gather every disc on the goal peg.
    pub fn fewest_moves(self) -> u64 {
        let mut target = Peg::GOAL;
        let mut moves = 0;
        for disc in (1..=self.discs()).rev() {
            let (peg, _) = self.seat(disc);
            if peg != target {
                // The smaller discs gather on the spare peg, this one moves, and they follow as a tower.
                moves += 1 << (disc - 1);
                target = peg.spare(target);
            }
        }
        moves
    }
}

impl FromStr for Position {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = plain(text);
        let count = text.split('/').count();
        if count != Peg::ALL.len() {
            return Err(message!("hanoi-peg-count", count = count));
        }
        let mut position = Self { pegs: [0; 3] };
        let mut seen = 0u32;
        for (peg, pile) in Peg::ALL.into_iter().zip(text.split('/')) {
            for word in pile.split_whitespace() {
                let disc = word.parse().ok().filter(|disc| limits::HANOI_DISCS.contains(disc));
                let disc: u8 = disc.ok_or_else(|| {
                    message!("hanoi-not-a-disc", disc = excerpt(word), most = *limits::HANOI_DISCS.end())
                })?;
                if seen >> disc & 1 == 1 {
                    return Err(message!("hanoi-disc-twice", disc = disc));
                }
                if let Some(under) = position.top(peg).filter(|&under| under < disc) {
                    return Err(message!("hanoi-too-large", disc = disc, under = under));
                }
                seen |= 1 << disc;
                position.pegs[peg.index()] |= 1 << disc;
            }
        }
        match (1..=position.discs().max(1)).find(|disc| seen >> disc & 1 == 0) {
            Some(disc) => Err(message!("hanoi-disc-missing", disc = disc)),
            None => Ok(position),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pile = |peg| self.pile(peg).map(|disc| disc.to_string()).collect::<Vec<_>>().join(" ");
        f.write_str(&Peg::ALL.map(pile).join("/"))
    }
}
