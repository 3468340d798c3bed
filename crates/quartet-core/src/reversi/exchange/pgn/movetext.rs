//! The moves of a PGN game, with its comments and variations.

use super::starts_with_tag;
use crate::{
    message,
    reversi::exchange::{
        game::Game,
        notes::{Cursor, Notes},
        outcome::Outcome,
        sgf,
        token::{Kind, tokens},
    },
    text::{plain, split_line},
};

/// Plays the main line into `game`. Returns whether a result or `*` ended it, and the text after the game.
pub fn read<'a>(mut text: &'a str, game: &mut Game) -> (bool, &'a str) {
    // Each variation that is open, with how many moves come before its first.
    let (mut open, mut has_end_mark) = (Vec::<(Cursor, usize)>::new(), false);
    loop {
        let (depth, (line, fork)) = (open.len(), open.last().copied().unwrap_or((Notes::MAIN_LINE, 0)));
        // A comment that opens a variation goes with its first move.
        let commented = game.notes.length(line).max(if depth > 0 { fork + 1 } else { 0 });
        let next = text.trim_start();
        let breaks = text[..text.len() - next.len()].matches('\n').count();
        // Words may follow a game that is plainly over. More moves may not.
        let is_done = depth == 0 && (has_end_mark && breaks > 0 || breaks > 1 && game.is_over() && !is_ending(next));
        if next.is_empty() || is_done || starts_with_tag(next) || sgf::starts_game(next) {
            if depth > 0 {
                game.refuse(message!("exchange-unclosed", bracket = "("));
            }
            return (has_end_mark, text);
        }
        text = match next.as_bytes()[0] {
            b'{' => {
                let (comment, rest) = split_comment(&next[1..], game);
                game.notes.comment(line, commented, comment.trim());
                rest
            }
            b';' => {
                let comment = split_line(next).0;
                game.notes.comment(line, commented, comment[1..].strip_prefix(' ').unwrap_or(&comment[1..]).trim_end());
                &next[comment.len()..]
            }
            b'%' if breaks > 0 => &next[split_line(next).0.len()..],
            b'(' => {
                let fork = game.notes.length(line).saturating_sub(1);
                open.push((game.notes.branch(line, fork), fork));
                &next[1..]
            }
            b')' if open.pop().is_some() => &next[1..],
            _ => {
                let end = next.char_indices().skip(1).find(|&(_, c)| "\n{;()[".contains(c));
                let (stretch, rest) = next.split_at(end.map_or(next.len(), |(at, _)| at));
                let stretch = plain(stretch);
                if depth == 0 {
                    take(&stretch, game, &mut has_end_mark);
                }
                let squares = tokens(&stretch).flat_map(|token| token.plies()).filter_map(|ply| ply.square());
                squares.for_each(|square| game.notes.play(line, square));
                rest
            }
        };
    }
}

fn is_ending(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || "{(*".contains(c))
}

fn take(stretch: &str, game: &mut Game, has_end_mark: &mut bool) {
    for token in tokens(stretch) {
        if *has_end_mark {
            if token.squares() > 0 {
                game.refuse_move(token.text, message!("exchange-after-result"));
            }
        } else if token.kind == Kind::Score {
            Outcome::read(token.text).into_iter().for_each(|outcome| game.state_outcome(outcome, token.text));
            *has_end_mark = true;
        } else {
            game.take(token);
        }
    }
    *has_end_mark |= stretch.trim_end().ends_with('*');
}

/// A comment, and the text after it. One that is never closed ends at the next game's tags.
fn split_comment<'a>(text: &'a str, game: &mut Game) -> (&'a str, &'a str) {
    let mut stops = text.match_indices(['}', '\n']);
    match stops.find(|&(at, stop)| stop == "}" || starts_with_tag(&text[at + 1..])) {
        Some((at, "}")) => (&text[..at], &text[at + 1..]),
        stop => {
            game.refuse(message!("exchange-unclosed", bracket = "{"));
            ("", stop.map_or("", |(at, _)| &text[at..]))
        }
    }
}
