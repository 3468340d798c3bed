//! WTHOR's `.wtb`: a header of 16 bytes, then 68 bytes a game.

use super::{game::Game, outcome::Outcome};
use crate::{
    Message, message,
    record::{Entry, Unit},
    reversi::{Ply, Position, Square},
};

const HEADER: usize = 16;
const GAME: usize = 68;

fn stated_games(header: &[u8]) -> usize {
    u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize
}

/// The format has no signature, but no text starts with its date, or has its length in that place.
pub fn is_wthor(bytes: &[u8]) -> bool {
    let Some(header) = bytes.first_chunk::<HEADER>() else {
        return false;
    };
    let games = stated_games(header);
    let is_dated = matches!(header, [19..=21, 0..=99, 1..=12, 1..=31, ..]);
    let fits = games > 0 && games.checked_mul(GAME) == Some(bytes.len() - HEADER);
    header[7] == 0 && (is_dated || fits && matches!(header[12..14], [0 | 8, 0]))
}

/// Reads each game of a file that [`is_wthor`].
pub fn read(bytes: &[u8]) -> Result<impl Iterator<Item = Entry> + use<>, Message> {
    let (header, body) = bytes.split_at(HEADER);
    let (stated, year) = (stated_games(header), u16::from_le_bytes([header[10], header[11]]));
    match (header[12], header[13]) {
        (_, 1) => return Err(message!("exchange-wthor-solitaire")),
        _ if stated == 0 && header[8..10] != [0, 0] => return Err(message!("exchange-wthor-names")),
        (0 | 8, _) if stated == 0 && body.is_empty() => return Err(message!("record-none")),
        (0 | 8, _) => {}
        (size, _) => return Err(message!("exchange-board-size", size = size.to_string())),
    }
    let (body, found) = (body.to_vec(), body.len() / GAME);
    let entries = found + usize::from(found != stated || !body.len().is_multiple_of(GAME));
    Ok((0..entries).map(move |index| {
        let game = match body.get(index * GAME..(index + 1) * GAME) {
            Some(game) => read_game(game, year),
            None => Game::starting(Err(message!("exchange-wthor-length", stated = stated, found = found))),
        };
        game.into_entry(index + 1, Unit::Game, (index + 1) as f32 / entries as f32)
    }))
}

/// The first six bytes number the tournament and the players, whose names are in other files.
fn read_game(bytes: &[u8], year: u16) -> Game {
    let (black_discs, moves) = (bytes[6], &bytes[8..]);
    let mut game = Game::new(Some(Position::START));
    let length = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for &code in &moves[..length] {
        match Square::at(i32::from(code % 10) - 1, i32::from(code / 10) - 1) {
            Some(square) => game.play(Ply::Place(square)),
            None => game.refuse_move(&code.to_string(), message!("exchange-wthor-square")),
        }
    }
    if year != 0 {
        game.note("date", &year.to_string());
    }
    let spelled = format!("{black_discs}-{}", 64u8.saturating_sub(black_discs));
    game.state_outcome(Outcome::BlackDiscs(black_discs.into()), &spelled);
    game
}
