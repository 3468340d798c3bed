//! The rules, as fixed-step systems.

use bevy::prelude::*;

use super::{
    Hanoi,
    components::{Attempt, Board, Disc, Hand, HandAction, Height, Place, Start},
};
use crate::session::step::{Cause, Step, StepAppExt, StepSet};

/// A released disc lands after 22 ticks, about 90 ms.
const GRAVITY: i32 = 4;

pub fn plugin(app: &mut App) {
    app.add_step_systems::<Hanoi, _>((
        move_hand.in_set(StepSet::Input),
        drop_discs.in_set(StepSet::Gravity),
        (try_transfer, land_discs).in_set(StepSet::Collision),
        place_discs.in_set(StepSet::Resolve),
        check_win.in_set(StepSet::Outcome),
    ));
}

fn move_hand(boards: Query<(&mut Step<Hanoi>, &Board, &mut Hand, &mut Attempt)>) {
    for (mut step, board, mut hand, mut attempt) in boards {
        match step.action {
            Some(HandAction::Take(peg)) => match board.0.take(peg) {
                Ok(_) => hand.0 = Some(peg),
                Err(refusal) => step.refusal = Some(refusal.into()),
            },
            Some(HandAction::Move(transfer)) => (hand.0, attempt.0) = (None, Some(transfer)),
            Some(HandAction::PutBack) => hand.0 = None,
            None if matches!(step.cause, Cause::LetGo | Cause::Settle) => hand.0 = None,
            None => {}
        }
    }
}

fn drop_discs(steps: Query<&Step<Hanoi>>, discs: Query<(&ChildOf, &mut Height)>) {
    for (board, mut height) in discs {
        if !height.held && height.above_place > 0 && steps.get(board.parent()).is_ok_and(Step::is_tick) {
            height.speed += GRAVITY;
            height.above_place -= height.speed;
        }
    }
}

fn try_transfer(boards: Query<(&mut Step<Hanoi>, &mut Board, &Start, &mut Attempt)>) {
    for (mut step, mut board, start, mut attempt) in boards {
        let Some(transfer) = attempt.0.take() else {
            continue;
        };
        match board.0.play(transfer, start.0.rule) {
            Ok(position) if position == board.0 => {}
            Ok(position) => {
                board.0 = position;
                step.played.push(transfer);
            }
            Err(refusal) => step.refusal = Some(refusal.into()),
        }
    }
}

fn land_discs(mut discs: Query<&mut Height>) {
    for mut height in discs.iter_mut().filter(|height| height.above_place < 0) {
        *height = Height::default();
    }
}

/// Lifts the disc in the hand, and releases a moved disc from above its new peg.
fn place_discs(
    boards: Query<(&Board, &Hand), With<Step<Hanoi>>>,
    discs: Query<(&ChildOf, &Disc, &mut Place, &mut Height)>,
) {
    for (board, &Disc(disc), mut place, mut height) in discs {
        let Ok((Board(position), hand)) = boards.get(board.parent()) else {
            continue;
        };
        let was_placed = place.0.is_some();
        let moved = place.set_if_neq(Place(Some(position.seat(disc)))) && was_placed;
        height.held = hand.0.and_then(|peg| position.top(peg)) == Some(disc);
        if height.held || moved {
            (height.above_place, height.speed) = (Height::LIFTED, 0);
        }
    }
}

fn check_win(boards: Query<(&mut Step<Hanoi>, &Board, &Start)>) {
    for (mut step, Board(position), Start(setup)) in boards {
        step.over = *position == setup.goal;
    }
}
