//! A gamepad's buttons join the queue as the keys that they stand for.

use bevy::{
    input::{
        gamepad::GamepadEvent,
        keyboard::{Key, NativeKeyCode},
    },
    prelude::*,
};

use super::{Device, Input, Keystroke, Queue};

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

/// A place that no keyboard has.
fn code(button: GamepadButton) -> KeyCode {
    let number = GamepadButton::all().iter().position(|&other| other == button).unwrap_or(0);
    KeyCode::Unidentified(NativeKeyCode::Xkb(u32::MAX - number as u32))
}

/// The buttons that are down, on any pad.
#[derive(Default)]
pub struct Pads(Vec<GamepadButton>);

impl Pads {
    fn set(&mut self, button: GamepadButton, is_down: bool) -> Option<Input> {
        let (key, command) = meaning(button).filter(|_| self.0.contains(&button) != is_down)?;
        if !is_down {
            self.0.retain(|&down| down != button);
            return Some(Input::KeyUp(code(button)));
        }
        let is_rolled = DIRECTIONS.iter().any(|direction| self.0.contains(direction));
        self.0.push(button);
        Some(Input::KeyDown(Keystroke {
            code: code(button),
            key,
            command,
            shift: false,
            pad: Some(PadPress { button, is_rolled }),
        }))
    }

    fn lean(&mut self, axis: GamepadAxis, value: f32) -> Vec<Input> {
        let ends = match axis {
            GamepadAxis::LeftStickX => &DIRECTIONS[..2],
            GamepadAxis::LeftStickY => &DIRECTIONS[2..],
            _ => return Vec::new(),
        };
        let push = |(&end, lean): (&GamepadButton, f32)| {
            self.set(end, lean > if self.0.contains(&end) { STICK.1 } else { STICK.0 })
        };
        ends.iter().zip([-value, value]).filter_map(push).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadPress {
    pub button: GamepadButton,
    /// Whether a direction was down already, as when a thumb rolls from one to the next.
    pub is_rolled: bool,
}

pub fn read_gamepads(
    mut events: EventReader<GamepadEvent>,
    mut pads: Local<Pads>,
    mut queue: ResMut<Queue>,
    mut device: ResMut<Device>,
) {
    let waiting = queue.inputs.len();
    for event in events.read() {
        match event {
            // Triggers are analogue, and report every change.
            GamepadEvent::Button(change) => queue.inputs.extend(pads.set(change.button, change.state.is_pressed())),
            GamepadEvent::Axis(change) => queue.inputs.extend(pads.lean(change.axis, change.value)),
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
