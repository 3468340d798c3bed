//! Plays a record through the game's own systems, in a world of its own.
//!
//! The game on the screen is not touched until the whole record has proved good.

use bevy::prelude::*;
use quartet_core::{
    Message,
    record::{Notation, Object, Record, Setup, read_moves, refuse_move},
};
use serde_json::{Value, json};

use super::{Game, GameId, GameKind, Progress, Table, session::Session};

/// Some tens of milliseconds. Any turn-based game of a sensible length plays in one slice.
const STEPS_PER_SLICE: usize = 16_384;

pub trait Replaying: Send + Sync {
    /// Runs one slice of steps, and returns whether the record has been played to its end.
    fn advance(&mut self) -> Result<bool, Message>;
    /// From 0 to 1.
    fn progress(&self) -> f32;
    fn finish(self: Box<Self>) -> Box<dyn Table>;
}

pub(super) struct Replay<G: Game> {
    session: Session<G>,
    world: World,
    moves: Vec<G::Move>,
    played: usize,
    meta: Object,
}

impl<G: Game> Replay<G> {
    pub fn begin(record: Record) -> Result<Self, Message> {
        let setup = G::Setup::from_object(record.setup)?;
        let mut moves: Vec<G::Move> = read_moves(&record.moves)?;
        // A recording with no end mark ends with its last event. The first mark is the one that counts.
        moves.extend(moves.last().and_then(|last| G::Move::end_mark(last.time_ms()?)));
        let (session, world) = Session::offstage(setup);
        Ok(Self { session, world, moves, played: 0, meta: record.meta })
    }
}

impl<G: Game> Replaying for Replay<G> {
    fn advance(&mut self) -> Result<bool, Message> {
        let Self { session, world, moves, played, .. } = self;
        for _ in 0..STEPS_PER_SLICE {
            let Some(&next) = moves.get(*played).filter(|_| !(G::REAL_TIME && session.progress().over)) else {
                return Ok(true);
            };
            if next.time_ms() > Some(session.now_ms) {
                session.tick(world);
            } else if next.is_end_mark() {
                session.tick(world);
                *played = moves.len();
            } else {
                let made = || moves[..*played].iter().map(|earlier| earlier.weight()).sum();
                session.play(world, next).map_err(|cause| refuse_move(made(), next, cause))?;
                *played += 1;
            }
        }
        Ok(false)
    }

    fn progress(&self) -> f32 {
        self.played as f32 / self.moves.len().max(1) as f32
    }

    fn finish(mut self: Box<Self>) -> Box<dyn Table> {
        self.session.leave(&mut self.world);
        self.session.adopt_meta(self.meta);
        Box::new(self.session)
    }
}

/// Plays a record of any of `kinds` to its end, reporting its progress now and then.
pub fn replay_whole(
    kinds: &'static [GameKind],
    record: Record,
    mut report_progress: impl FnMut(f32),
) -> Result<(&'static GameKind, Box<dyn Table>), Message> {
    let kind = GameKind::named(kinds, &record.game)?;
    let mut replay = (kind.replay)(record)?;
    while !replay.advance()? {
        report_progress(replay.progress());
    }
    Ok((kind, replay.finish()))
}

/// How a record of one game ends, for those who know that game.
pub fn replay_to_snapshot<G: Game>(record: Record) -> Result<(G::Snapshot, Progress), Message> {
    let mut replay = Replay::<G>::begin(record)?;
    while !replay.advance()? {}
    Ok((G::capture(&mut replay.world), replay.session.progress()))
}

/// A replayed game as `quartet replay --json` prints it.
pub fn replay_json(game: GameId, table: &dyn Table) -> Value {
    let mut line = json!({"game": game, "over": table.progress().over});
    if let (Some(line), Value::Object(fields)) = (line.as_object_mut(), table.report().fields) {
        line.extend(fields);
    }
    line
}
