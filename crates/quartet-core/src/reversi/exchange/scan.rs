//! Finds each game in a text, whatever its format and whatever words stand around it.

use super::{game::Game, ggf, pgn, transcript};
use crate::{
    message,
    record::{Entry, Unit},
    text::{is_invisible, split_line, with_plain_breaks},
};

/// Words are slow to search for moves, and the window reads a game at a time within its frames.
pub const LONGEST_GAP_KIB: usize = 128;

pub struct Scanner {
    text: String,
    offset: usize,
    line: usize,
}

impl Scanner {
    pub fn new(text: &str) -> Self {
        // Files that were joined keep their byte order marks.
        Self { text: with_plain_breaks(text).replace('\u{feff}', ""), offset: 0, line: 1 }
    }
}

impl Iterator for Scanner {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let text = &self.text[self.offset..];
        let (mut ahead, mut line_above) = (text, "");
        let (start, game, rest) = loop {
            let start = ahead.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
            if start.is_empty() {
                self.offset = self.text.len();
                return None;
            }
            let (game, rest) = if pgn::starts_with_tag(start) {
                let (game, rest) = pgn::read(start);
                (Some(game), rest)
            } else if let Some(start) = ggf_in_line(start) {
                let (game, rest) = ggf::read(start);
                (Some(game), rest)
            } else if text.len() - split_line(start).1.len() > LONGEST_GAP_KIB << 10 {
                break (start, Game::starting(Err(message!("exchange-no-game-near", limit = LONGEST_GAP_KIB))), "");
            } else {
                transcript::read(start, line_above)
            };
            match game {
                Some(game) => break (start, game, rest),
                None => (ahead, line_above) = (rest, split_line(start).0),
            }
        };
        let lines_before = |part: &str| text[..text.len() - part.len()].matches('\n').count();
        let line = self.line + lines_before(start);
        self.line += lines_before(rest);
        self.offset = self.text.len() - rest.len();
        let progress = self.offset as f32 / self.text.len() as f32;
        Some(Entry {
            line,
            unit: Unit::Line,
            is_foreign: true,
            warnings: Vec::new(),
            progress,
            record: game.into_record(),
        })
    }
}

/// The text from the first GGF game on its first line. Servers write a count before it.
fn ggf_in_line(text: &str) -> Option<&str> {
    let brackets = text.match_indices(['(', '\n']).take_while(|&(_, found)| found == "(");
    brackets.map(|(at, _)| &text[at..]).find(|rest| ggf::starts_game(rest))
}

/// Whether a PGN or GGF game starts on the first line of `text`.
pub fn starts_tagged_game(text: &str) -> bool {
    pgn::starts_with_tag(text) || ggf_in_line(text).is_some()
}

/// Whether a PGN or GGF game starts anywhere in `text`.
pub fn has_tags(text: &str) -> bool {
    text.lines().any(|line| starts_tagged_game(line.trim_start()))
}
