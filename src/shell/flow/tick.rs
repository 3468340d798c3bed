//! The fixed timestep: a step for each queued input, then one for the tick.

use std::time::Duration;

use bevy::prelude::*;
use quartet_core::record::TICK_MS;

use super::{Loading, Queue, Stage, loading, route, tables};
use crate::shell::{
    game::{Cause, Games, Progress},
    pace::{Choosing, Pace},
};

/// A longer frame means that the machine slept or the tab was hidden.
const LONGEST_FRAME: Duration = Duration::from_secs(2);
/// A slow frame makes a falling game slow, rather than letting it run on unseen.
const MOST_CAUGHT_UP: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_duration(Duration::from_millis(TICK_MS.into())))
        .init_resource::<Ticker>()
        .add_systems(PreUpdate, (begin_frame, loading::advance).chain())
        .add_systems(FixedUpdate, fixed_tick)
        .add_systems(RunFixedMainLoop, tick_early.in_set(RunFixedMainLoopSystem::AfterFixedMainLoop))
        .add_systems(Last, ask_for_frames.before(Choosing));
}

#[derive(Resource, Default)]
pub struct Ticker {
    pub ticks_this_frame: u32,
    /// While frozen, the number of ticks that may still run.
    pub frozen: Option<u32>,
    /// Ticks that ran before their time, and are to be left out when it comes.
    ahead: u32,
}

fn begin_frame(world: &mut World) {
    world.resource_mut::<Ticker>().ticks_this_frame = 0;
    if clock_may_run(world) {
        let elapsed = world.resource::<Time<Real>>().delta().min(LONGEST_FRAME);
        tables::with_table(world, |table, _| table.run_clock(elapsed));
    }
}

fn ask_for_frames(world: &mut World) {
    let (Stage { game, studying, .. }, progress) = (*world.resource(), *world.resource::<Progress>());
    let can_rest = game.map(|game| world.resource::<Games>().slot(game).kind.can_rest);
    let runs = is_playing(world) && tables::runs_by_itself(world);
    let rests = runs && can_rest.is_some_and(|can_rest| can_rest(world));
    world.resource_mut::<Time<Virtual>>().set_max_delta(if rests { LONGEST_FRAME } else { MOST_CAUGHT_UP });

    if runs && !rests || world.resource::<Queue>().waiting() > 0 || world.resource::<Loading>().is_busy() {
        world.resource_mut::<Pace>().keep_moving();
    } else if rests || clock_may_run(world) && progress.has_begun() && !progress.over && !studying {
        let next_second = Duration::from_secs(progress.clock.as_secs().saturating_add(1));
        world.resource_mut::<Pace>().wake_within(next_second.saturating_sub(progress.clock));
    }
}

fn clock_may_run(world: &World) -> bool {
    let Stage { unfocused, stops_clock, .. } = *world.resource();
    is_playing(world) && !unfocused && !stops_clock
}

fn is_playing(world: &World) -> bool {
    world.resource::<Stage>().is_playing() && !world.resource::<Loading>().is_busy()
}

fn fixed_tick(world: &mut World) {
    let time = world.resource::<Time<Fixed>>();
    let is_last = time.overstep() < time.timestep();
    let ticker = world.resource_mut::<Ticker>().into_inner();
    match &mut ticker.frozen {
        Some(0) => return,
        Some(allowed) => *allowed -= 1,
        None if ticker.ahead > 0 => return ticker.ahead -= 1,
        None => {}
    }
    // Events carry no time. With presses on a frame's last tick and releases as early as their order
    // allows, a slow frame never turns a tap into a hold.
    let take_presses = is_last || ticker.frozen.is_some();
    tick(world, take_presses);
}

/// A frame shorter than a tick may hold none. It borrows the next, so that a key still shows at once.
fn tick_early(world: &mut World) {
    let has_work = world.resource::<Queue>().waiting() > 0;
    let mut ticker = world.resource_mut::<Ticker>();
    if has_work && ticker.ticks_this_frame == 0 && ticker.frozen.is_none() {
        ticker.ahead += 1;
        tick(world, true);
    }
}

fn tick(world: &mut World, take_presses: bool) {
    world.resource_mut::<Ticker>().ticks_this_frame += 1;
    while let Some(command) = route::next_command(world, take_presses) {
        command.execute(world);
        world.resource_mut::<Pace>().keep_moving();
    }
    if is_playing(world) {
        tables::step(world, Cause::Tick);
    }
}
