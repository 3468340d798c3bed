//! Finds the moves in a line, among numbering, times, labels and boards.

use std::ops::Range;

use super::caption::Caption;
use crate::{
    Message,
    fifteen::{Move, Slide},
    limits, message,
    record::{read_moves, refuse_move},
    text::split_digits,
};

const ARROWS: [(char, char); 4] = [('↑', 'U'), ('↓', 'D'), ('←', 'L'), ('→', 'R')];
/// What parts the columns of a table, or a label from its value.
const COLUMN_MARKS: [char; 6] = ['\t', ';', '|', '"', ':', '='];

/// Moves that are written together.
pub struct Sequence<'a> {
    /// The text since the line's start or the sequence before.
    pub before: &'a str,
    pub text: &'a str,
}

/// Neighbouring words that may be moves.
#[derive(Default)]
struct Candidate {
    span: Range<usize>,
    words: usize,
    moves: usize,
    /// Words such as `F2` or `R'`. A few are typing errors, and many are another puzzle's moves.
    slips: usize,
    /// Whether each move has a column, as in `"U", "L"`.
    is_in_columns: bool,
}

/// The sequences of a line. A very short one counts only where `expects_moves` says so of the text before it.
pub fn find<'a>(line: &'a str, expects_moves: impl Fn(&str) -> bool) -> Result<Vec<Sequence<'a>>, Message> {
    let (mut sequences, mut taken, mut seen) = (Vec::new(), 0, 0);
    for Candidate { span, moves, slips, .. } in candidates(line) {
        let (before, text, after) = (&line[seen..span.start], &line[span.clone()], line[span.end..].trim_start());
        seen = span.end;
        // `D2` alone is a Reversi square, and `dull` is a word.
        let is_only_down = !text.contains(|c| is_direction(c) && !matches!(c, 'd' | 'D'));
        let is_lower_case = text.contains(char::is_lowercase);
        let is_long = !is_only_down && moves >= if is_lower_case { 8 } else { 4 };
        let ends_line = || after.starts_with(['(', '[', '#']) || !after.contains(char::is_alphanumeric);
        let is_alone = || span.start == before.len() && !before.contains(char::is_alphanumeric);
        let is_named =
            || !is_only_down && (Caption::read(before).purpose.is_some() || is_alone() && moves > 1 && !is_lower_case);
        if moves > 2 * slips && (is_long || ends_line() && (is_named() || expects_moves(before))) {
            if sequences.len() == limits::FIFTEEN_GAMES_IN_LINE {
                return Err(message!("fifteen-too-many", limit = limits::FIFTEEN_GAMES_IN_LINE));
            }
            sequences.push(Sequence { before: &line[taken..span.start], text });
            taken = span.end;
        }
    }
    Ok(sequences)
}

/// The slides that a sequence's text spells.
pub fn read_slides(text: &str) -> Result<Vec<Slide>, Message> {
    // Before letters, an arrow leads from a board to its solution.
    let text = text.strip_prefix('→').filter(|rest| rest.contains(char::is_alphabetic)).unwrap_or(text);
    let is_quoted = has_quoted_moves(text);
    let spell = |c: char| match ARROWS.iter().find(|(arrow, _)| *arrow == c) {
        Some(&(_, letter)) => letter,
        None if c.is_alphanumeric() || c == '\'' && !is_quoted => c,
        None => ' ',
    };
    let (mut slides, mut made) = (Vec::new(), 0);
    for next in read_moves::<Move>(&text.chars().map(spell).collect::<String>())? {
        // In `R 2` the number may be a count or a tile.
        let Move::Slide(slide) = next else { return Err(refuse_move(made, next, message!("fifteen-loose-count"))) };
        made += usize::from(slide.tiles);
        slides.push(slide);
    }
    Ok(slides)
}

fn candidates(line: &str) -> impl Iterator<Item = Candidate> {
    let mut words = word_spans(line).peekable();
    std::iter::from_fn(move || {
        let mut found = Candidate::default();
        // One stray word does not end the moves. It stays among them, and is refused when they are read.
        let mut strays = 0;
        while let Some(span) = words.peek().cloned() {
            let word = &line[span.clone()];
            let is_label = found.words == 0 && line[span.end..].trim_start().starts_with([':', '=']);
            let moves = if is_label { 0 } else { count_moves(word) };
            let is_typo = moves == 0 && !is_label && is_typo(word);
            if found.words > 0 {
                let gap = &line[found.span.end..span.start];
                let is_new_column = gap.contains(COLUMN_MARKS);
                let is_next_in_list = strays == 0 && moves == 1 && (found.is_in_columns || found.moves == 1);
                if is_new_column && !is_next_in_list
                    || strays > 0 && (moves == 0 || Caption::read(gap).purpose.is_some())
                {
                    break;
                }
                found.is_in_columns |= is_new_column;
            }
            words.next();
            if moves > 0 || is_typo {
                found.span = if found.words == 0 { span } else { found.span.start..span.end };
                (found.words, found.moves) = (found.words + 1, found.moves + moves);
                found.slips += usize::from(is_typo);
                strays = 0;
            } else if found.words > 0 {
                strays += 1;
            }
        }
        (found.words > 0).then_some(found)
    })
}

fn word_spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    let is_quoted = has_quoted_moves(line);
    // Japanese is written without spaces, so its letters end a word.
    let is_word_part =
        move |c: char| c.is_alphanumeric() && c < '\u{2e80}' || is_direction(c) || c == '\'' && !is_quoted;
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(is_word_part)?;
        end = line[start..].find(|c| !is_word_part(c)).map_or(line.len(), |length| start + length);
        Some(start..end)
    })
}

/// Tells the quotes in `'U', 'L'` from a cube's `U' L'`.
fn has_quoted_moves(text: &str) -> bool {
    text.split('\'').skip(1).any(|after| after.starts_with(is_direction))
}

fn is_direction(c: char) -> bool {
    "UDLRudlr←↑→↓".contains(c)
}

/// How many moves a word holds. A long word with a few wrong characters counts, so that it is refused and not skipped.
fn count_moves(word: &str) -> usize {
    let moves = word.matches(is_direction).count();
    let wrong = word.matches(|c: char| !is_direction(c) && !c.is_ascii_digit()).count();
    let has_counts = word.split(is_direction).all(|count| count.len() <= 2);
    let is_sound = wrong == 0 && word.starts_with(is_direction) && has_counts;
    if is_sound || moves >= 6 * wrong.max(1) { moves } else { 0 }
}

fn is_typo(word: &str) -> bool {
    let Some(rest) = word.strip_prefix(|c: char| c.is_ascii_alphabetic()) else { return false };
    // These are words, units or the blank.
    let is_ordinary = rest.is_empty() && word.starts_with(|c: char| c.is_lowercase() || "AIX".contains(c));
    !is_ordinary && matches!(split_digits(rest).1, "" | "'")
}
