//! Splits plain text into moves, move numbers, scores, mistyped moves and other words.

use crate::{record::Notation, reversi::Ply, text::split_digits};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One move or several, with nothing between them.
    Moves,
    /// Mostly moves, such as `f5d6i9c3`.
    Garbled,
    /// Nearly a move, such as `i9`. It counts as one only beside others.
    Slip,
    Number {
        value: u32,
        dotted: bool,
    },
    Score,
    Word,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl<'a> Token<'a> {
    /// The moves that it starts with.
    pub fn plies(self) -> impl Iterator<Item = Ply> {
        let mut rest = if self.holds_moves() { self.text } else { "" };
        std::iter::from_fn(move || read_ply(&mut rest))
    }

    /// What is left after those moves.
    pub fn unread(self) -> &'a str {
        if self.holds_moves() { after_plies(self.text) } else { self.text }
    }

    pub fn holds_moves(self) -> bool {
        matches!(self.kind, Kind::Moves | Kind::Garbled)
    }

    pub fn is_number(self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }

    pub fn squares(self) -> usize {
        if self.holds_moves() { count_squares(self.text) } else { 0 }
    }

    /// Whether it is a piece's move or a capture, such as `nf3` or `exd5`.
    pub fn is_chess(self) -> bool {
        matches!(
            self.text.as_bytes(),
            [b'n' | b'q' | b'k', b'a'..=b'h', b'1'..=b'8']
                | [b'a'..=b'h' | b'n' | b'q' | b'k' | b'r', b'x', b'a'..=b'h', b'1'..=b'8']
        )
    }
}

/// The tokens of text that has been through [`plain`](crate::text::plain).
pub fn tokens(whole: &str) -> impl Iterator<Item = Token<'_>> {
    let mut text = whole;
    std::iter::from_fn(move || {
        loop {
            text = text.trim_start_matches(is_separator);
            let first = text.chars().next()?;
            let run = |within: fn(char) -> bool| text.find(|c| !within(c)).unwrap_or(text.len());
            let (length, kind) = match first {
                '-' => (run(|c| c == '-'), (run(|c| c == '-') == 2).then_some(Kind::Moves)),
                '$' if text[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                    (1 + split_digits(&text[1..]).0.len(), None)
                }
                '{' => (1, Some(Kind::Slip)),
                _ if !is_word_part(first) => (first.len_utf8(), Some(Kind::Word)),
                _ if lost_its_letter(whole, text) => (run(is_word_part), Some(Kind::Slip)),
                _ => match score_length(text) {
                    Some(length) => (length, Some(Kind::Score)),
                    None => (run(is_word_part), Some(classify(text.split_at(run(is_word_part))))),
                },
            };
            let (token, rest) = text.split_at(length);
            text = rest;
            if let Some(kind) = kind {
                return Some(Token { kind, text: token });
            }
        }
    })
}

/// Whether `rest` starts with the row of a square whose letter was typed as a sign, as in `f5d6-3`.
fn lost_its_letter(whole: &str, rest: &str) -> bool {
    let before = &whole.as_bytes()[..whole.len() - rest.len()];
    matches!(before, [.., b'a'..=b'h', b'1'..=b'8', sign] if sign.is_ascii_punctuation())
        && matches!(rest.as_bytes(), [b'1'..=b'8'] | [b'1'..=b'8', b'a'..=b'h' | b' ', ..])
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ".:/|()[]<>\"'`!?*=+_“”‘’«»「」。・→\u{1a}".contains(c)
}

/// Chinese and Japanese are written without spaces, so their letters end a word.
fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() && c < '\u{2e80}' || c == char::REPLACEMENT_CHARACTER
}

/// The move that `text` spells, if it holds nothing else.
pub fn whole_ply(mut text: &str) -> Option<Ply> {
    read_ply(&mut text).filter(|_| text.is_empty())
}

fn read_ply(text: &mut &str) -> Option<Ply> {
    let (ply, rest) = Ply::read(text).ok()?;
    *text = rest;
    Some(ply)
}

fn after_plies(mut text: &str) -> &str {
    while read_ply(&mut text).is_some() {}
    text
}

pub fn count_squares(text: &str) -> usize {
    text.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8'])).count()
}

fn score_length(text: &str) -> Option<usize> {
    if let Some(draw) = ["1/2-1/2", "1⁄2-1⁄2"].into_iter().find(|draw| text.starts_with(draw)) {
        return Some(draw.len());
    }
    let (black, rest) = split_digits(text);
    let (white, rest) = split_digits(rest.trim_start_matches(' ').strip_prefix('-')?.trim_start_matches(' '));
    let is_count = |digits: &str| (1..=2).contains(&digits.len());
    let goes_on = rest.starts_with(|c| is_word_part(c) || c == '-');
    (is_count(black) && is_count(white) && !goes_on).then_some(text.len() - rest.len())
}

fn classify((word, after): (&str, &str)) -> Kind {
    if let Ok(value) = word.parse() {
        return Kind::Number { value, dotted: after.starts_with(['.', ')', ':']) };
    }
    let unread = after_plies(word);
    if unread.is_empty() {
        return Kind::Moves;
    }
    let (length, squares) = (word.chars().count(), count_squares(word));
    let leading = count_squares(&word[..word.len() - unread.len()]);
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    if leading >= 2 || squares >= 2 && 4 * squares >= length || leading == 1 && digits == 2 && length == 4 {
        Kind::Garbled
    } else if leading == 1 || squares == 1 && length <= 4 || digits > 0 && length <= 3 {
        Kind::Slip
    } else {
        Kind::Word
    }
}
