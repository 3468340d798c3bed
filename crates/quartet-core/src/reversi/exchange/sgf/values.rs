//! What SGF's values mean in Reversi: games, squares, moves, colours and results.

use std::cmp::Ordering;

use crate::{
    Message, message,
    message::excerpt,
    record::Notation,
    reversi::{Ply, Side, Square, exchange::outcome::Outcome},
    text::plain,
};

/// Refuses any `GM` but Reversi's.
pub fn check_game(value: &str) -> Result<(), Message> {
    let game = match plain(value).as_str() {
        "2" | "othello" | "reversi" => return Ok(()),
        "1" => "Go",
        "3" => "chess",
        "4" => "Gomoku",
        "6" => "backgammon",
        "7" => "xiangqi",
        "8" => "shogi",
        "9" => "Lines of Action",
        "10" => "Ataxx",
        "11" => "Hex",
        "18" => "Amazons",
        _ => &format!("GM[{}]", excerpt(value)),
    };
    Err(message!("exchange-other-game", game = game))
}

/// Edax names a square `f5`. Other programs write its row as a letter too: `fe`.
fn square(text: &str) -> Option<Square> {
    let (column, row) = match *text.as_bytes() {
        [column, row @ b'1'..=b'8'] => (column, row - b'1'),
        [column, row @ b'a'..=b'h'] => (column, row - b'a'),
        _ => return None,
    };
    Square::at(i32::from(column) - i32::from(b'a'), row.into())
}

/// One square, or the rectangle between two corners, as in `dd:ee`.
pub fn squares(value: &str) -> Option<impl Iterator<Item = Square> + use<>> {
    let value = plain(value);
    let (first, last) = value.split_once(':').unwrap_or((&value, &value));
    let (first, last) = (square(first)?, square(last)?);
    let between = move |part: fn(Square) -> i32| part(first).min(part(last))..=part(first).max(part(last));
    let places = between(Square::row).flat_map(move |row| between(Square::column).map(move |column| (column, row)));
    Some(places.filter_map(|(column, row)| Square::at(column, row)))
}

pub fn ply(spelled: &str) -> Option<Ply> {
    match spelled {
        "" | "tt" => Some(Ply::Pass),
        _ if matches!(Ply::read(spelled), Ok((Ply::Pass, ""))) => Some(Ply::Pass),
        _ => square(spelled).map(Ply::Place),
    }
}

pub fn side(value: &str) -> Option<Side> {
    match plain(value).as_str() {
        "b" | "black" | "1" => Some(Side::Black),
        "w" | "white" | "2" => Some(Side::White),
        _ => None,
    }
}

/// Reads `B+30`, `W+`, `0` or `Draw`. A win by resignation or on time says nothing of the board.
pub fn outcome(value: &str) -> Option<Outcome> {
    let value = plain(&value.replace(',', ".")).replace(' ', "");
    let Some((winner, lead)) = value.split_once('+') else {
        return if ["0", "draw"].contains(&value.as_str()) { Some(Outcome::Lead(0)) } else { Outcome::read(&value) };
    };
    let (order, sign) = match side(winner)? {
        Side::Black => (Ordering::Greater, 1.0),
        Side::White => (Ordering::Less, -1.0),
    };
    if lead.is_empty() {
        return Some(Outcome::Winner(order));
    }
    lead.parse::<f32>().ok().map(|lead| Outcome::Lead((sign * lead).round() as i32))
}
