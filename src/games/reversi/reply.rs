//! The computer's move: it is thought of in the background, and played after a pause.

use bevy::prelude::*;
use quartet_core::reversi::{Level, Position, jobs::ComputerMove};

use super::{components::Board, opponent::Opponent};
use crate::{
    common::{action::Action, queue::InputQueue, redraw::Redraw, schedule::ViewSet, task::Task},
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
    app.register_required_components::<Board, Reply>().add_systems(Update, reply.in_set(ViewSet::Coach));
}

#[derive(Component, Default)]
pub struct Reply(Option<Pending>);

struct Pending {
    asked: (Position, Level),
    task: Task<ComputerMove>,
    seconds: f32,
}

impl Reply {
    /// A quick reply shows none, because the bar would only flash.
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().filter(|pending| pending.seconds > PAUSE_SECONDS)?.task.progress()
    }
}

fn reply(
    boards: Query<(Entity, &Board, &Seats, &Meta, &Progress, &RunState, &mut Reply)>,
    (loading, time): (Res<Loading>, Res<Time>),
    mut queue: ResMut<InputQueue>,
    mut redraw: ResMut<Redraw>,
) {
    // Whatever the player has pressed goes first: it may be an undo.
    let is_queue_empty = queue.waiting() == 0;
    for (session, &Board { position, passed, .. }, seats, meta, progress, &state, mut reply) in boards {
        let is_bots_turn = seats.0[progress.to_move] == Seat::Bot && !progress.over;
        if !is_bots_turn || state != RunState::Running || loading.is_busy() {
            reply.0 = None;
            continue;
        }
        let level = Opponent::of(meta).level;
        reply.0.take_if(|pending| pending.asked != (position, level));
        let pending = reply.0.get_or_insert_with(|| {
            let task = Task::start(ComputerMove { position, level, seed: rand::random() });
            Pending { asked: (position, level), task, seconds: 0.0 }
        });
        pending.seconds += time.delta_secs();
        let pause = if passed.is_some() { PAUSE_AFTER_PASS_SECONDS } else { PAUSE_SECONDS };
        if pending.seconds <= pause {
            redraw.request();
        }
        if let Some(&Some(square)) = pending.task.poll()
            && pending.seconds >= pause
            && is_queue_empty
        {
            let play = SessionCommand::Play { after: progress.moves, written: square.to_string() };
            queue.push(Action::for_session(session, play));
        }
    }
}
