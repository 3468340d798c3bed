//! The square that a player chooses becomes a move.

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::{message, reversi::Ply};

use super::{
    Reversi,
    board_layout::BoardLayout,
    components::{Board, BoardView},
    cursor::Cursor,
};
use crate::{
    common::input::Input,
    session::{
        components::{Seat, Seats, Viewport},
        step::{Cause, Step, StepAppExt, StepSet},
    },
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Cursor>()
        .add_step_systems::<Reversi, _>(read_controls.in_set(StepSet::Controls));
}

fn read_controls(boards: Query<(&mut Step<Reversi>, &Board, &Seats, (&Viewport, &BoardView), &mut Cursor)>) {
    for (mut step, board, seats, (viewport, view), mut cursor) in boards {
        let (layout, had_column) = (BoardLayout::new(viewport.0).turned(view.symmetry), cursor.typed_column.is_some());
        if step.cause == Cause::LetGo {
            cursor.typed_column = None;
        }
        let Cause::Input(input) = step.cause.clone() else {
            continue;
        };
        let chosen = cursor.choose(&input, &layout, board.line.last_square());
        step.spot = chosen.map(|square| layout.cell(square).center());
        let mover = seats.0[board.position.to_move() as usize];
        match (chosen, &input) {
            (Some(square), _) if mover.accepts(&input) => step.action = Some(Ply::Place(square)),
            (Some(_), _) if mover == Seat::Bot => step.toast = Some(message!("reversi-not-your-turn")),
            (Some(_), _) => step.toast = Some(message!("not-your-turn")),
            (None, Input::KeyDown(stroke)) if stroke.digit().is_some() || stroke.key == Key::Enter && had_column => {
                step.toast = Some(message!("reversi-move-spelling"));
            }
            _ => {}
        }
    }
}
