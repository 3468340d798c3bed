//! The rules, as fixed-step systems.

use bevy::prelude::*;
use quartet_core::fifteen::Move;

use super::{
    Fifteen,
    components::{Attempt, Board, Place, Runs, Tile},
};
use crate::session::step::{Step, StepAppExt, StepSet};

pub fn plugin(app: &mut App) {
    app.add_step_systems::<Fifteen, _>((
        read_move.in_set(StepSet::Input),
        slide_tiles.in_set(StepSet::Collision),
        place_tiles.in_set(StepSet::Resolve),
        check_win.in_set(StepSet::Outcome),
    ));
}

fn read_move(boards: Query<(&mut Step<Fifteen>, &Board, &mut Attempt)>) {
    for (mut step, board, mut attempt) in boards {
        match step.action {
            Some(Move::Slide(slide)) => attempt.0 = Some(slide),
            Some(Move::Tile(number)) => match board.0.slide_of(number) {
                Ok(slide) => attempt.0 = Some(slide),
                Err(refusal) => step.refusal = Some(refusal.into()),
            },
            None => {}
        }
    }
}

fn slide_tiles(boards: Query<(&mut Step<Fifteen>, &mut Board, &mut Runs, &mut Attempt)>) {
    for (mut step, mut board, mut runs, mut attempt) in boards {
        let Some(slide) = attempt.0.take() else {
            continue;
        };
        match board.0.slide(slide) {
            Ok(()) => {
                runs.count += usize::from(runs.latest.replace(slide.direction) != Some(slide.direction));
                step.played.push(Move::Slide(slide));
            }
            Err(refusal) => step.refusal = Some(refusal.into()),
        }
    }
}

fn place_tiles(boards: Query<(&Board, &Children), Changed<Board>>, mut tiles: Query<(&Tile, &mut Place)>) {
    for (board, children) in boards {
        let mut places = [IVec2::ZERO; 256];
        for (tile, place) in board.0.places() {
            places[usize::from(tile)] = place.into();
        }
        let mut tiles = tiles.iter_many_mut(children);
        while let Some((tile, mut place)) = tiles.fetch_next() {
            place.set_if_neq(Place(places[usize::from(tile.0)]));
        }
    }
}

fn check_win(boards: Query<(&mut Step<Fifteen>, &Board)>) {
    for (mut step, board) in boards {
        step.over = board.0.is_solved();
    }
}
