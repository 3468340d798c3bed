//! Two digits, the arrows, two clicks or a drag become a move.

use bevy::prelude::*;
use quartet_core::{
    Message,
    hanoi::{Peg, Transfer},
};

use super::{
    Hanoi,
    board_layout::Framing,
    components::{Board, Hand, HandAction},
};
use crate::{
    common::input::Input,
    session::{
        components::Viewport,
        step::{Cause, Step, StepAppExt, StepSet},
    },
};

/// A pointer that has moved less than this since its press is clicking, not dragging.
const DRAG_DISTANCE: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Grip>()
        .register_required_components::<Board, Cursor>()
        .add_step_systems::<Hanoi, _>(read_controls.in_set(StepSet::Controls));
}

/// The pointer's hold on the lifted disc, while it is down.
#[derive(Component, Default)]
pub struct Grip {
    start: Option<Vec2>,
    /// The disc was lifted before this press, so a mere click puts it back.
    second_press: bool,
}

/// The peg that the arrows are on, once they have been used.
#[derive(Component, Default)]
pub struct Cursor(pub Option<Peg>);

impl Grip {
    pub fn drags_to(&self, point: Vec2) -> bool {
        self.start.is_some_and(|start| start.distance(point) > DRAG_DISTANCE)
    }
}

fn read_controls(boards: Query<(&mut Step<Hanoi>, &Board, &Hand, &Framing, &Viewport, &mut Grip, &mut Cursor)>) {
    for (mut step, board, hand, framing, viewport, mut grip, mut cursor) in boards {
        let layout = framing.layout(viewport.0, board.0);
        let peg = match step.cause.clone() {
            Cause::Input(Input::KeyDown(stroke)) if stroke.confirms() || stroke.arrow().is_some() => {
                let (across, pegs) = (stroke.arrow().map_or(0, |arrow| arrow.x), i32::from(board.0.peg_count()));
                let index = cursor.0.map_or(across.max(0), |peg| peg.index() as i32 + across).rem_euclid(pegs);
                cursor.0 = board.0.pegs().nth(index as usize);
                cursor.0.filter(|_| across == 0)
            }
            Cause::Input(Input::KeyDown(stroke)) => {
                let Some(digit) = stroke.digit() else {
                    continue;
                };
                *grip = Grip::default();
                step.toast = board.0.peg(digit).err().map(Message::from);
                board.0.peg(digit).ok()
            }
            Cause::Input(Input::PointerDown(point)) => {
                cursor.0 = None;
                let peg = layout.peg_at(point);
                let second_press = peg.is_some() && peg == hand.0;
                let grips = second_press || peg.is_some() && hand.0.is_none();
                *grip = Grip { start: grips.then_some(point), second_press };
                peg.filter(|_| !second_press)
            }
            Cause::Input(Input::PointerUp(point)) => {
                let grip = std::mem::take(&mut *grip);
                if hand.0.is_none() || !grip.drags_to(point) && !grip.second_press {
                    continue;
                }
                // Dropped beside the board, the disc goes home.
                step.action = Some(HandAction::PutBack);
                layout.peg_at(point)
            }
            Cause::Input(_) | Cause::Tick | Cause::Wait | Cause::Resume => continue,
            Cause::LetGo | Cause::Move | Cause::Settle => {
                *grip = Grip::default();
                continue;
            }
        };
        if let Some(peg) = peg {
            step.action =
                Some(hand.0.map_or(HandAction::Take(peg), |from| HandAction::Move(Transfer { from, to: peg })));
            step.spot = Some(layout.point(Vec2::new(peg.index() as f32, layout.lifted_level())) + Vec2::Y * 32.0);
        }
    }
}
