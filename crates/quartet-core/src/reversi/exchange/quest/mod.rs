//! Othello Quest's JSON: `{"players":[{"name":"ann"},…],"position":{"moves":[{"m":"f5"},…]}}`.

mod syntax;

use serde::Deserialize;
use serde_json::Value;
use syntax::{first_key, has_key, split_object};

use super::{
    game::Game,
    rules,
    token::{tokens, whole_ply},
};
use crate::{Message, message, message::excerpt, reversi::Ply, text::plain};

#[derive(Deserialize)]
struct QuestGame {
    /// The server has other games too, in the same format.
    gtype: Option<String>,
    #[serde(default)]
    created: Value,
    /// Black, then White.
    players: Option<Vec<Value>>,
    position: QuestPosition,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct QuestPosition {
    size: Option<u32>,
    /// The moves that were imposed, as in XOT.
    start_pos: Option<String>,
    moves: Vec<QuestMove>,
}

#[derive(Deserialize)]
struct QuestMove {
    /// Missing from an item that only says how the game ended.
    m: Option<String>,
}

/// Whether a text holds games of Othello Quest, sound or damaged, and none of Quartet's own records.
pub fn holds_games(text: &str) -> bool {
    has_key(text, "position", "{") && has_key(text, "moves", "[") && !has_key(text, "format", "")
}

/// Whether `text` starts with an object that could be a game. The server's lists are inside `{"games":[…]}`.
pub fn starts_game(text: &str) -> bool {
    first_key(text).is_some_and(|(key, _)| key != "games")
}

/// Reads the game that `text` starts with, and returns the text after it.
pub fn read(text: &str) -> (Game, &str) {
    let (json, rest) = split_object(text);
    let game = serde_json::from_str(json).map_err(|error| explain(json, &error)).and_then(play);
    (game.unwrap_or_else(|cause| Game::starting(Err(cause))), rest)
}

fn explain(json: &str, error: &serde_json::Error) -> Message {
    if error.is_eof() {
        return message!("exchange-cut-short");
    }
    let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let near = &line[line.floor_char_boundary(error.column().saturating_sub(12))..];
    message!("exchange-quest-damaged", near = excerpt(near.trim()))
}

fn play(quest: QuestGame) -> Result<Game, Message> {
    if let Some(kind) = &quest.gtype {
        rules::check_variant(kind)?;
        if !["reversi", "othello", "xot"].iter().any(|name| plain(kind).contains(name)) {
            return Err(message!("exchange-other-game", game = excerpt(kind)));
        }
    }
    quest.position.size.map_or(Ok(()), |size| rules::check_size(&size.to_string()))?;

    let mut game = Game::new(None);
    for (key, player) in ["black", "white"].into_iter().zip(quest.players.iter().flatten()) {
        let name = player["name"].as_str().filter(|name| !name.trim().is_empty());
        game.note(key, name.or(player["id"].as_str()).unwrap_or_default());
    }
    game.note("date", quest.created.as_str().and_then(|time| time.split(['T', ' ']).next()).unwrap_or_default());
    let start = quest.position.start_pos.unwrap_or_default();
    match start.parse() {
        Ok(position) => game.start_from(position)?,
        Err(_) => tokens(&plain(&start)).for_each(|token| game.take(token)),
    }
    game.impose(game.moves_made());
    for spelled in quest.position.moves.iter().filter_map(|item| item.m.as_deref()) {
        match plain(spelled).trim() {
            "" => {}
            "-" => game.play(Ply::Pass),
            spelled => match whole_ply(spelled) {
                Some(ply) => game.play(ply),
                None => game.refuse_move(spelled, message!("reversi-move-spelling")),
            },
        }
    }
    Ok(game)
}
