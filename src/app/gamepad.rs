//! A gamepad's buttons join the queue as the keys that they stand for.

use bevy::{
    input::{gamepad::GamepadEvent, keyboard::Key},
    prelude::*,
};

use crate::common::{
    input::{Device, Input, KeySource, Keystroke},
    queue::InputQueue,
};

/// A stick presses a direction this far out, and releases it nearer than this.
const STICK: (f32, f32) = (0.6, 0.4);
const DIRECTIONS: [GamepadButton; 4] =
    [GamepadButton::DPadLeft, GamepadButton::DPadRight, GamepadButton::DPadDown, GamepadButton::DPadUp];

/// What the button says, and whether with `Ctrl`. A game may give it a meaning of its own.
fn meaning(button: GamepadButton) -> Option<(Key, bool)> {
    use GamepadButton::*;
    Some(match button {
        DPadLeft => (Key::ArrowLeft, false),
        DPadRight => (Key::ArrowRight, false),
        DPadUp => (Key::ArrowUp, false),
        DPadDown => (Key::ArrowDown, false),
        South => (Key::Enter, false),
        East | Start => (Key::Escape, false),
        West => (Key::Space, false),
        North => (Key::Character("?".into()), false),
        Select => (Key::Tab, false),
        LeftTrigger | RightTrigger => (Key::Dead(None), false),
        LeftTrigger2 => (Key::Character("z".into()), true),
        RightTrigger2 => (Key::Character("y".into()), true),
        _ => return None,
    })
}

/// The buttons that are down, each with its pad.
#[derive(Default)]
pub struct Pads(Vec<(Entity, GamepadButton)>);

impl Pads {
    fn set(&mut self, pad: Entity, button: GamepadButton, is_down: bool) -> Option<Input> {
        let (key, command) = meaning(button).filter(|_| self.0.contains(&(pad, button)) != is_down)?;
        let source = KeySource::Gamepad(pad, button);
        if !is_down {
            self.0.retain(|&down| down != (pad, button));
            return Some(Input::KeyUp(source));
        }
        let is_rolled = DIRECTIONS.iter().any(|&direction| self.0.contains(&(pad, direction)));
        self.0.push((pad, button));
        Some(Input::KeyDown(Keystroke { source, key, command, shift: false, is_repeat: false, is_rolled }))
    }

    fn lean(&mut self, pad: Entity, axis: GamepadAxis, value: f32) -> Vec<Input> {
        let ends = match axis {
            GamepadAxis::LeftStickX => &DIRECTIONS[..2],
            GamepadAxis::LeftStickY => &DIRECTIONS[2..],
            _ => return Vec::new(),
        };
        let push = |(&end, lean): (&GamepadButton, f32)| {
            self.set(pad, end, lean > if self.0.contains(&(pad, end)) { STICK.1 } else { STICK.0 })
        };
        ends.iter().zip([-value, value]).filter_map(push).collect()
    }
}

pub fn read_gamepads(
    mut events: EventReader<GamepadEvent>,
    mut pads: Local<Pads>,
    mut queue: ResMut<InputQueue>,
    mut device: ResMut<Device>,
) {
    let waiting = queue.inputs.len();
    for event in events.read() {
        match event {
            // Triggers are analogue, and report every change.
            GamepadEvent::Button(change) => {
                queue.inputs.extend(pads.set(change.entity, change.button, change.state.is_pressed()))
            }
            GamepadEvent::Axis(change) => queue.inputs.extend(pads.lean(change.entity, change.axis, change.value)),
            // As with a window that is left, everything is let go and a falling game pauses.
            GamepadEvent::Connection(change) if change.disconnected() => {
                pads.0.clear();
                queue.inputs.push_back(Input::Focus(false));
            }
            GamepadEvent::Connection(_) => {}
        }
    }
    if queue.inputs.iter().skip(waiting).any(Input::is_press) {
        *device = Device::Gamepad;
    }
}
