//! The rules, as fixed-step systems.

use bevy::prelude::*;
use quartet_core::{
    message,
    reversi::{Ply, Square},
};

use super::{
    Reversi,
    components::{Attempt, Board, Disc},
};
use crate::shell::game::{Step, StepAppExt, StepSet};

pub fn plugin(app: &mut App) {
    app.add_step_systems(
        Reversi,
        (
            read_ply.in_set(StepSet::Input),
            place_disc.in_set(StepSet::Collision),
            (pass_if_forced, match_discs).chain().in_set(StepSet::Resolve),
            check_end.in_set(StepSet::Outcome),
        ),
    );
}

fn read_ply(mut step: ResMut<Step<Reversi>>, board: Single<(&mut Board, &mut Attempt)>) {
    let (mut board, mut attempt) = board.into_inner();
    match step.action {
        Some(Ply::Place(square)) => attempt.0 = Some(square),
        // A forced pass has happened already. A record may spell it out, once.
        Some(Ply::Pass) if board.passed.take().is_none() && !board.position.is_over() => {
            step.refusal = Some(message!("reversi-cannot-pass", side = board.position.to_move().key()));
        }
        _ => {}
    }
}

fn place_disc(mut step: ResMut<Step<Reversi>>, board: Single<(&mut Board, &mut Attempt)>) {
    let (mut board, mut attempt) = board.into_inner();
    let Some(square) = attempt.0.take() else {
        return;
    };
    match board.position.play(square) {
        Ok(position) => {
            let before = std::mem::replace(&mut board.position, position);
            board.line.0.push((before, square));
            board.passed = None;
            step.played.push(Ply::Place(square));
        }
        Err(refusal) => step.refusal = Some(refusal),
    }
}

fn pass_if_forced(mut step: ResMut<Step<Reversi>>, mut board: Single<&mut Board, Changed<Board>>) {
    if board.position.must_pass() {
        let side = board.position.to_move();
        (board.position, board.passed) = (board.position.pass(), Some(side));
        (step.news, step.spot) = (Some(message!("reversi-passes", side = side.key())), None);
    }
}

/// Flips, removes and adds disc entities until they show the position.
fn match_discs(board: Single<&Board, Changed<Board>>, mut discs: Query<(Entity, &mut Disc)>, mut commands: Commands) {
    let mut has_entity = [[false; 8]; 8];
    for (entity, mut disc) in &mut discs {
        let square = disc.square;
        has_entity[square.row() as usize][square.column() as usize] = true;
        match board.position.disc(square) {
            Some(side) => _ = disc.set_if_neq(Disc { square, side }),
            None => commands.entity(entity).despawn(),
        }
    }
    for square in Square::all().filter(|square| !has_entity[square.row() as usize][square.column() as usize]) {
        if let Some(side) = board.position.disc(square) {
            commands.spawn(Disc { square, side });
        }
    }
}

fn check_end(mut step: ResMut<Step<Reversi>>, board: Single<&Board>) {
    step.over = board.position.is_over();
}
