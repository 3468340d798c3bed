//! A position as text: pegs between slashes, each from the bottom up.

use std::{fmt, str::FromStr};

use super::{Peg, Position};
use crate::{Message, limits, message, message::excerpt, text::plain};

impl FromStr for Position {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = plain(text).replace(['|', '\\'], "/").replace(['[', ']', '(', ')', '"', '“', '”'], " ");
        // With nine discs or fewer, people leave out the spaces: `321//`.
        read(&text, str::split_whitespace).or_else(|refusal| read(&text, characters).map_err(|_| refusal))
    }
}

fn characters(pile: &str) -> impl Iterator<Item = &str> {
    pile.matches(|c: char| !c.is_whitespace())
}

fn read<'a, W: Iterator<Item = &'a str>>(text: &'a str, words: fn(&'a str) -> W) -> Result<Position, Message> {
    let count = text.split('/').count();
    let pegs = u8::try_from(count).ok().filter(|pegs| Peg::COUNTS.contains(pegs));
    let pegs = pegs.ok_or_else(|| message!("hanoi-peg-count", count = count))?;
    let mut position = Position::tower_on(Peg::START, 0, pegs);
    let mut seen = 0u32;
    let piles = position.pegs().zip(text.split('/'));
    for (peg, pile) in piles.filter(|(_, pile)| !matches!(pile.trim(), "-" | "_" | ".")) {
        for word in words(pile) {
            let disc = word.parse().ok().filter(|disc| limits::HANOI_DISCS.contains(disc));
            let disc: u8 = disc
                .ok_or_else(|| message!("hanoi-not-a-disc", disc = excerpt(word), most = *limits::HANOI_DISCS.end()))?;
            if seen >> disc & 1 == 1 {
                return Err(message!("hanoi-disc-twice", disc = disc));
            }
            seen |= 1 << disc;
            position = position.put(disc, peg)?;
        }
    }
    match (1..=position.discs().max(1)).find(|disc| seen >> disc & 1 == 0) {
        Some(disc) => Err(message!("hanoi-disc-missing", disc = disc)),
        None => Ok(position),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pile = |peg| self.pile(peg).map(|disc| disc.to_string()).collect::<Vec<_>>().join(" ");
        f.write_str(&self.pegs().map(pile).collect::<Vec<_>>().join("/"))
    }
}
