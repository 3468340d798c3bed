//! Hands egui the clicks and keys that are meant for it, a pass for each.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::egui::{
    self, Event, Modifiers, MouseWheelUnit, PointerButton, TextEdit,
    text::{CCursor, CCursorRange},
};
use quartet_core::record::decode;

use crate::{
    common::{
        input::{Keystroke, Pointer},
        queue::InputQueue,
        redraw::Redraw,
        schedule::DescribePanel,
        screen::{Dialog, OpenDialog, Screen},
    },
    session::components::{Active, Progress},
    widgets::{
        context::UiContext,
        pass::{UiInput, focus_control, lay_out},
        registry::{ControlInfo, Controls, Role},
    },
};

/// Longer than any field takes.
const LONGEST_PASTE: usize = 8 << 10;

pub fn plugin(app: &mut App) {
    app.add_systems(DescribePanel, drop_focus_with_screen);
}

/// The focus belongs to a screen. It stays through the pages of one dialog.
fn drop_focus_with_screen(
    (screen, dialog, context): (Res<Screen>, Res<OpenDialog>, Res<UiContext>),
    active: Query<&Progress, With<Active>>,
    mut before: Local<Option<(Screen, Option<std::mem::Discriminant<Dialog>>, bool)>>,
) {
    let now = (*screen, dialog.0.as_ref().map(std::mem::discriminant), active.iter().any(|progress| progress.over));
    if before.replace(now) != Some(now) {
        context.memory_mut(|memory| memory.stop_text_input());
    }
}

/// What decides whether a key is for the buttons or for the board.
#[derive(Clone, Copy)]
pub struct KeyContext {
    pub shows_board: bool,
    pub is_over: bool,
    pub just_ended: bool,
}

pub struct Interface<'w> {
    world: &'w mut World,
}

impl<'w> Interface<'w> {
    pub fn new(world: &'w mut World) -> Self {
        Self { world }
    }

    fn context(&self) -> &UiContext {
        self.world.resource()
    }

    fn controls(&self) -> &Controls {
        self.world.resource()
    }

