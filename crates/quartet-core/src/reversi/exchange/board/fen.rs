//! A position as Edax writes it in the manner of chess: `8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1`.

use crate::{
    Message, message,
    reversi::Position,
    text::{is_quote, split_word},
};

/// A date or a fraction has fewer.
const FEWEST_SLASHES: usize = 3;

/// The first FEN in a line, and the rest of the line.
pub fn read(line: &str) -> Option<(Result<Position, Message>, &str)> {
    let mut rest = Some(line).filter(|line| line.contains('/'))?;
    let rows = loop {
        let (word, after) = next_word(rest)?;
        rest = after;
        // A label may be joined to it, as in `fen=8/8/…`.
        let word = word.rsplit([':', '=']).next().unwrap_or(word);
        if is_rows(word) {
            break word;
        }
    };
    let (side, mut rest) = next_word(rest).unwrap_or_default();
    // Chess's four other fields mean nothing here.
    for _ in 0..4 {
        match next_word(rest) {
            Some((word, after)) if word == "-" || word.parse::<u32>().is_ok() => rest = after,
            _ => break,
        }
    }
    Some((position(rows, side), rest))
}

fn next_word(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = split_word(text.trim_start());
    (!word.is_empty()).then(|| (word.trim_matches(|c| is_quote(c) || "'`()[],;".contains(c)), rest))
}

fn is_rows(word: &str) -> bool {
    word.matches('/').count() >= FEWEST_SLASHES
        && word.contains(['p', 'P', 'k'])
        && word.chars().all(|c| c.is_ascii_digit() || "/pPkKqQrRbBnN".contains(c))
}

/// Row 8 comes first. `p` is Black, `P` is White, and a digit counts empty squares.
fn position(rows: &str, side: &str) -> Result<Position, Message> {
    if rows.contains('k') && rows.contains('K') {
        return Err(message!("exchange-other-game", game = "chess"));
    }
    let marks: Option<Vec<String>> = rows.rsplit('/').take(9).map(row_marks).collect();
    match marks {
        Some(marks) if marks.len() == 8 && ["b", "w", "B", "W"].contains(&side) => (marks.concat() + side).parse(),
        _ => Err(message!("exchange-fen")),
    }
}

fn row_marks(row: &str) -> Option<String> {
    let mut marks = String::new();
    for c in row.chars().take(9) {
        match c {
            'p' => marks.push('X'),
            'P' => marks.push('O'),
            '1'..='8' => marks += &"-".repeat(c.to_digit(10)? as usize),
            _ => return None,
        }
    }
    (marks.len() == 8).then_some(marks)
}
