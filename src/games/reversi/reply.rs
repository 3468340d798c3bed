//! The computer's move: it is thought of in the background, at strong levels on the player's time too, and played after a pause.

use bevy::prelude::*;
use quartet_core::reversi::{
    Level, Position, Square,
    jobs::{ComputerMove, Ponder},
};

use super::{components::Board, opponent::Opponent, practice::opening};
use crate::{
    common::{action::Action, queue::InputQueue, redraw::Redraw, schedule::ViewSet, screen::Unfocused, task::Task},
    session::{
        commands::SessionCommand,
        components::{Meta, Progress, RunState, Seat, Seats},
    },
    storage::loading::Loading,
};

/// The least time between two moves, so that the eye can follow each.
const PAUSE_SECONDS: f32 = 0.6;
/// After a pass there is also a sentence to read.
const PAUSE_AFTER_PASS_SECONDS: f32 = 1.4;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Reply>()
        .register_required_components::<Board, Pondering>()
        .add_systems(Update, (reply, ponder).chain().in_set(ViewSet::Coach));
}

#[derive(Component, Default)]
pub struct Reply(Option<Pending>);

struct Pending {
    asked: (Position, Level),
    /// A move that needed no search.
    known: Option<Square>,
    task: Option<Task<ComputerMove>>,
    seconds: f32,
}

impl Reply {
    /// A quick reply shows none, because the bar would only flash.
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().filter(|pending| pending.seconds > PAUSE_SECONDS)?.task.as_ref()?.progress()
    }
}

/// The search for answers to each of the player's moves.
#[derive(Component, Default)]
pub struct Pondering(Option<((Position, Level), Task<Ponder>)>);

impl Pondering {
    pub fn is_thinking(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, task)| task.progress().is_some())
    }

    pub fn answer(&self, position: Position, level: Level) -> Option<Square> {
        let (_, task) = self.0.as_ref().filter(|((_, pondered), _)| *pondered == level)?;
        task.so_far()?.iter().find(|(asked, _)| *asked == position).map(|&(_, square)| square)
    }
}

fn ponder(boards: Query<(&Board, &Seats, &Meta, &Progress, &RunState, &mut Pondering)>, unfocused: Res<Unfocused>) {
    for (&Board { position, .. }, seats, meta, progress, &state, mut pondering) in boards {
        let level = Opponent::of(meta).level;
        let is_waiting = seats.0.contains(&Seat::Bot) && seats.is_player(progress.to_move) && !progress.over;
        let is_wanted =
            is_waiting && level.is_strong() && progress.moves > 0 && state == RunState::Running && !unfocused.0;
        pondering.0.take_if(|(asked, _)| !is_wanted || *asked != (position, level));
        if is_wanted {
            let start = || Task::on_threads(Ponder(ComputerMove { position, level, seed: rand::random() }), 1);
            pondering.0.get_or_insert_with(|| ((position, level), start())).1.poll();
        }
    }
}

fn reply(
    boards: Query<(Entity, &Board, &Seats, &Meta, &Progress, &RunState, &Pondering, &mut Reply)>,
    (loading, time): (Res<Loading>, Res<Time>),
    mut queue: ResMut<InputQueue>,
    mut redraw: ResMut<Redraw>,
) {
    // Whatever the player has pressed goes first: it may be an undo.
    let is_queue_empty = queue.waiting() == 0;
    for (session, board @ &Board { position, passed, .. }, seats, meta, progress, &state, pondering, mut reply) in
        boards
    {
        let is_bots_turn = seats.0[progress.to_move] == Seat::Bot && !progress.over;
        if !is_bots_turn || state != RunState::Running || loading.is_busy() {
            reply.0 = None;
            continue;
        }
        let level = Opponent::of(meta).level;
        reply.0.take_if(|pending| pending.asked != (position, level));
        let pending = reply.0.get_or_insert_with(|| {
            let known = opening::next_move(meta, board, position).or(pondering.answer(position, level));
            let task = known.is_none().then(|| Task::start(ComputerMove { position, level, seed: rand::random() }));
            Pending { asked: (position, level), known, task, seconds: 0.0 }
        });
        pending.seconds += time.delta_secs();
        let pause = if passed.is_some() { PAUSE_AFTER_PASS_SECONDS } else { PAUSE_SECONDS };
        if pending.seconds <= pause {
            redraw.request();
        }
        if let Some(square) = pending.known.or_else(|| *pending.task.as_mut()?.poll()?)
            && pending.seconds >= pause
            && is_queue_empty
        {
            let play = SessionCommand::Play { after: progress.moves, written: square.to_string() };
            queue.push(Action::for_session(session, play));
        }
    }
}
