//! SGF, the Smart Game Format: `(;GM[2]SZ[8]AB[e4][d5]AW[d4][e5];B[f5];W[d6])`.

mod notes;
mod setup;
mod syntax;
mod values;
mod writer;

use setup::Setup;
use syntax::{Token, Tokens, simple_text};
pub use syntax::{short_name, starts_game};
pub use writer::write;

use super::{game::Game, rules};
use crate::{Message, message, message::excerpt, reversi::Side, text::plain};

const META: [(&str, &str); 4] = [("EV", "event"), ("DT", "date"), ("PB", "black"), ("PW", "white")];

/// Reads the game that `text` starts with, and returns the text after it.
pub fn read(text: &str) -> (Game, &str) {
    let mut tokens = Tokens::new(text);
    let main_line = main_line(tokens.clone());
    let mut reader = Reader { game: Game::new(None), setup: Some(Setup::new()) };
    notes::read(tokens.by_ref(), &mut reader.game.notes);

    let read = check_game(main_line.clone().filter_map(Result::ok)).and_then(|()| {
        if tokens.is_open() {
            return Err(message!("exchange-cut-short"));
        }
        main_line.into_iter().try_for_each(|property| reader.take(property?))?;
        reader.end_setup(Side::Black)
    });
    read.unwrap_or_else(|cause| reader.game.refuse(cause));
    (reader.game, tokens.rest)
}

/// One value of a property, with the property's name.
struct Property {
    name: String,
    value: String,
}

impl Property {
    fn broken(&self) -> Message {
        message!("exchange-broken-tag", tag = excerpt(&format!("{}[{}]", self.name, self.value)))
    }
}

/// The main line takes the first variation at every fork, so it ends at the first closing bracket.
fn main_line(tokens: Tokens<'_>) -> impl Iterator<Item = Result<Property, Message>> + Clone {
    let mut name = String::new();
    tokens.take_while(|token| !matches!(token, Token::Close)).filter_map(move |token| match token {
        Token::Value(value) if !name.is_empty() => Some(Ok(Property { name: name.clone(), value: simple_text(value) })),
        Token::Value(text) | Token::Stray(text) => Some(Err(message!("exchange-broken-tag", tag = excerpt(text)))),
        Token::Name(written) => {
            // It is copied for each value, so it must be short.
            name = excerpt(&short_name(written));
            None
        }
        Token::Open | Token::Close | Token::Node => {
            name.clear();
            None
        }
    })
}

/// Another game or size is the clearest reason to refuse a file, wherever among the properties it stands.
fn check_game(properties: impl Iterator<Item = Property> + Clone) -> Result<(), Message> {
    let find = |name| properties.clone().find(|property| property.name == name).map(|property| property.value);
    let size = rules::check_size(&find("SZ").unwrap_or_default());
    match find("GM") {
        Some(game) => values::check_game(&game).and(size),
        // By the standard, a file that names no game is Go. On 8×8, the moves decide.
        None => size.map_err(|_| message!("exchange-other-game", game = "Go")),
    }
}

struct Reader {
    game: Game,
    /// None from the first move on.
    setup: Option<Setup>,
}

impl Reader {
    fn take(&mut self, property: Property) -> Result<(), Message> {
        let value = property.value.as_str();
        match property.name.as_str() {
            "B" => self.play(Side::Black, value)?,
            "W" => self.play(Side::White, value)?,
            "AB" => self.put(&property, Some(Side::Black))?,
            "AW" => self.put(&property, Some(Side::White))?,
            "AE" => self.put(&property, None)?,
            "PL" => {
                if let Some(setup) = &mut self.setup {
                    setup.to_move = Some(values::side(value).ok_or_else(|| property.broken())?);
                }
            }
            "RE" => values::outcome(value).into_iter().for_each(|outcome| self.game.state_outcome(outcome, value)),
            // Editors made for Go write its rules into any file, so an unknown name is no cause for a warning.
            "RU" => rules::check_variant(value).map(|()| rules::note_xot(&mut self.game, value))?,
            name => META.iter().filter(|(known, _)| *known == name).for_each(|(_, key)| self.game.note(key, value)),
        }
        Ok(())
    }

    fn put(&mut self, property: &Property, disc: Option<Side>) -> Result<(), Message> {
        if !property.value.is_empty() {
            let setup = self.setup.as_mut().ok_or(message!("exchange-late-position"))?;
            values::squares(&property.value).ok_or_else(|| property.broken())?.for_each(|at| setup.put(at, disc));
        }
        Ok(())
    }

    fn end_setup(&mut self, first_mover: Side) -> Result<(), Message> {
        let start = self.setup.take().and_then(|setup| setup.position(first_mover));
        start.map_or(Ok(()), |start| self.game.start_from(start))
    }

    fn play(&mut self, side: Side, value: &str) -> Result<(), Message> {
        self.end_setup(side)?;
        // As in GGF, an evaluation and a time may follow after slashes.
        let spelled = plain(value.split('/').next().unwrap_or_default()).replace(' ', "");
        self.game.play_for(side, values::ply(&spelled), &spelled);
        Ok(())
    }
}
