//! A transcript: the squares in the order played, on one line or several, perhaps after a position.

mod continuation;
mod line;
mod reader;
mod tidy;

use line::{LINE_WORDS, Line};
use reader::Reader;
use tidy::{split_unwrapped, without_asides};

use super::{
    board,
    game::Game,
    played::Played,
    token::{Token, tokens},
};
use crate::{
    message,
    record::Notation,
    reversi::{Ply, Position},
    text::{plain, split_line},
};

pub fn write(played: &Played) -> String {
    let moves = Ply::write_all(played.plies.iter().map(|&(_, ply)| ply).filter(|&ply| ply != Ply::Pass));
    if played.start == Position::START && !moves.is_empty() {
        return moves;
    }
    format!("{} {moves}", played.start).trim_end().to_owned()
}

/// Reads the game that `text` starts with, if it does, and returns the text after it or after its first line.
pub fn read<'a>(text: &'a str, line_above: &str) -> (Option<Game>, &'a str) {
    if board::starts_with_status(text) {
        return (None, split_line(text).1);
    }
    let (game, first, rest) = match board::read(text, line_above) {
        Some(board) => (Some(Game::starting(board.position.map(Some))), board.rest_of_line, board.rest),
        None => {
            let (first, rest) = split_unwrapped(text);
            (None, plain(&first), rest)
        }
    };
    let first = without_asides(&first);
    let words: Vec<Token> = tokens(&first).take(LINE_WORDS).collect();
    let line = Line::new(&words);
    let overflows = words.len() == LINE_WORDS && tokens(&first).any(|token| token.squares() > 0);
    let Some(game) = game.or_else(|| (line.is_transcript() || overflows).then(|| Game::new(None))) else {
        return (None, rest);
    };
    let mut reader = Reader::new(game);
    if overflows {
        reader.game.refuse(message!("exchange-line-too-long", limit = LINE_WORDS));
    } else if !line.run.is_empty() {
        reader.take(&line);
    }
    let rest = reader.take_following(rest);
    (Some(reader.game), rest)
}
