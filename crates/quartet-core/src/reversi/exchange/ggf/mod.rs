//! GGF, the format of the Generic Game Server: `(;GM[Othello]…BO[8 … *]B[f5]W[d6];)`.

mod properties;

use properties::{Piece, Properties, escape};

use super::{board, game::Game, outcome::Outcome, played::Played, rules, sgf, token::whole_ply};
use crate::{
    Message, message,
    message::excerpt,
    reversi::{Ply, Position, Side},
    text::{plain, split_digits},
};

/// GGF has no property for an event. Its place is the nearest.
const META: [(&str, &str); 4] = [("PC", "event"), ("DT", "date"), ("PB", "black"), ("PW", "white")];

/// A game's format shows within this many properties.
const HEAD_PROPERTIES: usize = 32;

/// The first properties of the game that `text` starts with, each with the text that follows it.
fn head(text: &str) -> impl Iterator<Item = (String, String, &str)> {
    let mut properties = Properties::new(text);
    let next = move || match properties.next_piece() {
        Piece::Property(name, value) => Some((sgf::short_name(name), value, properties.rest.trim_start())),
        _ => None,
    };
    std::iter::from_fn(next).take(HEAD_PROPERTIES)
}

/// Whether a game is in SGF, which starts as GGF does. The first sign of either format decides.
pub fn is_sgf(text: &str) -> bool {
    let mut is_later_node = false;
    for (name, value, rest) in head(text) {
        match name.as_str() {
            "BO" | "TY" => return false,
            "FF" | "SZ" | "AB" | "AW" | "AE" | "PL" => return true,
            "GM" if value.trim().parse::<u32>().is_ok() => return true,
            "B" | "W" if is_later_node => return true,
            _ => is_later_node = rest.starts_with([';', '(']),
        }
    }
    false
}

/// Reads the game that `text` starts with, and returns the text after it.
pub fn read(text: &str) -> (Game, &str) {
    let mut properties = Properties::new(text);
    let mut game = Game::new(None);
    let has_board = head(text).any(|(name, ..)| name == "BO");
    loop {
        let taken = match properties.next_piece() {
            Piece::Property(name, value) => take(&mut game, name, value.trim(), has_board),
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

fn take(game: &mut Game, name: &str, value: &str, has_board: bool) -> Result<(), Message> {
    match name.to_ascii_uppercase().as_str() {
        "GM" => match plain(value).as_str() {
            "othello" | "reversi" | "2" => {}
            _ => return Err(message!("exchange-other-game", game = excerpt(value))),
        },
        // SGF's way to set up discs. To skip it would change the game.
        "AB" | "AW" | "AE" => return Err(message!("exchange-broken-tag", tag = name)),
        "TY" => take_type(game, value, has_board)?,
        "BO" => game.start_from(board::read_sized(value)?)?,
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

/// The server's types are the board's size among letters. Other programs write a word, or 0.
fn take_type(game: &mut Game, value: &str, has_board: bool) -> Result<(), Message> {
    let kind = plain(value);
    if !kind.chars().all(|c| c.is_ascii_digit() || "srbwka ".contains(c)) {
        rules::take_variant(game, value);
        return Ok(());
    }
    // Synchronous games (s), random starts (r) and chosen colours (b, w) keep the rules.
    if kind.contains('a') {
        return Err(message!("exchange-variant", variant = "anti"));
    }
    // Komi changes only how the result is counted.
    if kind.contains('k') {
        rules::take_variant(game, "komi");
    }
    // A random start's count of discs is no size.
    let before_random = kind.split('r').next().unwrap_or_default();
    match rules::check_size(split_digits(before_random.trim_start_matches(char::is_alphabetic)).0) {
        Err(_) if has_board => game.warn(message!("exchange-unknown-variant", variant = excerpt(value))),
        checked => checked?,
    }
    Ok(())
}

/// A move's value is its square, then perhaps an evaluation and a time after slashes.
fn play(game: &mut Game, side: Side, value: &str) {
    let spelled = plain(value.split('/').next().unwrap_or_default()).replace(char::is_whitespace, "");
    game.play_for(side, whole_ply(&spelled), &spelled);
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