    fn input(&mut self) -> Mut<'_, UiInput> {
        self.world.resource_mut()
    }

    /// egui matches an input to the widgets of the pass before, so those must be up to date.
    pub fn refresh(&mut self) {
        if self.input().is_stale && self.input().is_ready {
            lay_out(self.world);
        }
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.refresh();
        self.input().events.extend(events);
        if self.input().is_ready {
            lay_out(self.world);
        }
        self.world.resource_mut::<Redraw>().request();
    }

    /// It waits for the next pass, as only the last of a frame's moves matters.
    pub fn move_pointer(&mut self, point: Vec2) {
        self.input().events.push(Event::PointerMoved(point.to_array().into()));
    }

    pub fn scroll(&mut self, pixels: Vec2) {
        let (unit, delta) = (MouseWheelUnit::Point, pixels.to_array().into());
        self.input().events.push(Event::MouseWheel { unit, delta, modifiers: Modifiers::NONE });
    }

    pub fn press_pointer(&mut self, point: Vec2, pressed: bool) {
        let pos = point.to_array().into();
        let button = Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        self.send([Event::PointerMoved(pos), button]);
        // A finger that is lifted hovers over nothing.
        if !pressed && self.world.resource::<Pointer>().0.is_none() {
            self.input().events.push(Event::PointerGone);
        }
    }

    /// For when the window loses the focus, and with it any release.
    pub fn let_go(&mut self) {
        if self.context().input(|input| input.pointer.any_down()) {
            self.press_pointer(Vec2::splat(-100.0), false);
        }
    }

    fn focused(&self) -> Option<ControlInfo> {
        self.controls().get(self.context().memory(|memory| memory.focused())?).cloned()
    }

    pub fn has_focus(&self) -> bool {
        self.focused().is_some()
    }

    /// Gives the keyboard back to the board.
    pub fn clear_focus(&mut self) {
        self.context().memory_mut(|memory| memory.stop_text_input());
    }

    fn focus(&mut self, id: egui::Id) {
        let context = self.context().clone();
        focus_control(id, &context, &mut self.world.resource_mut());
        self.send([]);
    }

    fn send_key(&mut self, key: egui::Key, stroke: &Keystroke) {
        let Keystroke { shift, command, .. } = *stroke;
        let modifiers = Modifiers { shift, command, ctrl: command, ..Modifiers::NONE };
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    /// Returns whether the key was for the interface.
    pub fn take_key(&mut self, stroke: &Keystroke, context: KeyContext) -> bool {
        let KeyContext { shows_board, is_over, just_ended } = context;
        let is_pad = stroke.pad_button().is_some();
        // In play, most keys must not cost a pass.
        let is_editing = matches!(*self.world.resource(), Screen::Editor(_));
        if shows_board && !is_over && !is_editing && !self.has_focus() && stroke.key != Key::Tab {
            return false;
        }
        self.refresh();
        if !is_pad && self.type_into_field(stroke) {
            return true;
        }
        let (focused, default) = (self.focused(), self.controls().default_control().cloned());
        // Space and the arrows are left out at an ending, where a player is still hammering them.
        let steers = !shows_board || is_pad && (focused.is_some() || default.is_some());
        match (&stroke.key, stroke.arrow()) {
            _ if stroke.command => return false,
            (Key::Tab, _) => self.tab(stroke, focused.or(default)),
            (Key::Enter | Key::Space, _) if stroke.is_repeat => return !shows_board,
            (Key::Enter, _) if just_ended && focused.is_none() => {}
            (Key::Enter | Key::Space, _) if !shows_board || stroke.key == Key::Enter => {
                // The arrows and Space are also play keys. Together they must not reach Restart.
                let is_in_game = *self.world.resource::<Screen>() != Screen::Menu;
                let focused = focused.filter(|it| it.action.is_some() && (stroke.key == Key::Enter || !is_in_game));
                let Some(action) = focused.or(default).and_then(|control| control.press()) else {
                    return !shows_board;
                };
                self.world.resource_mut::<InputQueue>().push(action);
                // A pad goes back to the board after a press, since its directions are needed there.
                if is_pad && shows_board {
                    self.clear_focus();
                }
            }
            (_, Some(arrow)) if steers || focused.as_ref().is_some_and(|it| it.takes_arrow(arrow)) => {
                self.steer(stroke, arrow, focused.or(default));
            }
            (Key::PageUp | Key::PageDown | Key::Home | Key::End, _) if !shows_board && !self.is_paused() => {
                egui_key(stroke).into_iter().for_each(|key| self.send_key(key, stroke));
            }
            _ => {
                self.clear_focus();
                return focused.is_some() && shows_board && stroke.pad_button() == Some(GamepadButton::East);
            }
        }
        true
    }

    fn is_paused(&self) -> bool {
        self.world.resource::<OpenDialog>().0 == Some(Dialog::Pause)
    }

    fn tab(&mut self, stroke: &Keystroke, from: Option<ControlInfo>) {
        match from {
            Some(control) => self.focus(control.id),
            // From a pad, start among the game's own buttons, which are added last.
            None if stroke.pad_button().is_some() => {
                let last = self.controls().focusable().next_back().map(|control| control.id);
                return last.into_iter().for_each(|id| self.focus(id));
            }
            None => {}
        }
        // egui also stops on a scroll area's background and its bar, and takes a further pass to wrap or to go back.
        for _ in 0..6 {
            self.send_key(egui::Key::Tab, stroke);
            self.send([]);
            if let Some(control) = self.focused() {
                return self.focus(control.id);
            }
        }
    }

    fn steer(&mut self, stroke: &Keystroke, arrow: IVec2, from: Option<ControlInfo>) {
        let controls = self.controls();
        let to = match &from {
            Some(from) if from.takes_arrow(arrow) => {
                self.focus(from.id);
                return egui_key(stroke).into_iter().for_each(|key| self.send_key(key, stroke));
            }
            Some(from) => controls.nearest(from, arrow.as_vec2()).or(Some(from)),
            None if stroke.pad_button().is_some() => controls.focusable().next_back(),
            None => controls.focusable().next(),
        };
        to.map(|control| control.id).into_iter().for_each(|id| self.focus(id));
    }

    /// A character that is typed anywhere goes to the screen's text field. Returns whether the field took the key.
    fn type_into_field(&mut self, stroke: &Keystroke) -> bool {
        let Some(ControlInfo { id, role: Role::TextField { selects_all }, .. }) = self.controls().text_field().cloned()
        else {
            return false;
        };
        let has_focus = self.focused().is_some_and(|focused| focused.id == id);
        let text = match &stroke.key {
            Key::Character(text) if !stroke.command => Some(text.to_string()),
            Key::Space if has_focus => Some(" ".into()),
            _ => None,
        };
        if !has_focus {
            // An editor's letters are its own keys, so there only a position's first character starts the typing.
            let starts_typing =
                text.as_ref().is_some_and(|it| !selects_all || stroke.digit().is_some() || "/,_".contains(it));
            if !starts_typing && stroke.key != Key::Backspace {
                return false;
            }
            let mut state = TextEdit::load_state(self.context(), id).unwrap_or_default();
            let end = CCursor::new(LONGEST_PASTE);
            let start = if selects_all && text.is_some() { CCursor::new(0) } else { end };
            state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
            state.store(self.context(), id);
            self.focus(id);
        }
        match (text, stroke.character().filter(|_| stroke.command), egui_key(stroke)) {
            // On AZERTY the digit row types signs unless it is shifted.
            (Some(text), ..) if selects_all && stroke.digit().is_some() && !"/,_".contains(&text) => {
                self.send(stroke.character().map(|digit| Event::Text(digit.into())));
            }
            (Some(text), ..) => self.send([Event::Text(text)]),
            (_, Some('a'), _) => self.send_key(egui::Key::A, stroke),
            (_, Some('c'), _) => self.send([Event::Copy]),
            (_, Some('x'), _) => self.send([Event::Cut]),
            (.., Some(egui::Key::ArrowUp | egui::Key::ArrowDown | egui::Key::PageUp | egui::Key::PageDown) | None) => {
                return false;
            }
            (.., Some(key)) => self.send_key(key, stroke),
        }
        true
    }

    /// Puts a paste at the caret, if a field has the focus. Returns whether it did.
    pub fn paste(&mut self, bytes: &[u8]) -> bool {
        let is_typing = self.focused().is_some_and(|focused| matches!(focused.role, Role::TextField { .. }));
        let is_for_field = is_typing && bytes.len() <= LONGEST_PASTE && !bytes.contains(&b'{') && !bytes.contains(&0);
        if is_for_field {
            self.send([Event::Paste(decode(bytes).trim().replace('\r', ""))]);
        }
        is_for_field
    }
}

fn egui_key(stroke: &Keystroke) -> Option<egui::Key> {
    Some(match stroke.key {
        Key::ArrowLeft => egui::Key::ArrowLeft,
        Key::ArrowRight => egui::Key::ArrowRight,
        Key::ArrowUp => egui::Key::ArrowUp,
        Key::ArrowDown => egui::Key::ArrowDown,
        Key::PageUp => egui::Key::PageUp,
        Key::PageDown => egui::Key::PageDown,
        Key::Home => egui::Key::Home,
        Key::End => egui::Key::End,
        Key::Backspace => egui::Key::Backspace,
        Key::Delete => egui::Key::Delete,
        _ => return None,
    })
}
