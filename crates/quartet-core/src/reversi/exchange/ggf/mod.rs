//! GGF, the format of the Generic Game Server: `(;GM[Othello]…BO[8 … *]B[f5]W[d6];)`.

mod properties;

pub use properties::starts_game;
use properties::{Piece, Properties, escape};

use super::{game::Game, outcome::Outcome, played::Played};
use crate::{
    Message, message,
    message::excerpt,
    record::Notation,
    reversi::{Ply, Position, Side},
    text::{plain, split_digits},
};

/// GGF has no property for an event. Its place is the nearest.
const META: [(&str, &str); 4] = [("PC", "event"), ("DT", "date"), ("PB", "black"), ("PW", "white")];

/// Reads the game that `text` starts with, and returns the text after it.
pub fn read(text: &str) -> (Game, &str) {
    let mut properties = Properties::new(text);
    let mut game = Game::new(None);
    loop {
        let taken = match properties.next_piece() {
            Piece::Property(name, value) => take(&mut game, name, value.trim()),
            Piece::Stray(text) => Err(message!("exchange-broken-tag", tag = excerpt(text))),
            Piece::End => break,
            Piece::CutShort => {
                game.refuse(message!("exchange-cut-short"));
                break;
            }
        };
        taken.unwrap_or_else(|cause| game.refuse(cause));
    }
    (game, properties.rest)
}

fn take(game: &mut Game, name: &str, value: &str) -> Result<(), Message> {
    match name.to_ascii_uppercase().as_str() {
        "GM" => match plain(value).as_str() {
            "othello" | "reversi" => {}
            "1" => return Err(message!("exchange-other-game", game = "Go")),
            number if number.parse::<u8>().is_ok() => return Err(message!("exchange-sgf")),
            _ => return Err(message!("exchange-other-game", game = excerpt(value))),
        },
        "SZ" | "AB" | "AW" => return Err(message!("exchange-sgf")),
        "TY" => check_type(&plain(value))?,
        "BO" => {
            let (size, marks) = split_digits(value);
            check_size(size)?;
            game.start_from(marks.parse()?)?;
        }
        // After a colon comes how it ended other than on the board: by resigning, on time or by agreement.
        "RE" => match value.split(':').next().and_then(|lead| plain(&lead.replace(',', ".")).parse::<f32>().ok()) {
            Some(lead) if !value.contains(':') => game.state_outcome(Outcome::Lead(lead.round() as i32), value),
            Some(_) => {}
            None => Outcome::read(value).into_iter().for_each(|outcome| game.state_outcome(outcome, value)),
        },
        "B" => play(game, Side::Black, value),
        "W" => play(game, Side::White, value),
        name => match META.iter().find(|(known, _)| *known == name) {
            Some((_, key)) => game.note(key, value),
            None if name.len() >= 2 && name.bytes().all(|c| c.is_ascii_alphanumeric()) || name == "C" => {}
            None => return Err(message!("exchange-broken-tag", tag = excerpt(&format!("{name}[{value}]")))),
        },
    }
    Ok(())
}

fn check_size(size: &str) -> Result<(), Message> {
    match size {
        "" | "8" => Ok(()),
        "88" => Err(message!("exchange-variant", variant = "octagon")),
        _ => Err(message!("exchange-board-size", size = excerpt(size))),
    }
}

/// A type is the board's size among letters. Synchronous games, random starts and chosen colours keep the rules.
fn check_type(kind: &str) -> Result<(), Message> {
    check_size(split_digits(kind.trim_start_matches(char::is_alphabetic)).0)?;
    match kind.chars().find(|c| !c.is_ascii_digit() && !"srbw ".contains(*c)) {
        None => Ok(()),
        Some(_) if kind.contains('a') => Err(message!("exchange-variant", variant = "anti")),
        Some('k') => Err(message!("exchange-variant", variant = "komi")),
        Some(_) => Err(message!("exchange-variant", variant = excerpt(kind))),
    }
}

/// A move's value is its square, then perhaps an evaluation and a time after slashes.
fn play(game: &mut Game, side: Side, value: &str) {
    let spelled = plain(value.split('/').next().unwrap_or_default()).replace(char::is_whitespace, "");
    let Ok((ply, "")) = Ply::read(&spelled) else {
        return game.refuse_move(&spelled, message!("reversi-move-spelling"));
    };
    if let Some(turn) = game.turn() {
        let due = if ply == Ply::Pass && turn.passed { !turn.position.to_move() } else { turn.position.to_move() };
        if side != due && !game.is_over() {
            game.refuse_move(&spelled, message!("exchange-out-of-turn", side = side.key()));
        }
    }
    game.play(ply);
}

pub fn write(played: &Played) -> String {
    let meta = META.iter().filter_map(|(name, key)| Some(format!("{name}[{}]", escape(&played.meta(key)?))));
    let lead = played.score().map_or("?".to_owned(), |(black, white)| format!("{:+}.000", black as i32 - white as i32));
    let moves = played.plies.iter().map(|&(side, ply)| {
        let spelled = if ply == Ply::Pass { "PA".to_owned() } else { ply.to_string().to_uppercase() };
        format!("{}[{spelled}]", if side == Side::Black { 'B' } else { 'W' })
    });
    let (meta, moves): (String, String) = (meta.collect(), moves.collect());
    format!("(;GM[Othello]{meta}TY[8]RE[{lead}]BO[8 {}]{moves};)", write_board(played.start))
}

fn write_board(position: Position) -> String {
    let marks = position.to_string().replace('X', "*");
    let rows: Vec<&str> = (0..8).map(|row| &marks[row * 8..][..8]).collect();
    rows.join(" ") + &marks[64..]
}
