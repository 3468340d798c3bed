//! The moves made, the moves undone, and snapshots along the way.

use bevy::prelude::*;
use quartet_core::record::{Moment, Notation, TICK_MS};

use super::{Cause, Game, Step};

/// Undo and seeking replay less than this, however long the game: moves, or in a real-time game milliseconds.
const MOVES_PER_CHECKPOINT: usize = 64;
const MS_PER_CHECKPOINT: u32 = 4000;

pub struct History<G: Game> {
    pub moves: Vec<G::Move>,
    /// The next to be redone is last.
    pub undone: Vec<G::Move>,
    /// The sum of the moves' weights.
    pub count: usize,
    checkpoints: Vec<(Moment, G::Snapshot)>,
}

impl<G: Game> Clone for History<G> {
    fn clone(&self) -> Self {
        Self { moves: self.moves.clone(), undone: self.undone.clone(), checkpoints: self.checkpoints.clone(), ..*self }
    }
}

impl<G: Game> History<G> {
    pub fn new(start: G::Snapshot) -> Self {
        Self { moves: Vec::new(), undone: Vec::new(), count: 0, checkpoints: vec![(Moment::default(), start)] }
    }

    pub fn append(&mut self, played: &[G::Move]) {
        self.moves.extend(played);
        self.count += played.iter().map(|step| step.weight()).sum::<usize>();
    }

    /// Keeps the present position if the last that was kept is far enough behind.
    pub fn checkpoint(&mut self, ms: u32, capture: impl FnOnce() -> G::Snapshot) {
        let (last, _) = self.checkpoints.last().expect("the start is never dropped");
        let is_due = match G::REAL_TIME {
            true => ms >= last.ms + MS_PER_CHECKPOINT,
            false => self.moves.len() >= last.moves + MOVES_PER_CHECKPOINT,
        };
        if is_due {
            self.checkpoints.push((Moment { moves: self.moves.len(), ms }, capture()));
        }
    }

    /// Just after the last move.
    pub fn latest(&self) -> Moment {
        Moment { moves: self.moves.len(), ms: self.moves.last().and_then(|last| last.time_ms()).unwrap_or(0) }
    }

    /// How many of the first `moves` make whole turns.
    fn whole_turns(&self, moves: usize) -> usize {
        self.moves[..moves].iter().rposition(|step| step.ends_turn()).map_or(0, |last| last + 1)
    }

    fn cut(&mut self, length: usize) -> Vec<G::Move> {
        let rest = self.moves.split_off(length);
        self.count -= rest.iter().map(|step| step.weight()).sum::<usize>();
        let latest = self.latest();
        while self.checkpoints.pop_if(|(at, _)| at.moves > latest.moves || at.ms > latest.ms).is_some() {}
        rest
    }

    /// Takes back the last whole turn, and forgets what was made of the next. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.whole_turns(self.moves.len()).checked_sub(1) else {
            return false;
        };
        self.cut(last + 1);
        let turn = self.cut(self.whole_turns(last));
        self.undone.extend(turn.into_iter().rev());
        true
    }

    /// Puts the turn that was last taken back in place of what was made of the next. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(last) = self.undone.iter().rposition(|step| step.ends_turn()) else {
            return false;
        };
        self.cut(self.whole_turns(self.moves.len()));
        let turn: Vec<_> = self.undone.drain(last..).rev().collect();
        self.append(&turn);
        true
    }

    /// Makes this the first `length` moves of `line`, with the rest to be redone.
    pub fn follow(&mut self, line: &[G::Move], length: usize) {
        let (made, rest) = line.split_at(length.min(line.len()));
        let shared = self.moves.iter().zip(made).take_while(|(own, wanted)| own == wanted).count();
        self.cut(shared);
        self.append(&made[shared..]);
        self.undone = rest.iter().rev().copied().collect();
    }

    /// Brings the game in `world` to a moment, from the nearest snapshot. Returns where it got to.
    pub fn go_to(&self, world: &mut World, to: Moment) -> Moment {
        let reached = self.checkpoints.partition_point(|(at, _)| at.moves <= to.moves && at.ms <= to.ms);
        let (from, snapshot) = &self.checkpoints[reached - 1];
        G::restore(world, snapshot);
        self.play(world, *from, to).0
    }

    /// Steps the game in `world` from one moment to a later one. Returns where it got to, and whether it ended.
    pub fn play(&self, world: &mut World, mut at: Moment, to: Moment) -> (Moment, bool) {
        loop {
            let due = self.moves.get(at.moves).filter(|next| at.moves < to.moves && next.time_ms() <= Some(at.ms));
            let over = match due {
                Some(&next) => Step::<G>::new(Cause::Move, at.ms).with(next.into()).run(world).over,
                None if at.ms < to.ms => Step::<G>::new(Cause::Tick, at.ms).run(world).over,
                None => return (at, false),
            };
            let has_ended = G::REAL_TIME && over;
            at.moves += usize::from(due.is_some());
            at.ms += if due.is_none() || has_ended { TICK_MS } else { 0 };
            if has_ended {
                return (at, true);
            }
        }
    }
}
