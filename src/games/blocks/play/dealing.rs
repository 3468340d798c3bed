//! A new piece appears: the next, or the one from hold.

use bevy::prelude::*;
use quartet_core::{
    blocks::{Arrival, Fall, Key, Kind, LockTimer, Steering},
    record::{Moment, TICK_MS},
};

use crate::{
    games::blocks::{
        Blocks,
        components::{Dealer, End, Ended, Falling, HeldKeys, Hold, InSight, Leaving, Turn},
    },
    shell::game::Step,
};

pub fn deal(
    step: Res<Step<Blocks>>,
    well: Single<(&mut HeldKeys, &mut Turn, &mut Ended)>,
    mut sources: ParamSet<(Single<(&mut Dealer, &mut Hold)>, Single<InSight>)>,
    falling: Option<Single<(Entity, &Falling, Has<Leaving>)>>,
    mut commands: Commands,
) {
    let (mut held, mut turn, mut ended) = well.into_inner();
    let kind = match falling.as_deref() {
        _ if ended.0.is_some() => return,
        Some((.., false)) => return,
        Some(&(entity, falling, true)) => {
            commands.entity(entity).despawn();
            turn.steering = Steering::default();
            swap(falling.piece.kind, sources.p0())
        }
        None => {
            let kind = sources.p0().0.0.deal();
            let sight = sources.p1();
            let began = Moment { moves: turn.events, ms: step.now_ms + TICK_MS * u32::from(step.is_tick()) };
            turn.start = Some((began, sight.outlook(sight.terms.rules().start(sight.well.0.terrain(), kind, None))));
            let holds_at_once = sight.terms.handling.initial_hold && held.0.has(Key::Hold);
            if holds_at_once { swap(kind, sources.p0()) } else { kind }
        }
    };

    let sight = sources.p1();
    let (terrain, handling) = (sight.well.0.terrain(), sight.terms.handling);
    let initial_turn = held.0.keys().rfind(|key| handling.initial_turn && key.quarters().is_some());
    let piece = sight.terms.rules().start(terrain, kind, initial_turn);
    initial_turn.into_iter().for_each(|key| turn.steering.press(key));
    held.0.cut_shifts(step.now_ms, handling);

    let mut timer = LockTimer::new(piece);
    timer.follow(piece, terrain.is_under(piece), step.now_ms);
    let fall = Fall::starting(step.now_ms, Fall::row_us(sight.terms.level(sight.tally)));
    commands.spawn(Falling { piece, arrival: Arrival::Slid, fall, timer });
    ended.0 = (!terrain.fits(piece)).then_some(End::ToppedOut);
}

/// Puts a piece in hold, and returns the one that takes its place.
fn swap(kind: Kind, sources: Single<(&mut Dealer, &mut Hold)>) -> Kind {
    let (mut dealer, mut hold) = sources.into_inner();
    hold.is_used = true;
    hold.kind.replace(kind).unwrap_or_else(|| dealer.0.deal())
}
