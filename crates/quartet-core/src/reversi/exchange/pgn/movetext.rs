//! The moves of a PGN game, less comments, variations and annotations.

use super::starts_with_tag;
use crate::{
    message,
    reversi::exchange::{
        game::Game,
        outcome::Outcome,
        sgf,
        token::{Kind, tokens},
    },
    text::{plain, split_line},
};

/// Plays the main line into `game`. Returns whether a result or `*` ended it, and the text after the game.
pub fn read<'a>(mut text: &'a str, game: &mut Game) -> (bool, &'a str) {
    let (mut depth, mut has_end_mark) = (0usize, false);
    loop {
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
            b'{' => skip_comment(&next[1..], game),
            b';' => &next[split_line(next).0.len()..],
            b'%' if breaks > 0 => &next[split_line(next).0.len()..],
            b'(' => {
                depth += 1;
                &next[1..]
            }
            b')' if depth > 0 => {
                depth -= 1;
                &next[1..]
            }
            _ => {
                let end = next.char_indices().skip(1).find(|&(_, c)| "\n{;()[".contains(c));
                let (stretch, rest) = next.split_at(end.map_or(next.len(), |(at, _)| at));
                if depth == 0 {
                    take(&plain(stretch), game, &mut has_end_mark);
                }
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

/// The text after a comment. One that is never closed ends at the next game's tags.
fn skip_comment<'a>(text: &'a str, game: &mut Game) -> &'a str {
    let mut stops = text.match_indices(['}', '\n']);
    match stops.find(|&(at, stop)| stop == "}" || starts_with_tag(&text[at + 1..])) {
        Some((at, "}")) => &text[at + 1..],
        stop => {
            game.refuse(message!("exchange-unclosed", bracket = "{"));
            stop.map_or("", |(at, _)| &text[at..])
        }
    }
}
