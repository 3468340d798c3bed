//! WTHOR's `.wtb`: a header of 16 bytes, then 68 bytes a game. The players and tournaments are in two other files.

use super::{game::Game, outcome::Outcome};
use crate::{
    Message, message,
    record::{Entry, Unit},
    reversi::{Ply, Position, Square},
};

const HEADER: usize = 16;
const GAME: usize = 68;

/// The names that the games refer to by number.
#[derive(Clone, Default)]
pub struct Names {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl Names {
    /// Takes `WTHOR.JOU` or `WTHOR.TRN`, which differ in the length of a name. Returns whether it was either.
    pub fn take(&mut self, bytes: &[u8]) -> bool {
        if !is_wthor(bytes) || stated_games(bytes) != 0 {
            return false;
        }
        let (count, body) = (usize::from(u16::from_le_bytes([bytes[8], bytes[9]])), &bytes[HEADER..]);
        let (names, length) = match body.len().checked_div(count) {
            Some(length @ 20) => (&mut self.players, length),
            Some(length @ 26) => (&mut self.tournaments, length),
            _ => return false,
        };
        let decode = |name: &[u8]| {
            encoding_rs::mem::decode_latin1(name.split(|&byte| byte == 0).next().unwrap_or(name)).into_owned()
        };
        *names = body.chunks(length).map(decode).collect();
        true
    }
}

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
pub fn read(bytes: &[u8], names: Names) -> Result<impl Iterator<Item = Entry> + use<>, Message> {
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
            Some(game) => read_game(game, year, &names),
            None => Game::starting(Err(message!("exchange-wthor-length", stated = stated, found = found))),
        };
        game.into_entry(index + 1, Unit::Game, (index + 1) as f32 / entries as f32)
    }))
}

/// The first six bytes number the tournament and the players.
fn read_game(bytes: &[u8], year: u16, names: &Names) -> Game {
    let (black_discs, moves) = (bytes[6], &bytes[8..]);
    let mut game = Game::new(Some(Position::START));
    let length = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for &code in &moves[..length] {
        match Square::at(i32::from(code % 10) - 1, i32::from(code / 10) - 1) {
            Some(square) => game.play(Ply::Place(square)),
            None => game.refuse_move(&code.to_string(), message!("exchange-wthor-square")),
        }
    }
    for (key, at, names) in
        [("event", 0, &names.tournaments), ("black", 2, &names.players), ("white", 4, &names.players)]
    {
        let name = names.get(usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]])));
        name.into_iter().for_each(|name| game.note(key, name));
    }
    if year != 0 {
        game.note("date", &year.to_string());
    }
    let spelled = format!("{black_discs}-{}", 64u8.saturating_sub(black_discs));
    game.state_outcome(Outcome::BlackDiscs(black_discs.into()), &spelled);
    game
}
