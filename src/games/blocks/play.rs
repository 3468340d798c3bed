//! The rules, as fixed-step systems. What differs between modes comes from [`Mode`].

use bevy::prelude::*;
use quartet_core::{
    blocks::{Key, KeyEvent, Piece, Rules, Stack, Stroke},
    message,
};

use super::{
    Blocks,
    components::{Action, Attempt, Attempts, Cleared, Dealer, Falling, HeldKeys, Landed, Mode, Tally, Well},
};
use crate::shell::game::{Cause, Step, StepAppExt, StepSet};

pub fn plugin(app: &mut App) {
    app.add_step_systems(
        Blocks,
        (
            read_keys.in_set(StepSet::Input),
            fall.in_set(StepSet::Gravity),
            move_piece.in_set(StepSet::Collision),
            (lock_and_clear, deal).chain().in_set(StepSet::Resolve),
            check_room.in_set(StepSet::Outcome),
        ),
    );
}

fn read_keys(
    mut step: ResMut<Step<Blocks>>,
    well: Single<(&Mode, &mut HeldKeys)>,
    mut attempts: Single<&mut Attempts>,
) {
    let (&Mode(rules), held) = well.into_inner();
    let (held, ms) = (&mut held.into_inner().0, step.now_ms);
    match (step.action, &step.cause) {
        (Some(Action(stroke @ Stroke::Press(key))), _) if rules.keys.contains(&key) => {
            held.press(key, ms, rules);
            attempts.0.push(Attempt::Key(key));
            step.played.push(KeyEvent { ms, stroke });
        }
        (Some(Action(stroke @ Stroke::Release(key))), _) => {
            step.played.extend(held.release(key).then_some(KeyEvent { ms, stroke }))
        }
        (_, Cause::LetGo) => {
            step.played.extend(std::mem::take(held).keys().map(|key| KeyEvent { ms, stroke: Stroke::Release(key) }));
        }
        (_, Cause::Tick) => {
            let repeats = [held.repeat_shift(ms, rules), held.repeat_soft(ms, rules)];
            attempts.0.extend(repeats.into_iter().flatten().map(Attempt::Key));
        }
        _ => {}
    }
}

fn fall(step: Res<Step<Blocks>>, mode: Single<&Mode>, piece: Single<(&mut Falling, &mut Attempts)>) {
    let (mut falling, mut attempts) = piece.into_inner();
    if step.is_tick() && step.now_ms >= falling.falls_at_ms {
        falling.falls_at_ms += mode.0.fall_ms;
        attempts.0.push(Attempt::Fall);
    }
}

fn move_piece(
    mut step: ResMut<Step<Blocks>>,
    well: Single<(&Well, &Mode)>,
    piece: Single<(Entity, &mut Falling, &mut Attempts)>,
    mut commands: Commands,
) {
    let ((Well(stack), mode), (entity, mut falling, mut attempts)) = (*well, piece.into_inner());
    for attempt in attempts.0.drain(..) {
        match (moved(falling.piece, attempt, stack, mode.0), attempt) {
            (Some(piece), _) => falling.piece = piece,
            (None, Attempt::Fall) => _ = commands.entity(entity).insert(Landed),
            // A wall or the floor explains itself. A refused turn does not.
            (None, Attempt::Key(Key::Left | Key::Right | Key::Soft)) => {}
            (None, Attempt::Key(_)) => step.news = Some(message!("blocks-no-room-to-turn")),
        }
    }
}

/// Where an attempt takes a piece, if there is room.
fn moved(piece: Piece, attempt: Attempt, stack: &Stack, rules: &Rules) -> Option<Piece> {
    let (quarters, offsets): (u8, &[(i32, i32)]) = match attempt {
        Attempt::Key(Key::Left) => (0, &[(-1, 0)]),
        Attempt::Key(Key::Right) => (0, &[(1, 0)]),
        Attempt::Key(Key::Soft) | Attempt::Fall => (0, &[(0, -1)]),
        Attempt::Key(Key::Clockwise) => (1, rules.kicks),
        Attempt::Key(_) => return None,
    };
    offsets.iter().map(|&(right, up)| piece.turn(quarters).shift(right, up)).find(|&piece| stack.fits(piece))
}

fn lock_and_clear(
    landed: Single<(Entity, &Falling), With<Landed>>,
    well: Single<(&mut Well, &mut Tally, &mut Cleared)>,
    mut commands: Commands,
) {
    let ((entity, falling), (mut well, mut tally, mut cleared)) = (*landed, well.into_inner());
    well.0.lock(falling.piece);
    cleared.0 = well.0.clear();
    tally.pieces += 1;
    tally.lines += cleared.0.len() as u32;
    commands.entity(entity).despawn();
}

fn deal(
    step: Res<Step<Blocks>>,
    well: Single<(&Mode, &mut Dealer)>,
    falling: Query<(), With<Falling>>,
    mut commands: Commands,
) {
    if falling.is_empty() {
        let (&Mode(rules), mut dealer) = well.into_inner();
        commands.spawn(Falling {
            piece: Piece::new(dealer.0.deal(), rules.start_row),
            falls_at_ms: step.now_ms + rules.fall_ms,
        });
    }
}

/// Only a new piece can overlap the stack, and then the game is over.
fn check_room(mut step: ResMut<Step<Blocks>>, well: Single<&Well>, falling: Single<&Falling>) {
    step.over = !well.0.fits(falling.piece);
}
