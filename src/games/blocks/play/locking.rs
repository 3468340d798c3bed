//! A piece locks, rows clear, and the game may end.

use bevy::{ecs::query::QueryData, prelude::*};
use quartet_core::blocks::{Finesse, Mode, Placement};

use crate::{
    games::blocks::{
        Blocks,
        components::{
            Chain, End, Ended, Falling, Garbage, HeldKeys, Hold, Leaving, Lock, Locked, Log, Tally, Terms, Turn, Well,
        },
        results::done,
    },
    shell::game::Step,
};

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Receiver {
    terms: &'static Terms,
    held: &'static HeldKeys,
    well: &'static mut Well,
    garbage: &'static mut Garbage,
    hold: &'static mut Hold,
    chain: &'static mut Chain,
    tally: &'static mut Tally,
    turn: &'static mut Turn,
    log: &'static mut Log,
    locked: &'static mut Locked,
    ended: &'static mut Ended,
}

pub fn lock_and_clear(
    piece: Single<(Entity, &Falling, &Leaving)>,
    well: Single<Receiver>,
    step: Res<Step<Blocks>>,
    mut commands: Commands,
) {
    let ((entity, &Falling { piece, arrival, .. }, &leaving), mut it) = (*piece, well.into_inner());
    let dropped = match leaving {
        Leaving::Held => return,
        Leaving::Landed => 0,
        Leaving::Dropped(rows) => rows,
    };
    commands.entity(entity).despawn();
    let (rules, level, stack) = (it.terms.rules(), it.terms.level(&it.tally), &mut it.well.0);

    let spin = if rules.is_modern { stack.terrain().spin(piece, arrival) } else { default() };
    let next_steering = it.turn.steering.hand_on(&it.held.0);
    let steering = std::mem::replace(&mut it.turn.steering, next_steering);
    let finesse = Finesse::judge(steering, rules, stack.terrain(), piece, spin, level);

    stack.lock(piece);
    let rows = stack.clear();
    let clear = it.chain.0.extend(rows.len() as u32, spin, stack.terrain().top() == 0);
    let garbage_before = it.garbage.0.left();
    let risen = it.garbage.0.settle(stack, &rows);

    it.tally.add(clear, &finesse);
    it.tally.dug += garbage_before - it.garbage.0.left();
    it.tally.score += if rules.is_modern { clear.points(level) } else { 0 };
    if it.terms.goal.is_some_and(|goal| done(it.terms, &it.tally) >= goal) {
        it.ended.0 = Some(End::Finished);
    } else if rules.is_above_rim(piece) {
        it.ended.0 = Some(End::ToppedOut);
    }

    let (began, outlook) = it.turn.start.take().expect("the piece was dealt");
    let (locked_ms, figures, is_after_hold) = (step.now_ms, it.tally.0, std::mem::take(&mut it.hold.is_used));
    it.log.0.push_back_mut(Placement { began, outlook, locked_ms, piece, is_after_hold, clear, finesse, figures });
    it.turn.timed_out_ms = (leaving == Leaving::Landed).then_some(locked_ms);
    it.locked.0 = Some(Lock { piece, dropped, rows, clear, risen });
}

pub fn check_end(mut step: ResMut<Step<Blocks>>, well: Single<(&Terms, &mut Ended)>) {
    let (terms, mut ended) = well.into_inner();
    if terms.mode == Mode::Ultra && step.is_tick() && step.now_ms >= Mode::ULTRA_MS {
        ended.0.get_or_insert(End::Finished);
    }
    step.over = ended.0.is_some();
}
