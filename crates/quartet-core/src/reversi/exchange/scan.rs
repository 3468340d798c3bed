//! Finds each game in a text, whatever its format and whatever words stand around it.

use super::{game::Game, ggf, pgn, quest, sgf, transcript};
use crate::{
    message,
    record::{Entry, Unit},
    text::{is_invisible, split_line, with_plain_breaks},
};

/// Searching prose for moves is slow, and the app reads a game at a time within a frame.
pub const LONGEST_GAP_KIB: usize = 128;

pub struct Scanner {
    text: String,
    offset: usize,
    line: usize,
    /// Otherwise braces hold comments, not JSON.
    has_quest_games: bool,
}

impl Scanner {
    pub fn new(text: &str) -> Self {
        // Files that were joined keep their byte order marks.
        let text = with_plain_breaks(text).replace('\u{feff}', "");
        Self { has_quest_games: quest::holds_games(&text), text, offset: 0, line: 1 }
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
            } else if let Some(start) = bracketed_game_in_line(start, self.has_quest_games) {
                let (game, rest) = read_bracketed_game(start);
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
        Some(game.into_entry(line, Unit::Line, progress))
    }
}

/// The text from the first GGF, SGF or JSON game on its first line. A count or a list's bracket may come before it.
fn bracketed_game_in_line(text: &str, takes_json: bool) -> Option<&str> {
    let brackets = text.match_indices(['(', '{', '\n']).take_while(|&(_, found)| found != "\n");
    brackets.map(|(at, _)| &text[at..]).find(|rest| sgf::starts_game(rest) || takes_json && quest::starts_game(rest))
}

fn read_bracketed_game(text: &str) -> (Game, &str) {
    if text.starts_with('{') {
        quest::read(text)
    } else if ggf::is_sgf(text) {
        sgf::read(text)
    } else {
        ggf::read(text)
    }
}

/// Whether a PGN, GGF or SGF game starts on the first line of `text`.
fn starts_tagged_game(text: &str) -> bool {
    pgn::starts_with_tag(text) || bracketed_game_in_line(text, false).is_some()
}

/// Whether the first line of `text` starts a game that is no transcript.
pub fn starts_other_format(text: &str) -> bool {
    starts_tagged_game(text) || quest::starts_game(text.strip_prefix('[').unwrap_or(text).trim_start())
}

/// Whether a PGN, GGF or SGF game starts anywhere in `text`.
pub fn has_tags(text: &str) -> bool {
    // An SGF game's opening bracket may have a line to itself, so each line is read with the text after it.
    let mut starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    starts.any(|at| starts_tagged_game(text[at..].trim_start_matches(|c: char| c.is_whitespace() && c != '\n')))
}
