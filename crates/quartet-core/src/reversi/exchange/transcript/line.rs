//! One line of a transcript: its moves, and the words around them.

use crate::reversi::{
    Ply, Position,
    exchange::token::{Kind, Token},
    turn::Turn,
};

/// Keeps the memory that one line takes small.
pub const LINE_WORDS: usize = 10_000;

pub struct Line<'a> {
    pub before: &'a [Token<'a>],
    /// An unbroken run of moves and their numbers. It may be empty.
    pub run: &'a [Token<'a>],
    pub after: &'a [Token<'a>],
}

impl<'a> Line<'a> {
    pub fn new(tokens: &'a [Token<'a>]) -> Self {
        let squares_from = |from: usize| (from..tokens.len()).find(|&at| tokens[at].squares() > 0);
        let is_run = |token: &Token| token.holds_moves() || token.is_number();
        let end_of = |from: usize| from + tokens[from..].iter().take_while(|token| is_run(token)).count();
        let Some(mut start) = squares_from(0) else {
            let is_pass = tokens.iter().all(is_run) && tokens.iter().any(|token| token.text.starts_with('p'));
            return if is_pass { Self { before: &[], run: tokens, after: &[] } } else { Self::words(tokens) };
        };
        // A lone square ahead of the moves, as in "room B2", is a word unless the game could begin with it.
        while let Some(next) = squares_from(end_of(start))
            && count(&tokens[start..end_of(start)]) == 1
            && count(&tokens[next..end_of(next)]) > 1
            && (!opens(tokens[start].plies().next()) || tokens[next].squares() > 1)
        {
            start = next;
        }
        let mut end = end_of(start);
        let has_words_after = end < tokens.len();
        let is_padding = |token: &Token| token.is_number() || token.text == "--" && has_words_after;
        end -= tokens[start..end].iter().rev().take_while(|token| is_padding(token)).count();
        if tokens[..start].iter().all(is_run) {
            start = 0;
        } else if tokens[start - 1].is_number() {
            start -= 1;
        }
        Self { before: &tokens[..start], run: &tokens[start..end], after: &tokens[end..] }
    }

    fn words(tokens: &'a [Token<'a>]) -> Self {
        Self { before: &[], run: &[], after: tokens }
    }

    /// The run's moves up to its first typo, and no more than a game can have.
    pub fn plies(&self) -> Vec<Ply> {
        let sound = self.run.iter().position(|token| token.kind == Kind::Garbled).map_or(self.run.len(), |at| at + 1);
        self.run[..sound].iter().flat_map(|token| token.plies()).take(128).collect()
    }

    pub fn count_words(&self) -> usize {
        self.before.iter().chain(self.after).filter(|token| matches!(token.kind, Kind::Word | Kind::Slip)).count()
    }

    /// Whether its moves are written apart, so that a short word beside them may be meant as one.
    pub fn is_spaced(&self) -> bool {
        self.run.iter().all(|token| token.squares() <= 1)
    }

    /// Whether this is a transcript, rather than a sentence that names a square or two.
    pub fn is_transcript(&self) -> bool {
        let opens = opens(self.plies().first().copied());
        match count(self.run) {
            0 => false,
            _ if self.count_words() == 0 => true,
            1 => {
                opens
                    && (self.before.is_empty() && (self.count_words() == 1 || count(self.after) > 0)
                        || self.run[0].is_number()
                        || self.is_labelled())
            }
            2 | 3 => opens || self.before.iter().all(|token| token.kind == Kind::Slip) || self.is_labelled(),
            _ => true,
        }
    }

    fn is_labelled(&self) -> bool {
        self.before.last().is_some_and(|word| ["moves", "transcript"].contains(&word.text))
    }
}

/// How many squares some tokens name.
pub fn count(tokens: &[Token]) -> usize {
    tokens.iter().map(|token| token.squares()).sum()
}

fn opens(first: Option<Ply>) -> bool {
    first.is_some_and(|ply| Turn::new(Position::START).play(ply).is_ok())
}
