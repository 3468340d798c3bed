//! Gathers one game from the lines of a transcript.

use super::{
    continuation::{Continuation, continuation},
    line::{LINE_WORDS, Line, count},
    tidy::{split_unwrapped, without_asides},
};
use crate::{
    message,
    reversi::{
        Ply,
        exchange::{
            board,
            game::Game,
            outcome::Outcome,
            scan::{LONGEST_GAP_KIB, starts_other_format},
            token::{Kind, Token, tokens},
        },
    },
    text::{plain, split_line},
};

pub struct Reader {
    pub game: Game,
    /// How many lines have held moves.
    pub lines: usize,
    /// The first word since the last move. More moves after it would mean that it was skipped.
    interruption: Option<(Kind, String)>,
    /// Whether a blank line or a line of words has come since the last move.
    pub apart: bool,
    /// Whether a score has ended the game.
    closed: bool,
}

impl Reader {
    pub fn new(game: Game) -> Self {
        Self { game, lines: 0, interruption: None, apart: false, closed: false }
    }

    /// Takes the lines that belong to this game, and returns the text after the last of them.
    pub fn take_following<'a>(&mut self, mut rest: &'a str) -> &'a str {
        let (mut ahead, length) = (rest, rest.len());
        while !self.closed && !ahead.is_empty() {
            let next = ahead.trim_start();
            self.apart |= ahead[..ahead.len() - next.len()].contains('\n');
            let is_far = length - split_line(next).1.len() > LONGEST_GAP_KIB << 10;
            if is_far || starts_other_format(next) || board::starts_with_status(next) || board::read(next, "").is_some()
            {
                break;
            }
            let (text, after) = split_unwrapped(next);
            let text = without_asides(&plain(&text));
            let words: Vec<Token> = tokens(&text).take(LINE_WORDS).collect();
            let line = Line::new(&words);
            ahead = after;
            match continuation(self, &line) {
                _ if words.len() == LINE_WORDS => break,
                Continuation::NewGame => break,
                Continuation::Words => {
                    self.interrupt(&words);
                    self.apart = true;
                    continue;
                }
                Continuation::Score(score) => self.close(score),
                Continuation::Typo(token) => self.game.refuse_token(token),
                Continuation::Unclear => {
                    self.game.refuse(message!("exchange-unclear-wrap", moves = self.game.moves_made()))
                }
                Continuation::MoreMoves => self.take(&line),
            }
            rest = ahead;
        }
        rest
    }

    pub fn take(&mut self, line: &Line) {
        if self.lines > 0 {
            self.interrupt(line.before);
            if let Some((kind, text)) = self.interruption.take() {
                self.game.refuse_token(Token { kind, text: &text });
            }
        } else if let Some(&slip) = line.before.last().filter(|word| word.kind == Kind::Slip && line.is_spaced()) {
            self.game.refuse_token(slip);
        }
        line.run.iter().for_each(|&token| self.game.take(token));
        (self.lines, self.interruption, self.apart) = (self.lines + 1, None, false);
        if let Some(typo) = typo_after(&self.game, line) {
            self.game.refuse_token(typo);
        }
        match line.after {
            [score, ..] if score.kind == Kind::Score => self.close(*score),
            [number] if number.is_number() && line.run[0].is_number() && !self.game.is_over() && line.is_spaced() => {
                self.game.take(*number);
            }
            after => self.interrupt(after),
        }
    }

    fn interrupt(&mut self, tokens: &[Token]) {
        if self.interruption.is_none() {
            let word = tokens.iter().find(|token| !token.is_number() && !token.holds_moves());
            self.interruption = word.map(|word| (word.kind, word.text.to_owned()));
        }
    }

    fn close(&mut self, score: Token) {
        if let Some(outcome) = Outcome::read(score.text) {
            self.game.state_outcome(outcome, score.text);
        }
        // A game that goes on after a score must not be cut there.
        self.closed = self.game.is_over();
        self.interruption = Some((Kind::Word, score.text.to_owned()));
    }
}

/// The word after a line's moves at which the game would be cut short, if it were taken for a remark.
fn typo_after<'a>(game: &Game, line: &Line<'a>) -> Option<Token<'a>> {
    let is_numbering = |token: &&Token| match token.kind {
        Kind::Number { value, dotted } => dotted || game.is_next_number(value),
        _ => token.text == "--",
    };
    let word = *line.after.iter().find(|token| !is_numbering(token))?;
    let is_short = |token: &Token| token.text.len() <= 2 && token.text.starts_with(char::is_alphanumeric);
    let is_cut = match line.after.iter().position(|token| token.squares() > 0) {
        _ if count(line.after) > 2 => true,
        _ if game.is_over() => false,
        _ if word.kind == Kind::Slip || line.after.iter().take(2).any(|token| token.kind == Kind::Slip) => true,
        None => line.is_spaced() && line.after.iter().all(is_short),
        Some(gap) => {
            let later: Vec<Ply> = line.after[gap].plies().take(1).collect();
            gap == 1 || line.after[..gap].iter().all(is_short) || game.turn()?.reach(&later) == 1
        }
    };
    is_cut.then_some(word)
}
