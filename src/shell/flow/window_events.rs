//! Reads the window's events once a frame, in their order, into the queue.

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    platform::collections::HashMap,
    prelude::*,
    window::{PrimaryWindow, WindowEvent, WindowMode},
};

use super::{
    Command, Device, Input, Keystroke, Notices, Pointer, Queue, Stage, gamepad::read_gamepads, route::repeats,
};
use crate::shell::{
    debug::DebugKey,
    game::Games,
    key_names,
    layout::Layout,
    platform::{Exchange, take_key_labels},
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().init_resource::<Device>().add_systems(
        RunFixedMainLoop,
        (read_window_events, read_gamepads, collect_arrivals)
            .chain()
            .in_set(RunFixedMainLoopSystem::BeforeFixedMainLoop),
    );
}

/// What is down. Bevy's own record of this is per frame, which is too coarse for `Ctrl` and a click.
#[derive(Default)]
struct Held {
    keys: HashMap<KeyCode, Key>,
    cursor: Vec2,
    finger: Option<u64>,
    has_had_focus: bool,
}

impl Held {
    fn holds(&self, key: Key) -> bool {
        self.keys.values().any(|down| *down == key)
    }

    fn key(&mut self, event: &KeyboardInput, stage: Stage) -> Option<Input> {
        if !event.state.is_pressed() {
            self.keys.remove(&event.key_code);
            return Some(Input::KeyUp(event.key_code));
        }
        self.keys.insert(event.key_code, event.logical_key.clone());
        let stroke = Keystroke {
            code: event.key_code,
            key: event.logical_key.clone(),
            command: [Key::Control, Key::Super, Key::Meta].into_iter().any(|key| self.holds(key)),
            shift: self.holds(Key::Shift),
            pad: None,
        };
        let is_modifier = matches!(stroke.key, Key::Control | Key::Super | Key::Meta);
        let wanted = !is_modifier && !self.holds(Key::Alt) && (!event.repeat || repeats(&stroke, stage));
        wanted.then_some(Input::KeyDown(stroke))
    }

    /// The first finger down is the pointer.
    fn touch(&mut self, touch: &TouchInput, pointer: &mut Pointer) -> Option<Input> {
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        if self.finger != Some(touch.id) {
            return match touch.phase {
                TouchPhase::Started => Some(Input::OtherFingerDown(touch.id, touch.position)),
                TouchPhase::Moved => None,
                TouchPhase::Ended | TouchPhase::Canceled => Some(Input::OtherFingerUp(touch.id)),
            };
        }
        pointer.0 = Some(touch.position);
        match touch.phase {
            TouchPhase::Started => Some(Input::PointerDown(touch.position)),
            TouchPhase::Moved => Some(Input::PointerMoved(touch.position)),
            TouchPhase::Ended | TouchPhase::Canceled => {
                (self.finger, pointer.0) = (None, None);
                Some(Input::PointerUp(touch.position))
            }
        }
    }
}

fn read_window_events(
    mut events: EventReader<WindowEvent>,
    mut held: Local<Held>,
    (mut pointer, mut device): (ResMut<Pointer>, ResMut<Device>),
    mut queue: ResMut<Queue>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    exchange: Res<Exchange>,
    (stage, games, layout): (Res<Stage>, Res<Games>, Res<Layout>),
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let follows_pointer = stage.game.is_some_and(|game| games.slot(game).kind.follows_pointer);
    for event in events.read() {
        let input = match event {
            // These keys pass the queue by, because it stands still while the tick is frozen.
            WindowEvent::KeyboardInput(key)
                if key.logical_key == Key::F11 || DebugKey::of(&key.logical_key).is_some() =>
            {
                if key.state.is_pressed() && !key.repeat {
                    match DebugKey::of(&key.logical_key) {
                        Some(debug_key) => commands.trigger(debug_key),
                        None => toggle_full_screen(&mut window),
                    }
                }
                None
            }
            WindowEvent::KeyboardInput(key) => held.key(key, *stage),
            WindowEvent::TouchInput(touch) => {
                held.touch(&TouchInput { position: touch.position / layout.zoom, ..*touch }, &mut pointer)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                Some(if click.state.is_pressed() { Input::PointerDown } else { Input::PointerUp }(held.cursor))
            }
            WindowEvent::CursorMoved(moved) => {
                held.cursor = moved.position / layout.zoom;
                pointer.0 = Some(held.cursor);
                Some(Input::PointerMoved(held.cursor))
            }
            WindowEvent::CursorLeft(_) => {
                pointer.0 = None;
                None
            }
            // X11 reports a new window as unfocused, which must not pause a game before its first key.
            WindowEvent::WindowFocused(focus) if focus.focused || held.has_had_focus => {
                if !focus.focused {
                    *held = Held { cursor: held.cursor, ..default() };
                }
                Some(Input::Focus(focus.focused))
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                exchange.receive_file(path_buf);
                None
            }
            _ => None,
        };
        if let Some(Input::KeyDown(stroke)) = &input {
            key_names::learn_from(stroke, &mut settings);
        }
        if input.as_ref().is_some_and(Input::is_press) {
            *device = if matches!(event, WindowEvent::TouchInput(_)) { Device::Finger } else { Device::KeysAndMouse };
        }
        let is_motion = matches!(input, Some(Input::PointerMoved(_)));
        held.has_had_focus |= input.is_some() && !is_motion;
        queue.inputs.extend(input.filter(|_| !is_motion || follows_pointer));
    }
}

fn toggle_full_screen(window: &mut Window) {
    // A browser has its own F11.
    if cfg!(not(target_arch = "wasm32")) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

fn collect_arrivals(
    exchange: Res<Exchange>,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
    mut settings: ResMut<Settings>,
) {
    take_key_labels().into_iter().for_each(|(place, says)| key_names::learn(place, &says, &mut settings));
    while let Some(arrival) = exchange.take_arrival() {
        match arrival {
            Ok(bytes) => queue.commands.push_back(Command::Read(bytes)),
            Err(problem) => notices.say(problem),
        }
    }
}
