//! Mends wrapped lines, and takes comments and a table's other columns out of them.

use crate::{
    reversi::exchange::{
        outcome::Outcome,
        token::{Token, count_squares, tokens},
    },
    text::split_line,
};

/// Splits off a line, together with the next where a wrap fell inside a square's name or a comment.
pub fn split_unwrapped(text: &str) -> (String, &str) {
    let (first, mut rest) = split_line(text);
    let mut line = first.to_owned();
    if line.rfind('{') > line.rfind('}')
        && let Some(end) = rest.find(['{', '}']).filter(|&end| rest[end..].starts_with('}'))
    {
        let (tail, after) = split_line(&rest[end..]);
        (line, rest) = (line + tail, after);
    }
    while matches!(line.trim_end().as_bytes(), [.., b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H'])
        && matches!(rest.as_bytes(), [b'1'..=b'8'] | [b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H' | b'\n', ..])
    {
        let (tail, after) = split_line(rest);
        line.truncate(line.trim_end().len());
        (line, rest) = (line + tail, after);
    }
    (line, rest)
}

/// A plain line without its comments, and without the columns of a table that hold neither moves nor a score.
pub fn without_asides(line: &str) -> String {
    let line = without_comments(line);
    let is_moves = |cell: &str| tokens(cell).map(Token::squares).sum::<usize>() >= 2;
    if !line.contains('\t') || !line.split('\t').any(|cell| count_squares(cell) > 2) {
        return line;
    }
    let is_score = |cell: &&str| matches!(Outcome::read(cell), Some(Outcome::Discs(b, w)) if b + w == 64);
    // After the first column of moves, one that is a single square may be the next move.
    let cells = line.split('\t').skip_while(|cell| !is_moves(cell));
    let moves = cells.filter(|cell| is_moves(cell) || count_squares(cell) == 1 && cell.trim().len() == 2);
    moves.chain(line.split('\t').find(is_score)).collect::<Vec<_>>().join(" ")
}

fn without_comments(mut rest: &str) -> String {
    let mut kept = String::new();
    while let Some(open) = rest.find(['{', '(']) {
        let (before, aside) = rest.split_at(open);
        kept += before;
        let is_brace = aside.starts_with('{');
        let follows_move =
            matches!(before.trim_end_matches([' ', '!', '?']).as_bytes(), [.., b'a'..=b'h', b'1'..=b'8']);
        let length = match (is_brace || follows_move).then(|| aside.find(if is_brace { '}' } else { ')' })) {
            Some(Some(close)) if is_brace || Outcome::read(&aside[1..close]).is_none() => close + 1,
            Some(None) => return kept + if is_brace { " {" } else { aside },
            _ => 1,
        };
        kept.push(' ');
        rest = &aside[length..];
    }
    kept + rest
}
