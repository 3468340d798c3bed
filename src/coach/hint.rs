//! The hint. It is asked for one position, and goes when that does.

use bevy::prelude::*;
use quartet_core::{job::Job, message};

use super::help::Help;
use crate::{
    common::{schedule::ViewSet, task::Task},
    session::{
        commands::PositionChanged,
        components::{Editing, Progress, Seats},
        rules::GameRules,
    },
    widgets::button::Button,
};

pub fn plugin(app: &mut App) {
    app.add_observer(toggle).add_observer(|changed: Trigger<PositionChanged>, mut commands: Commands| {
        commands.entity(changed.target()).try_remove::<HintAsked>();
    });
}

/// Asking again takes the hint away.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleHint;

/// While a session has this, its game shows a hint.
#[derive(Component)]
pub struct HintAsked;

pub fn hint_button() -> Button {
    Button::new(message!("hint"), ToggleHint).accented()
}

fn toggle(
    command: Trigger<ToggleHint>,
    sessions: Query<(&Progress, &Seats, Has<HintAsked>), Without<Editing>>,
    mut help: Help,
) {
    let session = command.target();
    match sessions.get(session) {
        Ok((.., true)) => _ = help.commands.entity(session).remove::<HintAsked>(),
        Ok((progress, seats, _)) if !progress.over && !seats.is_player(progress.to_move) => {
            help.notices.toast(message!("not-your-turn"));
        }
        Ok(_) if help.ask(session) => _ = help.commands.entity(session).insert(HintAsked),
        _ => {}
    }
}

/// A game whose hint is one job.
pub trait Hinted: GameRules {
    type Job: Job;

    fn hint_job(world: &World, session: Entity) -> Option<Self::Job>;
}

/// A session has this while it has [`HintAsked`].
#[derive(Component, Deref)]
pub struct Hint<G: Hinted>(Task<G::Job>);

pub fn hint_plugin<G: Hinted>(app: &mut App) {
    let start = |asked: Trigger<OnAdd, HintAsked>, world: &World, mut commands: Commands| {
        if let Some(job) = G::hint_job(world, asked.target()) {
            commands.entity(asked.target()).insert(Hint::<G>(Task::start(job)));
        }
    };
    let stop = |gone: Trigger<OnRemove, HintAsked>, mut commands: Commands| {
        commands.entity(gone.target()).try_remove::<Hint<G>>();
    };
    let poll = |mut hints: Query<&mut Hint<G>>| hints.iter_mut().for_each(|mut hint| _ = hint.0.poll());
    app.add_observer(start).add_observer(stop).add_systems(Update, poll.in_set(ViewSet::Coach));
}
