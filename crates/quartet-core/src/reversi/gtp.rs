//! The Go Text Protocol, version 2, with Reversi's squares. Its words are for programs, and are not translated.

use std::{cmp::Ordering, time::Duration};

use web_time::Instant;

use super::{
    Level, Ply, Position, Side, Variations,
    clock::time_for_move,
    engine::{Engine, Limits, Task},
};
use crate::{
    record::{self, Notation},
    rng::Rng,
    text::plain,
};

const COMMANDS: [&str; 20] = [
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
    "list_games",
    "set_game",
    "time_settings",
    "time_left",
    "loadsgf",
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
    /// Black's and White's, if the game has a clock.
    clocks: Option<[Clock; 2]>,
    /// What each side starts with, and the time and the number of moves in each period after that.
    time_settings: Option<(Duration, Clock)>,
    pub uses_book: bool,
    /// For `loadsgf`.
    pub read_file: fn(&str) -> Option<Vec<u8>>,
    pub has_quit: bool,
}

#[derive(Clone, Copy)]
struct Clock {
    left: Duration,
    /// How many moves must be made in that time, or 0 for the rest of the game.
    moves: u32,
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
        Self {
            engine,
            level,
            limits,
            rng,
            position: Position::START,
            earlier: Vec::new(),
            clocks: None,
            time_settings: None,
            uses_book: true,
            read_file: |_| None,
            has_quit: false,
        }
    }

    /// The whole reply to a line. A blank line or a comment gets none.
    pub fn respond(&mut self, line: &str) -> Option<String> {
        let written = line.split('#').next()?;
        let line = plain(written);
        let words: Vec<&str> = line.split_whitespace().collect();
        let has_id = words.first()?.bytes().all(|byte| byte.is_ascii_digit());
        let (id, words) = if has_id { (words[0], &words[1..]) } else { ("", &words[..]) };
        // A file's name keeps its case.
        let answer = match words {
            ["loadsgf", _, ..] => {
                self.load(&written.split_whitespace().skip(1 + usize::from(has_id)).collect::<Vec<_>>())
            }
            _ => self.obey(words),
        };
        Some(match answer {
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
                let (began, ply) = (Instant::now(), self.choose(side)?);
                if command == "genmove" {
                    self.spend(side, began.elapsed());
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
            ["boardsize", _] | ["clear_board"] => {
                (self.position, self.earlier) = (Position::START, Vec::new());
                self.reset_clocks();
            }
            ["list_games"] => return Ok("Othello\nReversi".into()),
            ["set_game", "othello" | "reversi"] => {}
            ["set_game", _, ..] => return Err("unsupported game"),
            ["time_settings", main, period, moves] => {
                let (main, period) = (read_clock(main, "0")?.left, read_clock(period, moves)?);
                // The protocol's way to say that there is no limit.
                let is_unlimited = period.moves == 0 && (main.is_zero() || !period.left.is_zero());
                self.time_settings = (!is_unlimited).then_some((main, period));
                self.reset_clocks();
            }
            ["time_left", colour, seconds, moves] => {
                let clock = read_clock(seconds, moves)?;
                self.clocks.get_or_insert([clock; 2])[read_side(colour)? as usize] = clock;
            }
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
        let position = self.turn_of(side).ok_or("it is the other side's turn")?;
        let share = self
            .clocks
            .map(|clocks| clocks[side as usize])
            .map(|it| time_for_move(it.left, it.moves, position.empties()));
        let time = share.into_iter().chain(self.limits.time).min();
        let task = Task::new(position, Limits { time, ..self.limits });
        let from_book = self.uses_book.then(|| self.level.book_move(position, &mut self.rng)).flatten();
        Ok(from_book
            .or_else(|| self.level.choose(&mut self.engine, task, &mut self.rng, |_| {}))
            .map_or(Ply::Pass, Ply::Place))
    }

    fn reset_clocks(&mut self) {
        self.clocks = self
            .time_settings
            .map(|(left, period)| [if left.is_zero() { period } else { Clock { left, moves: 0 } }; 2]);
    }

    /// Keeps the clock for a controller that sends no `time_left`.
    fn spend(&mut self, side: Side, time: Duration) {
        if let Some(clock) = self.clocks.as_mut().map(|clocks| &mut clocks[side as usize]) {
            let period = self.time_settings.map(|(_, period)| period).filter(|period| period.moves > 0);
            let has_run_out = clock.moves == 1 || clock.moves == 0 && clock.left <= time;
            let spent = Clock { left: clock.left.saturating_sub(time), moves: clock.moves.saturating_sub(1) };
            *clock = period.filter(|_| has_run_out).unwrap_or(spent);
        }
    }

    /// A file, and perhaps the number of the move before which to stop.
    fn load(&mut self, words: &[&str]) -> Result<String, &'static str> {
        let number = words.last().and_then(|last| last.parse::<usize>().ok()).filter(|_| words.len() > 1);
        let bytes = (self.read_file)(&words[..words.len() - usize::from(number.is_some())].join(" "));
        let record = bytes.and_then(|bytes| record::read(&bytes).ok()?.next()?.record.ok());
        let tree = record.and_then(|record| Variations::of(&record).ok()).ok_or("cannot load file")?;
        self.earlier = tree.positions(tree.main_line());
        self.earlier.truncate(number.unwrap_or(usize::MAX).max(1));
        self.position = self.earlier.pop().expect("the start at least");
        Ok(String::new())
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

fn read_clock(seconds: &str, moves: &str) -> Result<Clock, &'static str> {
    let left = seconds.parse().ok().and_then(|seconds: f64| Duration::try_from_secs_f64(seconds.clamp(0.0, 1e9)).ok());
    Ok(Clock { left: left.ok_or(SYNTAX_ERROR)?, moves: moves.parse().map_err(|_| SYNTAX_ERROR)? })
}
