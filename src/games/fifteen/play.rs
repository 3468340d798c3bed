//! The rules, as fixed-step systems.

use bevy::prelude::*;
use quartet_core::fifteen::Move;

use super::{
    Fifteen,
    components::{Attempt, Board, Place, Runs, Tile},
};
use crate::shell::game::{Step, StepAppExt, StepSet};

pub fn plugin(app: &mut App) {
    app.add_step_systems(
        Fifteen,
        (
            read_move.in_set(StepSet::Input),
            slide_tiles.in_set(StepSet::Collision),
            place_tiles.in_set(StepSet::Resolve),
            check_win.in_set(StepSet::Outcome),
        ),
    );
}

fn read_move(mut step: ResMut<Step<Fifteen>>, board: Single<(&Board, &mut Attempt)>) {
    let (board, mut attempt) = board.into_inner();
    match step.action {
        Some(Move::Slide(slide)) => attempt.0 = Some(slide),
        Some(Move::Tile(number)) => match board.0.slide_of(number) {
            Ok(slide) => attempt.0 = Some(slide),
            Err(refusal) => step.refusal = Some(refusal),
        },
        None => {}
    }
}

fn slide_tiles(mut step: ResMut<Step<Fifteen>>, board: Single<(&mut Board, &mut Runs, &mut Attempt)>) {
    let (mut board, mut runs, mut attempt) = board.into_inner();
    let Some(slide) = attempt.0.take() else {
        return;
    };
    match board.0.slide(slide) {
        Ok(()) => {
            runs.count += usize::from(runs.latest.replace(slide.direction) != Some(slide.direction));
            step.played.push(Move::Slide(slide));
        }
        Err(refusal) => step.refusal = Some(refusal),
    }
}

fn place_tiles(board: Single<&Board, Changed<Board>>, mut tiles: Query<(&Tile, &mut Place)>) {
    let mut places = [IVec2::ZERO; 256];
    for (tile, place) in board.0.places() {
        places[usize::from(tile)] = place.into();
    }
    for (tile, mut place) in &mut tiles {
        place.set_if_neq(Place(places[usize::from(tile.0)]));
    }
}

fn check_win(mut step: ResMut<Step<Fifteen>>, board: Single<&Board>) {
    step.over = board.0.is_solved();
}
