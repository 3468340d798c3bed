//! The side lines and comments of an SGF game.

use super::{
    syntax::{Token, Tokens, short_name, text_with_breaks},
    values,
};
use crate::{reversi::exchange::notes::Notes, text::plain};

pub fn read(tokens: &mut Tokens, notes: &mut Notes) {
    // For each open bracket: the line that it forks from, and after how many moves.
    let mut forks = Vec::new();
    let (mut line, mut name, mut last_closed) = (Notes::MAIN_LINE, String::new(), None);
    for token in tokens {
        match token {
            // The first variation at a fork goes on with the line, and each later one begins another.
            Token::Open => {
                forks.push(last_closed.unwrap_or((line, notes.length(line))));
                line = last_closed.take().map_or(line, |(from, after)| notes.branch(from, after));
            }
            Token::Close => last_closed = forks.pop(),
            Token::Name(written) => name = short_name(written),
            Token::Value(text) if name == "C" => notes.comment(line, notes.length(line), &text_with_breaks(text)),
            Token::Value(value) if name == "B" || name == "W" => {
                match values::ply(&plain(value.split('/').next().unwrap_or_default()).replace(' ', "")) {
                    Some(ply) => ply.square().into_iter().for_each(|square| notes.play(line, square)),
                    None => (line, notes.has_lost_some) = (None, true),
                }
            }
            Token::Value(_) | Token::Node | Token::Stray(_) => {}
        }
    }
}
