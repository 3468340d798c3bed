//! A board as the Generic Game Server prints it: `[8 … *]`, or a diagram among lines about the game.

use crate::{
    Message,
    reversi::{Position, exchange::rules::check_size},
    text::{split_digits, split_line},
};

/// The marks of a 4×4 board, the server's smallest.
const FEWEST_MARKS: usize = 16;

/// Reads the board's size, its marks and the side to move: the value of GGF's `BO`.
pub fn read_sized(text: &str) -> Result<Position, Message> {
    let (size, marks) = split_digits(text.trim_start());
    check_size(size)?;
    marks.parse()
}

/// The board whose square bracket opens on the first line of `text`, and the text after the bracket that closes it.
pub fn read_bracketed(text: &str) -> Option<(Result<Position, Message>, &str)> {
    split_line(text).0.match_indices('[').find_map(|(at, _)| {
        let inside = &text[at + 1..];
        let (size, after_size) = split_digits(inside.trim_start());
        let end = after_size.find(|c: char| !c.is_whitespace() && !"-.*XxOo".contains(c))?;
        let (marks, rest) = (&after_size[..end], after_size[end..].strip_prefix(']')?);
        // A progress bar looks much the same, but has no size and no white disc.
        let fewest = if size.is_empty() { 64 } else { FEWEST_MARKS };
        let is_board = marks.split_whitespace().map(str::len).sum::<usize>() >= fewest
            && (!size.is_empty() || marks.contains(['O', 'o']));
        is_board.then(|| (read_sized(&inside[..inside.len() - rest.len() - 1]), rest))
    })
}

/// The moves that the server lists below a game's first diagram, and the text after them.
pub fn listed_moves(mut text: &str) -> (String, &str) {
    let mut moves = String::new();
    for expected in 1.. {
        let (line, rest) = split_line(text);
        let Some((_, spelled)) = read_move_line(line).filter(|&(number, _)| number == expected) else { break };
        moves.extend([" ", spelled]);
        text = rest;
    }
    (moves, text)
}

/// Whether `text` starts with a line that the server prints above a diagram. A move there is already on the board.
pub fn starts_with_status(text: &str) -> bool {
    let (line, rest) = split_line(text);
    line.starts_with("/os: ")
        || is_player_line(line)
        || read_move_line(line).is_some() && is_player_line(split_line(rest).0)
}

/// The number and the move in `|  2: E2/0.50/0.30`.
fn read_move_line(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = split_digits(line.trim_start().strip_prefix('|')?.trim_start());
    let spelled = rest.strip_prefix(':')?.split('/').next()?.trim();
    Some((number.parse().ok()?, spelled)).filter(|_| spelled.chars().all(|c| c.is_ascii_alphanumeric()))
}

/// A name, a rating, a colour and a clock: `|ann (1720.0 *) 04:59//02:00`.
fn is_player_line(line: &str) -> bool {
    line.trim_start().starts_with('|') && (line.contains(" *) ") || line.contains(" O) "))
}
