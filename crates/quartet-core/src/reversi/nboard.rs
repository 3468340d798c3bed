//! The NBoard protocol, version 2. Its words are for programs, and are not translated.

use std::{sync::atomic::AtomicBool, time::Duration};

use web_time::Instant;

use super::{
    Line, Ply, Position, Side,
    analysis::deepen,
    book::Book,
    clock::time_for_move,
    engine::{DISC, Engine, Limits, Rating, Task},
    variations::write_path,
};
use crate::{
    record::{self, Notation},
    rng::Rng,
    text::plain,
};

const USUAL_DEPTH: u8 = 14;
/// The endgame is solved from this many more empty squares than the depth.
const EXACT_BEYOND_DEPTH: u8 = 6;

pub struct NBoard {
    engine: Engine<'static>,
    book: Option<&'static Book<'static>>,
    rng: Rng,
    depth: u8,
    /// Each position of the game, with passes. A side that must pass is still to move.
    positions: Vec<Position>,
    /// What Black and White have left, if the game has a clock.
    clocks: [Option<Duration>; 2],
}

impl NBoard {
    pub fn new(book: Option<&'static Book>, threads: usize, seed: u64) -> Self {
        let (engine, rng) = (Engine::new(threads, 64 << 10), Rng::new(seed));
        Self { engine, book, rng, depth: USUAL_DEPTH, positions: vec![Position::START], clocks: [None; 2] }
    }

    /// Whether a line ends any search that is under way or waiting.
    pub fn interrupts(line: &str) -> bool {
        line.split_whitespace().next() == Some("ping")
    }

    /// Unknown lines are ignored, as the protocol asks.
    pub fn obey(&mut self, line: &str, cancelled: &AtomicBool, say: &mut dyn FnMut(String)) {
        let position = self.positions[self.positions.len() - 1];
        let task = Task { position, limits: Limits::fixed(self.depth, self.depth + EXACT_BEYOND_DEPTH), cancelled };
        match *line.split_whitespace().collect::<Vec<_>>() {
            ["set", "depth", depth] => {
                self.depth = depth.parse::<u32>().map_or(self.depth, |depth| depth.clamp(1, 60) as u8);
                say(format!("set myname Quartet{}", self.depth));
            }
            ["set", "game", ..] if self.set_game(line).is_none() => say("status The game cannot be read".into()),
            ["move", played, ..] if self.play(played).is_none() => say("status The move is illegal".into()),
            ["go"] => self.go(task, say),
            ["hint", count] => self.hint(task, count.parse().unwrap_or(1), say),
            ["analyze"] => self.analyze(task, say),
            ["ping", number] => say(format!("pong {number}")),
            ["learn"] => say("learned".into()),
            _ => {}
        }
    }

    fn set_game(&mut self, line: &str) -> Option<()> {
        let ggf = &line[line.find("(;")?..];
        let record = record::read(ggf.as_bytes()).ok()?.next()?.record.ok()?;
        let start = Line::of(&record::Record { moves: String::new(), ..record }).ok()?.1;
        let properties = ggf.split(']').filter_map(|property| property.rsplit_once('['));
        (self.positions, self.clocks) = (vec![start], [None; 2]);
        for (name, value) in properties {
            match name.trim_start_matches(|c: char| !c.is_ascii_alphabetic()) {
                "TI" => self.clocks = [read_time(value).filter(|time| !time.is_zero()); 2],
                "TB" => self.clocks[0] = read_time(value).filter(|time| !time.is_zero()),
                "TW" => self.clocks[1] = read_time(value).filter(|time| !time.is_zero()),
                "B" | "W" => self.play(value)?,
                _ => {}
            }
        }
        Some(())
    }

    /// `played` is a square or a pass, and perhaps a score and the time that it took.
    fn play(&mut self, played: &str) -> Option<()> {
        let (mut parts, position) = (played.split('/'), self.positions[self.positions.len() - 1]);
        let (before, after) = match Ply::read(plain(parts.next()?).trim()).ok()?.0 {
            Ply::Pass => (position, position.legal_moves().is_empty().then(|| position.pass())?),
            Ply::Place(square) => (position.past_forced_pass(), position.past_forced_pass().play(square).ok()?),
        };
        self.positions.extend((before != position).then_some(before).into_iter().chain([after]));
        let (taken, clock) =
            (parts.nth(1).and_then(read_time), &mut self.clocks[usize::from(before.to_move() == Side::White)]);
        *clock = clock.map(|left| left.saturating_sub(taken.unwrap_or_default()));
        Some(())
    }

    fn go(&mut self, task: Task, say: &mut dyn FnMut(String)) {
        let (began, nodes, position) = (Instant::now(), self.engine.nodes(), task.position);
        let time = self.clocks[position.to_move() as usize].map(|left| time_for_move(left, 0, position.empties()));
        let from_book = self.book.and_then(|book| {
            let square = book.choose(position, &mut self.rng)?;
            book.moves(position).into_iter().find(|rating| rating.square == square)
        });
        let best = from_book
            .or_else(|| self.engine.best_move(Task { limits: Limits { time, ..task.limits }, ..task }, |_, _| {}));
        let seconds = began.elapsed().as_secs_f32();
        say(format!("nodestats {} {seconds:.3}", self.engine.nodes() - nodes));
        say(best.map_or("=== PA".into(), |best| format!("=== {}/{}/{seconds:.3}", name(&[best.square]), discs(best))));
    }

    fn hint(&mut self, task: Task, count: usize, say: &mut dyn FnMut(String)) {
        let in_book = self.book.map(|book| book.moves(task.position)).unwrap_or_default();
        if !in_book.is_empty() {
            return in_book
                .into_iter()
                .take(count)
                .for_each(|it| say(format!("book {} {} 0 {}", name(&[it.square]), discs(it), it.depth)));
        }
        let (pass, sign) = if task.position.must_pass() { ("PA", -1) } else { ("", 1) };
        let count = if pass.is_empty() { count } else { 1 };
        deepen(&mut self.engine, Task { position: task.position.past_forced_pass(), ..task }, (0, count), |analysis| {
            for (&rating, line) in analysis.ratings.iter().zip(&analysis.lines) {
                let depth = if rating.exact { "100%".into() } else { rating.depth.to_string() };
                say(format!(
                    "search {pass}{} {} 0 {depth}",
                    name(line),
                    discs(Rating { score: sign * rating.score, ..rating })
                ));
            }
        });
        say("status".into());
    }

    fn analyze(&mut self, task: Task, say: &mut dyn FnMut(String)) {
        for (made, &position) in self.positions.iter().enumerate().rev() {
            let best = self.engine.best_move(Task { position: position.past_forced_pass(), ..task }, |_, _| {});
            if task.cancelled.load(std::sync::atomic::Ordering::Relaxed) {
                return;
            }
            let sign = if position.must_pass() { -1 } else { 1 };
            let score = best.map_or(position.margin(position.to_move()) * DISC, |best| sign * best.score);
            say(format!("analysis {made} {:.2}", score as f32 / DISC as f32));
        }
    }
}

fn name(line: &[super::Square]) -> String {
    write_path(line).to_uppercase()
}

fn discs(rating: Rating) -> String {
    format!("{:.2}", rating.score as f32 / DISC as f32)
}

/// Seconds, `minutes:seconds` or with hours too. Any increment after a slash is not counted on.
fn read_time(text: &str) -> Option<Duration> {
    let mut parts = text.split(['/', ',']).next()?.split(':');
    Duration::try_from_secs_f64(parts.try_fold(0.0, |sum, part| Some(sum * 60.0 + part.trim().parse::<f64>().ok()?))?)
        .ok()
}
