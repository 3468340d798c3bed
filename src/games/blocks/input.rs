//! The keyboard, and the pads beside the well, become presses and releases.

use std::collections::VecDeque;

use bevy::prelude::*;
use quartet_core::blocks::{Key, Stroke};

use super::{
    Blocks,
    bindings::{Bindings, Function},
    components::{Action, Falling, Terms, Well},
    count_in::{self, CountIn},
    pilot::{self, Pilot},
    scene::Scene,
};
use crate::shell::{
    flow::{Input, Stage},
    game::{Cause, Step, StepAppExt, StepSet},
    layout::Layout,
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    let controls = (read_controls, count_in::count, play_pending, pilot::fly).chain();
    app.register_required_components::<Well, Holders>()
        .register_required_components::<Well, Pending>()
        .register_required_components::<Well, CountIn>()
        .register_required_components::<Well, Pilot>()
        .add_step_systems(Blocks, controls.run_if(is_live).in_set(StepSet::Controls));
}

/// Whether the game is being played, and not watched.
pub fn is_live(stage: Res<Stage>) -> bool {
    !stage.studying
}

/// What is holding each key down, in the order pressed. `X` and the up arrow may both be.
#[derive(Component, Default)]
pub struct Holders(pub Vec<Holding>);

pub struct Holding {
    holder: Holder,
    pub key: Key,
    /// For how long it has been down during a count-in.
    pub charge_ms: u16,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Keyboard(KeyCode),
    Pointer,
    OtherFinger(u64),
}

impl Holders {
    pub fn press(&mut self, holder: Holder, key: Key) -> Stroke {
        self.0.retain(|held| held.holder != holder);
        self.0.push(Holding { holder, key, charge_ms: 0 });
        Stroke::Press(key)
    }

    fn release(&mut self, holder: Holder) -> Option<Stroke> {
        let Holding { key, .. } = self.0.remove(self.0.iter().position(|held| held.holder == holder)?);
        self.0.iter().all(|held| held.key != key).then_some(Stroke::Release(key))
    }
}

/// Strokes to be played before the next tick.
#[derive(Component, Default)]
pub struct Pending(pub VecDeque<Stroke>);

fn read_controls(
    mut step: ResMut<Step<Blocks>>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    well: Single<(&Terms, &CountIn, &mut Holders, &mut Pending, &mut Pilot)>,
    falling: Single<&Falling>,
) {
    let (terms, count_in, mut holders, mut pending, mut pilot) = well.into_inner();
    let input = match &step.cause {
        Cause::Input(input) => input,
        Cause::LetGo => {
            pending.0.clear();
            return holders.0.clear();
        }
        _ => return,
    };
    let scene = Scene::new(layout.board, terms.rules());
    let stroke = match input {
        Input::KeyDown(stroke) => {
            let key = Bindings::of(terms.rules(), &settings).function_of(stroke).and_then(Function::play_key);
            key.map(|key| holders.press(Holder::Keyboard(stroke.code), key))
        }
        Input::KeyUp(code) => holders.release(Holder::Keyboard(*code)),
        Input::PointerDown(point) => scene.key_at(*point).map(|key| holders.press(Holder::Pointer, key)),
        Input::PointerUp(_) => holders.release(Holder::Pointer),
        &Input::OtherFingerDown(id, point) => {
            scene.key_at(point).map(|key| holders.press(Holder::OtherFinger(id), key))
        }
        &Input::OtherFingerUp(id) => holders.release(Holder::OtherFinger(id)),
        Input::PointerMoved(_) | Input::Focus(_) => None,
    };
    if let Some(Stroke::Press(key)) = stroke {
        pending.0.extend(pilot.hand_over().filter(|&held| held != key).map(Stroke::Release));
    }
    step.action = stroke.filter(|_| !count_in.is_running()).map(Action);
    step.spot = Some(scene.remark_spot(falling.piece));
}

fn play_pending(mut step: ResMut<Step<Blocks>>, mut pending: Single<&mut Pending>) {
    if step.is_tick()
        && let Some(stroke) = pending.0.pop_front()
    {
        step.cut_in(Action(stroke));
    }
}
