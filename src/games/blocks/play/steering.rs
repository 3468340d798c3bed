//! Keys and gravity become attempts, and those that fit move the piece.

use bevy::prelude::*;
use quartet_core::{
    blocks::{Arrival, Fall, Key, KeyEvent, Locking, Stroke},
    message,
};

use crate::{
    games::blocks::{
        Blocks,
        components::{Action, Attempt, Attempts, Falling, HeldKeys, Hold, Leaving, Tally, Terms, Turn, Well},
    },
    shell::game::{Cause, Step},
};

/// A hard drop this soon after a piece locked by itself was meant for that piece.
const LATE_DROP_MS: u32 = 100;

pub fn read_keys(
    mut step: ResMut<Step<Blocks>>,
    well: Single<(&Terms, &mut HeldKeys, &mut Tally, &mut Turn)>,
    mut attempts: Single<&mut Attempts>,
) {
    let (terms, held, mut tally, mut turn) = well.into_inner();
    let (held, ms, level) = (&mut held.into_inner().0, step.now_ms, terms.level(&tally));
    match (step.action, &step.cause) {
        (Some(Action(stroke @ (Stroke::Press(key) | Stroke::Charged(key, _)))), _)
            if terms.rules().keys.contains(&key) =>
        {
            let charge_ms = if let Stroke::Charged(_, held_ms) = stroke { Some(held_ms.into()) } else { None };
            held.press(key, ms, charge_ms.unwrap_or(0), terms.handling, level);
            let is_late = key == Key::Hard && turn.timed_out_ms.is_some_and(|locked| ms <= locked + LATE_DROP_MS);
            attempts.0.extend((!is_late).then_some(Attempt::Press(key)));
            tally.keys += 1;
            match charge_ms {
                Some(_) => turn.steering.resume(key),
                None => turn.steering.press(key),
            }
            step.played.push(KeyEvent { ms, stroke });
        }
        (Some(Action(stroke @ Stroke::Release(key))), _) => {
            step.played.extend(held.release(key).then_some(KeyEvent { ms, stroke }))
        }
        (_, Cause::LetGo) => {
            let keys: Vec<Key> = held.keys().collect();
            let released = keys.into_iter().filter(|&key| held.release(key));
            step.played.extend(released.map(|key| KeyEvent { ms, stroke: Stroke::Release(key) }));
        }
        (_, Cause::Tick) => {
            let shifts = held.repeat_shift(ms, terms.handling);
            let rows = Some((Key::Soft, held.repeat_soft(ms, terms.handling, level))).filter(|&(_, rows)| rows > 0);
            attempts.0.extend(shifts.into_iter().chain(rows).map(|(key, times)| Attempt::Repeat(key, times)));
        }
        _ => {}
    }
    turn.events += step.played.len();
    for event in &step.played {
        if let Stroke::Release(key) = event.stroke {
            turn.steering.release(key);
        }
    }
}

pub fn fall(step: Res<Step<Blocks>>, well: Single<(&Terms, &Tally)>, piece: Single<(&mut Falling, &mut Attempts)>) {
    let ((terms, tally), (mut falling, mut attempts)) = (*well, piece.into_inner());
    if !step.is_tick() || terms.rules().locking == Locking::OnHardDrop {
        return;
    }
    let row_us = Fall::row_us(terms.level(tally));
    // The modern soft drop is the fall made faster, and not more rows on top of it.
    if terms.rules().is_modern && attempts.0.iter().any(|attempt| matches!(attempt, Attempt::Repeat(Key::Soft, _))) {
        falling.fall = Fall::starting(step.now_ms, row_us);
    }
    match falling.fall.take_rows(step.now_ms, row_us) {
        0 => {}
        rows => attempts.0.push(Attempt::Fall(rows)),
    }
}

pub fn move_piece(
    mut step: ResMut<Step<Blocks>>,
    well: Single<(&Well, &Terms, &Hold, &mut HeldKeys, &mut Tally, &mut Turn)>,
    piece: Single<(Entity, &mut Falling, &mut Attempts)>,
    mut commands: Commands,
) {
    let (Well(stack), terms, hold, mut held, mut tally, mut turn) = well.into_inner();
    let (entity, falling, mut attempts) = piece.into_inner();
    let (falling, terrain, rules, now_ms) = (falling.into_inner(), stack.terrain(), terms.rules(), step.now_ms);
    let steer_once = |falling: &mut Falling, key: Key| {
        let is_allowed = |&(to, _): &_| rules.locking != Locking::OnTimer || falling.timer.allows(falling.piece, to);
        let (to, arrival) = rules.steer(terrain, falling.piece, key).filter(is_allowed)?;
        if key != Key::Soft {
            falling.timer.restart(falling.piece, to);
        }
        falling.timer.follow(to, terrain.is_under(to), now_ms);
        (falling.piece, falling.arrival) = (to, arrival);
        Some(())
    };
    let steer = |falling: &mut Falling, key, times: u32| (0..times).map_while(|_| steer_once(falling, key)).count();

    let mut leaving = None;
    for attempt in attempts.0.drain(..) {
        let (key, times) = match attempt {
            Attempt::Fall(rows) => {
                let is_blocked = steer(falling, Key::Soft, rows) == 0;
                leaving = (is_blocked && rules.locking == Locking::OnBlockedFall).then_some(Leaving::Landed);
                continue;
            }
            Attempt::Press(key) => (key, 1),
            Attempt::Repeat(key, times) => (key, times),
        };
        match key {
            Key::Hold if hold.is_used => step.news = Some(message!("blocks-hold-used")),
            Key::Hold => leaving = Some(Leaving::Held),
            Key::Hard => {
                let landing = terrain.landing(falling.piece);
                let rows = falling.piece.lowest_row() - landing.lowest_row();
                (falling.piece, falling.arrival) = (landing, if rows > 0 { Arrival::Slid } else { falling.arrival });
                tally.score += 2 * rows as u64;
                leaving = Some(Leaving::Dropped(rows));
            }
            Key::Soft => tally.score += steer(falling, key, times) as u64 * u64::from(rules.is_modern),
            // A wall explains itself. A refused turn does not.
            Key::Left | Key::Right => {
                if steer(falling, key, times) > 0 {
                    turn.steering.shifted(key, attempt != Attempt::Press(key));
                }
            }
            _ if steer(falling, key, times) > 0 => held.0.cut_shifts(now_ms, terms.handling),
            _ => step.news = Some(message!("blocks-no-room-to-turn")),
        }
    }
    let is_timed_out = step.is_tick() && rules.locking == Locking::OnTimer && falling.timer.is_up(now_ms);
    if let Some(leaving) = leaving.or(is_timed_out.then_some(Leaving::Landed)) {
        commands.entity(entity).insert(leaving);
    }
}
