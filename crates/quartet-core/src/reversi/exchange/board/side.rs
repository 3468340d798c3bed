//! Finds the side to move near a board: `X`, `White to move`, `Turn: black`.

use super::{rows::is_frame, simplify};
use crate::{
    reversi::exchange::token::tokens,
    text::{split_line, split_word},
};

const FILLERS: [&str; 8] = ["to", "move", "moves", "play", "plays", "turn", "side", "next"];

/// The mark of the side that a line starts by naming, and the rest of the line.
pub fn split_side(line: &str) -> Option<(&'static str, &str)> {
    let (mut side, mut rest) = (None, line);
    loop {
        let (word, after) = split_word(rest.trim_start());
        let word = word.trim_matches(['(', ')', ':', '.']).trim_end_matches("'s").trim_end_matches("’s");
        match word {
            "x" | "*" | "b" | "black" if side.is_none() => side = Some("x"),
            "o" | "w" | "white" if side.is_none() => side = Some("o"),
            _ if FILLERS.contains(&word) => {}
            _ => return side.map(|side| (side, rest)),
        }
        rest = after;
    }
}

/// The side to move from the board's last line, the line below or the line above, and what follows it.
pub fn side_around<'a>(tail: &str, rest: &'a str, line_above: &str) -> (Option<&'static str>, String, &'a str) {
    if let Some((side, tail)) = split_side(tail) {
        return (Some(side), tail.to_owned(), rest);
    }
    if tail.trim().is_empty() {
        let mut below = rest;
        // A frame, the columns' letters and a blank line may come first.
        for _ in 0..4 {
            let (line, after) = split_line(below);
            let line = simplify(line);
            if let Some((side, tail)) = split_side(&line).filter(|(_, tail)| is_nothing_or_moves(tail)) {
                return (Some(side), tail.to_owned(), after);
            }
            if !line.trim().is_empty() && !is_frame(&line) {
                break;
            }
            below = after;
        }
    }
    let side = split_side(&simplify(line_above)).filter(|(_, tail)| tail.trim().is_empty()).map(|(side, _)| side);
    (side, tail.to_owned(), rest)
}

/// "Black 2, White 2" counts the discs, and says nothing of the turn.
fn is_nothing_or_moves(tail: &str) -> bool {
    tail.trim().is_empty() || tokens(tail).find(|token| !token.is_number()).is_some_and(|token| token.holds_moves())
}
