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
use crate::session::step::{Step, StepAppExt, StepSet};

pub fn plugin(app: &mut App) {
    app.add_step_systems::<Reversi, _>((
        read_ply.in_set(StepSet::Input),
        place_disc.in_set(StepSet::Collision),
        (pass_if_forced, match_discs).chain().in_set(StepSet::Resolve),
        check_end.in_set(StepSet::Outcome),
    ));
}

fn read_ply(boards: Query<(&mut Step<Reversi>, &mut Board, &mut Attempt)>) {
    for (mut step, mut board, mut attempt) in boards {
        match step.action {
            Some(Ply::Place(square)) => attempt.0 = Some(square),
            // A forced pass has happened already. A record may spell it out, once.
            Some(Ply::Pass) if board.passed.take().is_none() && !board.position.is_over() => {
                step.refusal = Some(message!("reversi-cannot-pass", side = board.position.to_move().key()));
            }
            _ => {}
        }
    }
}

fn place_disc(boards: Query<(&mut Step<Reversi>, &mut Board, &mut Attempt)>) {
    for (mut step, mut board, mut attempt) in boards {
        let Some(square) = attempt.0.take() else {
            continue;
        };
        match board.position.play(square) {
            Ok(position) => {
                let before = std::mem::replace(&mut board.position, position);
                board.line.0.push((before, square));
                board.passed = None;
                step.played.push(Ply::Place(square));
            }
            Err(refusal) => step.refusal = Some(refusal.into()),
        }
    }
}

fn pass_if_forced(boards: Query<(&mut Step<Reversi>, &mut Board), Changed<Board>>) {
    for (mut step, mut board) in boards {
        if board.position.must_pass() {
            let side = board.position.to_move();
            (board.position, board.passed) = (board.position.pass(), Some(side));
            (step.toast, step.spot) = (Some(message!("reversi-passes", side = side.key())), None);
        }
    }
}

/// Flips, removes and adds disc entities until they show the position.
fn match_discs(
    boards: Query<(Entity, &Board), Changed<Board>>,
    mut discs: Query<(Entity, &ChildOf, &mut Disc)>,
    mut commands: Commands,
) {
    for (session, board) in boards {
        let mut has_entity = [[false; 8]; 8];
        for (entity, _, mut disc) in discs.iter_mut().filter(|(_, board, _)| board.parent() == session) {
            let square = disc.square;
            has_entity[square.row() as usize][square.column() as usize] = true;
            match board.position.disc(square) {
                Some(side) => _ = disc.set_if_neq(Disc { square, side }),
                None => commands.entity(entity).despawn(),
            }
        }
        for square in Square::all().filter(|square| !has_entity[square.row() as usize][square.column() as usize]) {
            if let Some(side) = board.position.disc(square) {
                commands.spawn((Disc { square, side }, ChildOf(session)));
            }
        }
    }
}

fn check_end(boards: Query<(&mut Step<Reversi>, &Board)>) {
    for (mut step, board) in boards {
        (step.over, step.to_move) = (board.position.is_over(), board.position.to_move() as usize);
    }
}
