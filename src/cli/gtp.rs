//! `quartet gtp`.

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use quartet_core::reversi::{
    Level,
    gtp::{Gtp, LINE_TOO_LONG},
};

use super::input::Lines;
use crate::platform::read_file;

pub fn run(level: Level, move_time: Option<Duration>, uses_book: bool, threads: usize) -> ExitCode {
    let mut gtp = Gtp::new(level, move_time, threads, rand::random());
    gtp.uses_book = uses_book;
    gtp.read_file = |name| read_file(name.as_ref()).ok();
    for line in Lines::of_standard_input() {
        let reply = line.map_or(Some(LINE_TOO_LONG.into()), |line| gtp.respond(&line));
        // The program at the other end has gone if this fails.
        if io::stdout().write_all(reply.unwrap_or_default().as_bytes()).is_err() || gtp.has_quit {
            break;
        }
    }
    ExitCode::SUCCESS
}
