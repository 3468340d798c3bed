//! What holds for a game or a position of Hanoi.

use quartet_core::{
    hanoi::{Peg, Position, Rule, Setup, Transfer},
    limits,
};

pub fn check_position(bytes: &[u8]) {
    if let Ok(position) = String::from_utf8_lossy(bytes).parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
        assert!(limits::HANOI_DISCS.contains(&position.discs()) && Peg::COUNTS.contains(&position.peg_count()));
        let mut discs = piles(position).concat();
        discs.sort_unstable();
        assert!(discs.into_iter().eq(1..=position.discs()), "{position:?}");
    }
}

/// Plays the moves on plain lists too, up to the first that is illegal.
pub fn check_game((setup, moves): (Setup, Vec<Transfer>)) {
    let mut position = setup.start;
    for transfer in moves {
        let played = position.play(transfer, setup.rule).ok();
        assert_eq!(played.map(piles), play(piles(position), transfer, setup.rule), "{position} {transfer}");
        let Some(next) = played else { return };
        position = next;
    }
}

fn piles(position: Position) -> Vec<Vec<u8>> {
    position.pegs().map(|peg| position.pile(peg).collect()).collect()
}

fn play(mut piles: Vec<Vec<u8>>, transfer: Transfer, rule: Rule) -> Option<Vec<Vec<u8>>> {
    let (from, to) = (transfer.from.index(), transfer.to.index());
    let is_allowed = match rule {
        Rule::Free => true,
        Rule::Cyclic => to == from || to == (from + 1) % piles.len(),
        Rule::Adjacent => from.abs_diff(to) <= 1,
    };
    let disc = piles.get_mut(from)?.pop()?;
    piles.get_mut(to)?.push(disc);
    (is_allowed && piles[to].iter().rev().is_sorted()).then_some(piles)
}
