//! The keyboard, and the pads beside the well, become presses and releases.

use bevy::prelude::*;
use quartet_core::blocks::{Key, Stroke};

use super::{
    Blocks,
    components::{Action, Falling, Well},
    scene::Scene,
};
use crate::shell::{
    flow::Input,
    game::{Cause, Step, StepAppExt, StepSet},
    layout::Layout,
};

const BINDINGS: [(KeyCode, Key); 8] = [
    (KeyCode::KeyA, Key::Left),
    (KeyCode::ArrowLeft, Key::Left),
    (KeyCode::KeyD, Key::Right),
    (KeyCode::ArrowRight, Key::Right),
    (KeyCode::KeyS, Key::Soft),
    (KeyCode::ArrowDown, Key::Soft),
    (KeyCode::Space, Key::Clockwise),
    (KeyCode::ArrowUp, Key::Clockwise),
];

pub fn plugin(app: &mut App) {
    app.register_required_components::<Well, Holders>()
        .add_step_systems(Blocks, read_controls.in_set(StepSet::Controls));
}

/// What is holding each key down. `A` and the left arrow may both be.
#[derive(Component, Default)]
struct Holders(Vec<(Holder, Key)>);

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Keyboard(KeyCode),
    Pointer,
}

impl Holders {
    fn press(&mut self, holder: Holder, key: Key) -> Stroke {
        self.0.retain(|held| held.0 != holder);
        self.0.push((holder, key));
        Stroke::Press(key)
    }

    fn release(&mut self, holder: Holder) -> Option<Stroke> {
        let (_, key) = self.0.remove(self.0.iter().position(|held| held.0 == holder)?);
        self.0.iter().all(|held| held.1 != key).then_some(Stroke::Release(key))
    }
}

fn read_controls(
    mut step: ResMut<Step<Blocks>>,
    layout: Res<Layout>,
    well: Single<(&Well, &mut Holders)>,
    falling: Single<&Falling>,
) {
    let (well, mut holders) = well.into_inner();
    let input = match &step.cause {
        Cause::Input(input) => input,
        Cause::LetGo => return holders.0.clear(),
        _ => return,
    };
    let scene = Scene::new(layout.board, well.0.height());
    let stroke = match input {
        Input::KeyDown(stroke) => {
            let binding = BINDINGS.iter().find(|binding| binding.0 == stroke.code);
            binding.map(|&(code, key)| holders.press(Holder::Keyboard(code), key))
        }
        Input::KeyUp(code) => holders.release(Holder::Keyboard(*code)),
        Input::PointerDown(point) => {
            let pad = scene.pads().into_iter().find(|(_, rect)| rect.contains(*point));
            pad.map(|(key, _)| holders.press(Holder::Pointer, key))
        }
        Input::PointerUp(_) => holders.release(Holder::Pointer),
        Input::Focus(_) => None,
    };
    step.action = stroke.map(Action);
    step.spot = Some(scene.remark_spot(falling.piece));
}
