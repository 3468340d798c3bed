//! Reads the window's events once a frame, in their order, into the queue.

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::MouseScrollUnit,
        touch::TouchPhase,
    },
    platform::collections::HashMap,
    prelude::*,
    window::{PrimaryWindow, WindowEvent, WindowMode},
};
use bevy_egui::egui::{self, ImeEvent};

use super::{debug::DebugKey, gamepad::read_gamepads};
use crate::{
    common::{
        input::{Device, Input, KeySource, Keystroke, Pointer},
        key_names::KeyNames,
        notices::Notices,
        queue::InputQueue,
        screen::Layout,
    },
    platform::{FileIo, take_key_labels},
    storage::sharing::FileCommand,
    widgets::pass::UiInput,
};

/// Of the mouse's wheel.
const PIXELS_PER_LINE: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        RunFixedMainLoop,
        (read_window_events, read_gamepads, collect_files).chain().in_set(RunFixedMainLoopSystem::BeforeFixedMainLoop),
    );
}

/// What is down. Bevy's own record of this is per frame, which is too coarse for `Ctrl` and a click.
#[derive(Default)]
struct Held {
    keys: HashMap<KeyCode, Key>,
    cursor: Vec2,
    finger: Option<u64>,
    has_had_focus: bool,
    is_composing: bool,
}

impl Held {
    fn holds(&self, key: Key) -> bool {
        self.keys.values().any(|down| *down == key)
    }

    fn key(&mut self, event: &KeyboardInput) -> Option<Input> {
        if !event.state.is_pressed() {
            self.keys.remove(&event.key_code);
            return Some(Input::KeyUp(KeySource::Keyboard(event.key_code)));
        }
        self.keys.insert(event.key_code, event.logical_key.clone());
        let stroke = Keystroke {
            source: KeySource::Keyboard(event.key_code),
            key: event.logical_key.clone(),
            command: [Key::Control, Key::Super, Key::Meta].into_iter().any(|key| self.holds(key)),
            shift: self.holds(Key::Shift),
            is_repeat: event.repeat,
            is_rolled: false,
        };
        let is_modifier = matches!(stroke.key, Key::Control | Key::Super | Key::Meta);
        (!is_modifier && !self.holds(Key::Alt)).then_some(Input::KeyDown(stroke))
    }

    /// egui wants each composition between an `Enabled` and a `Disabled` of its own.
    fn compose(&mut self, event: &Ime) -> Vec<ImeEvent> {
        let (text, goes_on) = match event {
            Ime::Preedit { value, .. } => (ImeEvent::Preedit(value.clone()), !value.is_empty()),
            Ime::Commit { value, .. } => (ImeEvent::Commit(value.clone()), false),
            Ime::Enabled { .. } | Ime::Disabled { .. } => return Vec::new(),
        };
        let begins = !std::mem::replace(&mut self.is_composing, goes_on);
        if begins && text == ImeEvent::Preedit(String::new()) {
            return Vec::new();
        }
        begins
            .then_some(ImeEvent::Enabled)
            .into_iter()
            .chain([text])
            .chain((!goes_on).then_some(ImeEvent::Disabled))
            .collect()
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
    mut queue: ResMut<InputQueue>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    file_io: Res<FileIo>,
    layout: Res<Layout>,
    mut key_names: ResMut<KeyNames>,
    mut ui: ResMut<UiInput>,
    mut commands: Commands,
) {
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
            WindowEvent::KeyboardInput(key) => held.key(key),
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
                ui.events.push(egui::Event::PointerGone);
                None
            }
            WindowEvent::Ime(ime) => {
                ui.events.extend(held.compose(ime).into_iter().map(egui::Event::Ime));
                None
            }
            WindowEvent::MouseWheel(wheel) => {
                let pixels =
                    if wheel.unit == MouseScrollUnit::Line { PIXELS_PER_LINE } else { window.scale_factor().recip() };
                Some(Input::Scroll(Vec2::new(wheel.x, wheel.y) * pixels))
            }
            // X11 reports a new window as unfocused, which must not pause a game before its first key.
            WindowEvent::WindowFocused(focus) if focus.focused || held.has_had_focus => {
                if !focus.focused {
                    *held = Held { cursor: held.cursor, ..default() };
                }
                Some(Input::Focus(focus.focused))
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                file_io.receive_file(path_buf);
                None
            }
            _ => None,
        };
        if let Some(Input::KeyDown(stroke)) = &input {
            key_names.learn_from(stroke);
        }
        if input.as_ref().is_some_and(Input::is_press) {
            *device = if matches!(event, WindowEvent::TouchInput(_)) { Device::Finger } else { Device::KeysAndMouse };
        }
        let is_motion = matches!(input, Some(Input::PointerMoved(_)));
        held.has_had_focus |= input.is_some() && !is_motion;
        queue.inputs.extend(input);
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

fn collect_files(
    file_io: Res<FileIo>,
    mut queue: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
    mut key_names: ResMut<KeyNames>,
) {
    take_key_labels().into_iter().for_each(|(place, says)| key_names.learn(&place, &says));
    while let Some(file) = file_io.take_incoming() {
        match file {
            Ok(bytes) => queue.push(FileCommand::Read(bytes)),
            Err(error) => notices.toast(error),
        }
    }
}
