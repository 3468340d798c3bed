//! A click, the arrows and `Enter`, or a square's name become a move.

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::{
    message,
    reversi::{Ply, Square},
};

use super::{Reversi, components::Board, opponent::Opponent, scene::Scene};
use crate::shell::{
    flow::{Input, Keystroke, Stage},
    game::{Cause, Step, StepAppExt, StepSet},
    layout::Layout,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Cursor>()
        .add_step_systems(Reversi, read_controls.in_set(StepSet::Controls));
}

/// What the keyboard is pointing at.
#[derive(Component, Default)]
pub struct Cursor {
    pub square: Option<Square>,
    /// The first half of a square's name.
    pub typed_column: Option<i32>,
}

fn read_controls(
    mut step: ResMut<Step<Reversi>>,
    layout: Res<Layout>,
    stage: Res<Stage>,
    board: Single<(&Board, &Opponent, &mut Cursor)>,
) {
    let (board, opponent, mut cursor) = board.into_inner();
    let scene = Scene::new(layout.board);
    let had_column = cursor.typed_column.is_some();
    if step.cause == Cause::LetGo {
        cursor.typed_column = None;
    }
    let Cause::Input(input) = step.cause.clone() else {
        return;
    };
    let chosen = cursor.choose(&input, &scene, board);
    step.spot = chosen.map(|square| scene.cell(square).center());
    match (chosen, input) {
        (Some(_), _) if opponent.is_to_move(board.position) && !stage.studying => {
            step.news = Some(message!("reversi-not-your-turn"));
        }
        (Some(square), _) => step.action = Some(Ply::Place(square)),
        (None, Input::KeyDown(stroke)) if stroke.digit().is_some() || stroke.key == Key::Enter && had_column => {
            step.news = Some(message!("reversi-move-spelling"));
        }
        _ => {}
    }
}

impl Cursor {
    /// The square that this click or key chooses, if any.
    pub fn choose(&mut self, input: &Input, scene: &Scene, board: &Board) -> Option<Square> {
        match input {
            Input::PointerDown(point) => {
                *self = Self::default();
                scene.square_at(*point)
            }
            Input::KeyDown(stroke) => self.press(stroke, board),
            _ => None,
        }
    }

    fn press(&mut self, stroke: &Keystroke, board: &Board) -> Option<Square> {
        let typed_column = self.typed_column.take();
        if let Some(direction) = stroke.arrow() {
            // The cursor starts from the last move, or from d4.
            let from = self.square.or(board.line.last_square()).or(Square::at(3, 3))?;
            self.square = Square::at(from.column() + direction.x, from.row() + direction.y).or(Some(from));
            return None;
        }
        if stroke.confirms() {
            return self.square;
        }
        self.square = None;
        match stroke.character()? {
            letter @ 'a'..='h' => {
                self.typed_column = Some(letter as i32 - 'a' as i32);
                None
            }
            _ => Square::at(typed_column?, i32::from(stroke.digit()?) - 1),
        }
    }
}
