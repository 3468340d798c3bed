//! Tells a transcript that is wrapped over lines from games that stand one to a line. The rules decide.

use super::{
    line::{Line, count},
    reader::Reader,
};
use crate::reversi::{
    Position,
    exchange::{
        game::mirrored_start,
        token::{Kind, Token},
    },
    turn::Turn,
};

/// So many legal moves from the start are no accident, whatever follows them.
const OPENING_PROOF: usize = 4;

/// What a line is to the game above it.
pub enum Continuation<'a> {
    MoreMoves,
    NewGame,
    /// Legal both as more moves and as a new game.
    Unclear,
    Score(Token<'a>),
    Typo(Token<'a>),
    Words,
}

pub fn continuation<'a>(reader: &Reader, line: &Line<'a>) -> Continuation<'a> {
    let game = &reader.game;
    let is_open = !game.is_over() && !reader.apart;
    if line.run.is_empty() {
        return without_moves(line.after, is_open && reader.lines > 0, reader.lines > 1);
    }
    let plies = line.plies();
    let could_go_on = line.before.is_empty() || is_open && line.count_words() == 1 || count(line.run) > 1;
    if !line.is_transcript() && (game.is_over() || !could_go_on) {
        return Continuation::Words;
    }
    if game.is_over() {
        return if count(line.run) == 0 { Continuation::MoreMoves } else { Continuation::NewGame };
    }
    let as_new = Turn::new(mirrored_start(&plies).unwrap_or(Position::START)).reach(&plies);
    let as_more = game.turn().map_or(0, |turn| turn.reach(&plies));
    let is_short = count(line.run) <= 2;
    let is_set_apart = reader.apart || !line.before.is_empty();
    let is_first = matches!(line.run[0].kind, Kind::Number { value: 1, .. });
    let is_too_long = game.moves_made() + count(line.run) > 64;

    // The moves after a position belong to it, even if it was refused.
    let follows_position = reader.lines == 0 && (as_more >= as_new || game.turn().is_none());
    // With one move or one pair to a line, many lines would also open a game.
    let is_column = is_short && !is_set_apart && (reader.lines > 1 || game.moves_made() == 1 || game.turn().is_none());

    if follows_position || !line.is_transcript() {
        Continuation::MoreMoves
    } else if as_new > 0 && is_first || is_too_long && (as_new > 0 || count(line.run) > 40) {
        Continuation::NewGame
    } else if as_new < plies.len().clamp(1, OPENING_PROOF) || as_more > as_new || is_column {
        Continuation::MoreMoves
    } else if as_new > as_more {
        Continuation::NewGame
    } else if is_short && !is_set_apart || game.is_next_number(first_number(line)) {
        Continuation::MoreMoves
    } else if is_set_apart && !is_short {
        Continuation::NewGame
    } else {
        Continuation::Unclear
    }
}

fn first_number(line: &Line) -> u32 {
    let number = |token: &Token| if let Kind::Number { value, .. } = token.kind { Some(value) } else { None };
    line.run.iter().find_map(number).unwrap_or(0)
}

fn without_moves<'a>(words: &[Token<'a>], is_open: bool, is_wrapped: bool) -> Continuation<'a> {
    let is_typo =
        |word: &Token| word.kind == Kind::Slip || is_wrapped && word.text.len() <= 2 && word.kind == Kind::Word;
    match words {
        [score] if score.kind == Kind::Score => Continuation::Score(*score),
        [label, score] if score.kind == Kind::Score && ["result", "score"].contains(&label.text) => {
            Continuation::Score(*score)
        }
        _ if is_open && words.len() <= 3 && words.iter().all(|word| word.is_number() || is_typo(word)) => {
            words.iter().copied().find(is_typo).map_or(Continuation::Words, Continuation::Typo)
        }
        _ => Continuation::Words,
    }
}
