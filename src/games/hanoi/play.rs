//! The rules, as fixed-step systems.

use bevy::prelude::*;

use super::{
    Hanoi,
    components::{Action, Attempt, Board, Disc, Hand, Height, Seat, Start},
};
use crate::shell::game::{Cause, Step, StepAppExt, StepSet};

/// A released disc lands after 22 ticks, about 90 ms.
const GRAVITY: i32 = 4;

pub fn plugin(app: &mut App) {
    app.add_step_systems(
        Hanoi,
        (
            move_hand.in_set(StepSet::Input),
            drop_discs.in_set(StepSet::Gravity),
            (try_transfer, land_discs).in_set(StepSet::Collision),
            seat_discs.in_set(StepSet::Resolve),
            check_win.in_set(StepSet::Outcome),
        ),
    );
}

fn move_hand(mut step: ResMut<Step<Hanoi>>, board: Single<(&Board, &mut Hand, &mut Attempt)>) {
    let (board, mut hand, mut attempt) = board.into_inner();
    match step.action {
        Some(Action::Take(peg)) => match board.0.take(peg) {
            Ok(_) => hand.0 = Some(peg),
            Err(refusal) => step.refusal = Some(refusal),
        },
        Some(Action::Move(transfer)) => (hand.0, attempt.0) = (None, Some(transfer)),
        Some(Action::PutBack) => hand.0 = None,
        None if matches!(step.cause, Cause::LetGo | Cause::Settle) => hand.0 = None,
        None => {}
    }
}

fn drop_discs(step: Res<Step<Hanoi>>, mut discs: Query<&mut Height>) {
    for mut height in discs.iter_mut().filter(|height| step.is_tick() && !height.held && height.above_seat > 0) {
        height.speed += GRAVITY;
        height.above_seat -= height.speed;
    }
}

fn try_transfer(mut step: ResMut<Step<Hanoi>>, board: Single<(&mut Board, &Start, &mut Attempt)>) {
    let (mut board, start, mut attempt) = board.into_inner();
    let Some(transfer) = attempt.0.take() else {
        return;
    };
    match board.0.play(transfer, start.0.rule) {
        Ok(position) if position == board.0 => {}
        Ok(position) => {
            board.0 = position;
            step.played.push(transfer);
        }
        Err(refusal) => step.refusal = Some(refusal),
    }
}

fn land_discs(mut discs: Query<&mut Height>) {
    for mut height in discs.iter_mut().filter(|height| height.above_seat < 0) {
        *height = Height::default();
    }
}

/// Lifts the disc in the hand, and releases a moved disc from above its new peg.
fn seat_discs(board: Single<(&Board, &Hand)>, mut discs: Query<(&Disc, &mut Seat, &mut Height)>) {
    let (Board(position), hand) = *board;
    let lifted = hand.0.and_then(|peg| position.top(peg));
    for (&Disc(disc), mut seat, mut height) in &mut discs {
        let was_seated = seat.0.is_some();
        let moved = seat.set_if_neq(Seat(Some(position.seat(disc)))) && was_seated;
        height.held = lifted == Some(disc);
        if height.held || moved {
            (height.above_seat, height.speed) = (Height::LIFTED, 0);
        }
    }
}

fn check_win(mut step: ResMut<Step<Hanoi>>, board: Single<(&Board, &Start)>) {
    let (Board(position), Start(setup)) = *board;
    step.over = *position == setup.goal;
}
