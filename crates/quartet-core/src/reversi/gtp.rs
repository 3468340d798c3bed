//! The Go Text Protocol, version 2, with Reversi's squares. Its words are for programs, and are not translated.

use std::{cmp::Ordering, time::Duration};

use super::{
    Level, Ply, Position, Side,
    engine::{Engine, Limits, Task},
};
use crate::{record::Notation, rng::Rng, text::plain};

const COMMANDS: [&str; 15] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
];
const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";
/// The reply to a line that is too long to be a command.
pub const LINE_TOO_LONG: &str = "? line too long\n\n";

pub struct Gtp {
    engine: Engine<'static>,
    level: Level,
    limits: Limits,
    rng: Rng,
    /// A side that must pass is still to move here, because its pass may be sent.
    position: Position,
    earlier: Vec<Position>,
    pub has_quit: bool,
}

impl Gtp {
    /// The strongest level uses all of `move_time`. For the others it is only a limit.
    pub fn new(level: Level, move_time: Option<Duration>, threads: usize, seed: u64) -> Self {
        let limits = match move_time {
            Some(time) if level == Level::STRONGEST => Limits::NONE.within(time),
            Some(time) => level.limits().within(time),
            None => level.limits(),
        };
        let (engine, rng) = (Engine::new(threads, 32 << 10), Rng::new(seed));
        Self { engine, level, limits, rng, position: Position::START, earlier: Vec::new(), has_quit: false }
    }

    /// The whole reply to a line. A blank line or a comment gets none.
    pub fn respond(&mut self, line: &str) -> Option<String> {
        let line = plain(line.split('#').next()?);
        let words: Vec<&str> = line.split_whitespace().collect();
        let has_id = words.first()?.bytes().all(|byte| byte.is_ascii_digit());
        let (id, words) = if has_id { (words[0], &words[1..]) } else { ("", &words[..]) };
        Some(match self.obey(words) {
            Ok(answer) => format!("={id} {answer}\n\n"),
            Err(cause) => format!("?{id} {cause}\n\n"),
        })
    }

    fn obey(&mut self, words: &[&str]) -> Result<String, &'static str> {
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Quartet".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", command] => return Ok(COMMANDS.contains(&command).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["showboard"] => return Ok(format!("\n{}", self.position.picture())),
            ["final_score"] => return self.final_score(),
            [command @ ("genmove" | "reg_genmove"), colour] => {
                let side = read_side(colour)?;
                let ply = self.choose(side)?;
                if command == "genmove" {
                    self.play(side, ply)?;
                }
                return Ok(ply.to_string());
            }
            ["play", colour, vertex] => match Ply::read(vertex) {
                Ok((ply, "")) => self.play(read_side(colour)?, ply)?,
                _ => return Err(SYNTAX_ERROR),
            },
            ["boardsize", size] if size.parse::<u32>().map_err(|_| SYNTAX_ERROR)? != 8 => {
                return Err("unacceptable size");
            }
            ["boardsize", _] | ["clear_board"] => (self.position, self.earlier) = (Position::START, Vec::new()),
            ["komi", komi] => _ = komi.parse::<f64>().map_err(|_| SYNTAX_ERROR)?,
            ["undo"] => self.position = self.earlier.pop().ok_or("cannot undo")?,
            ["quit"] => self.has_quit = true,
            [command, ..] if COMMANDS.contains(&command) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    /// The position with `side` to move, which it may be if the other side has no move.
    fn turn_of(&self, side: Side) -> Option<Position> {
        if self.position.to_move() == side {
            return Some(self.position);
        }
        self.position.legal_moves().is_empty().then(|| self.position.pass())
    }

    fn choose(&mut self, side: Side) -> Result<Ply, &'static str> {
        let task = Task::new(self.turn_of(side).ok_or("it is the other side's turn")?, self.limits);
        Ok(self.level.choose(&mut self.engine, task, &mut self.rng, |_| {}).map_or(Ply::Pass, Ply::Place))
    }

    fn play(&mut self, side: Side, ply: Ply) -> Result<(), &'static str> {
        let position = self.turn_of(side).ok_or(ILLEGAL_MOVE)?;
        let next = match ply {
            Ply::Place(square) => position.play(square).map_err(|_| ILLEGAL_MOVE)?,
            Ply::Pass if position.legal_moves().is_empty() => position.pass(),
            Ply::Pass => return Err(ILLEGAL_MOVE),
        };
        self.earlier.push(std::mem::replace(&mut self.position, next));
        Ok(())
    }

    fn final_score(&self) -> Result<String, &'static str> {
        let margin = self.position.margin(Side::Black);
        match margin.cmp(&0) {
            _ if !self.position.is_over() => Err("cannot score"),
            Ordering::Greater => Ok(format!("B+{margin}")),
            Ordering::Less => Ok(format!("W+{}", -margin)),
            Ordering::Equal => Ok("0".into()),
        }
    }
}

fn read_side(colour: &str) -> Result<Side, &'static str> {
    match colour {
        "b" | "black" => Ok(Side::Black),
        "w" | "white" => Ok(Side::White),
        _ => Err(SYNTAX_ERROR),
    }
}
