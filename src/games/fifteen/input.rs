//! A click, an arrow or a tile's number becomes a move.

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::{
    fifteen::{BLANK, Direction, Move, Slide},
    message,
};

use super::{
    Fifteen,
    components::{Board, Start},
    scene::Scene,
};
use crate::shell::{
    flow::{Input, Keystroke},
    game::{Cause, Step, StepAppExt, StepSet},
    layout::Layout,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Typed>()
        .add_step_systems(Fifteen, read_controls.in_set(StepSet::Controls));
}

/// The number typed so far.
#[derive(Component, Default)]
pub struct Typed(pub Option<u16>);

fn read_controls(mut step: ResMut<Step<Fifteen>>, layout: Res<Layout>, board: Single<(&Board, &Start, &mut Typed)>) {
    let (Board(board), start, mut typed) = board.into_inner();
    let scene = Scene::new(layout.board, board);
    match step.cause.clone() {
        Cause::Input(Input::KeyDown(stroke)) => {
            step.action = typed.press(&stroke);
            step.spot = Some(scene.cell(board.place(BLANK)).center());
        }
        Cause::Input(Input::PointerDown(point)) => {
            typed.0 = None;
            let Some(tile) = board.tile_at(scene.grid.place_at(point)).filter(|&tile| tile != BLANK) else {
                return;
            };
            step.action =
                if start.classic { Some(Move::Tile(tile.into())) } else { board.run_from(tile).map(Move::Slide) };
            step.refusal = step.action.is_none().then(|| message!("fifteen-not-in-line", tile = tile));
            step.spot = Some(point);
        }
        Cause::LetGo => typed.0 = None,
        _ => {}
    }
}

impl Typed {
    fn press(&mut self, stroke: &Keystroke) -> Option<Move> {
        let typed = self.0.take();
        if let Some(digit) = stroke.digit() {
            // No tile has four digits, so a fourth starts afresh.
            self.0 = Some(typed.filter(|&number| number < 100).unwrap_or(0) * 10 + u16::from(digit));
        } else if stroke.key == Key::Backspace {
            self.0 = typed.map(|number| number / 10).filter(|&number| number > 0);
        } else if stroke.key == Key::Enter {
            return typed.map(Move::Tile);
        }
        let arrow = stroke.arrow()?;
        let direction = Direction::ALL.into_iter().find(|direction| arrow == direction.offset().into())?;
        Some(Move::Slide(Slide { direction, tiles: 1 }))
    }
}
