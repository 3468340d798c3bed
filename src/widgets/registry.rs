//! What the latest pass has drawn, for the keyboard, the gamepad and screen readers.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::{
    common::{action::Action, palette::TAP},
    platform::accessibility::AccessRole,
};

#[derive(Resource, Default)]
pub struct Controls {
    pub all: Vec<ControlInfo>,
    pub reading_order: Vec<Readable>,
    /// Whether the control that has the focus is to be scrolled into view.
    pub(super) reveals_focus: bool,
}

pub enum Readable {
    /// With its place in [`Controls::all`].
    Control(usize),
    /// Something that cannot be pressed.
    Static(AccessRole, String, Rect),
    /// What follows is in the dialog with this title.
    BeginDialog(String),
    EndDialog(Rect),
}

#[derive(Clone, Debug, Default)]
pub enum ControlValue {
    #[default]
    None,
    /// Whether a switch is on, or a row has its list's cursor.
    Selected(bool),
    /// Whether it is the choice in use, which does nothing when pressed.
    Chosen(bool),
    Slider {
        choices: Vec<Action>,
        chosen: usize,
    },
    Text {
        text: String,
        longest: usize,
        on_change: fn(String) -> Action,
    },
    /// The number of the cell that has the cursor.
    Cursor(usize),
}

#[derive(Clone, Debug)]
pub struct ControlInfo {
    pub id: egui::Id,
    pub name: String,
    pub value: ControlValue,
    pub rect: Rect,
    /// The part of the window that its scroll area shows.
    pub clip: Rect,
    pub role: Role,
    pub action: Option<Action>,
    pub is_enabled: bool,
    /// Whether `Enter` presses it when nothing has the focus.
    pub is_default: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Button,
    Slider,
    /// Typing anywhere goes to it, and replaces its text if `selects_all`.
    TextField {
        selects_all: bool,
    },
    /// It takes the focus as a whole, and moves its own selection while it can.
    List {
        can_go_up: bool,
        can_go_down: bool,
    },
    /// A row of the list before it.
    Row,
    /// The cells of the board. Only `Tab` leads to it.
    Board,
    /// A graph or a move in a list, for which there are other keys.
    PointerOnly,
}

impl ControlInfo {
    pub fn is_focusable(&self) -> bool {
        self.is_enabled && !matches!(self.role, Role::PointerOnly | Role::Row | Role::Board)
    }

    /// What pressing it does.
    pub fn press(&self) -> Option<Action> {
        self.action.clone().filter(|_| self.is_enabled && !matches!(self.value, ControlValue::Chosen(true)))
    }

    /// Whether an arrow works the control, and so does not move the focus.
    pub fn takes_arrow(&self, arrow: IVec2) -> bool {
        match self.role {
            Role::Slider | Role::TextField { .. } => arrow.y == 0,
            Role::List { can_go_up, can_go_down } => arrow.y < 0 && can_go_up || arrow.y > 0 && can_go_down,
            Role::Board => true,
            Role::Button | Role::Row | Role::PointerOnly => false,
        }
    }
}

impl Controls {
    pub fn clear(&mut self) {
        self.all.clear();
        self.reading_order.clear();
    }

    /// Every text that is on the screen.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.reading_order.iter().flat_map(|entry| match entry {
            &Readable::Control(index) => match &self.all[index] {
                ControlInfo { name, value: ControlValue::Text { text, .. }, .. } => [name.as_str(), text],
                control => [&control.name, ""],
            },
            Readable::Static(_, text, _) | Readable::BeginDialog(text) => [text, ""],
            Readable::EndDialog(_) => [""; 2],
        })
    }

    pub fn get(&self, id: egui::Id) -> Option<&ControlInfo> {
        self.all.iter().find(|control| control.id == id)
    }

    pub fn default_control(&self) -> Option<&ControlInfo> {
        self.all.iter().rfind(|control| control.is_default && control.is_enabled)
    }

    pub fn text_field(&self) -> Option<&ControlInfo> {
        self.all.iter().find(|control| matches!(control.role, Role::TextField { .. }))
    }

    pub fn focusable(&self) -> impl DoubleEndedIterator<Item = &ControlInfo> {
        self.all.iter().filter(|control| control.is_focusable())
    }

    /// The control that lies most nearly in a direction.
    ///
    /// egui's own search stops on a scroll area's background, and leaves some controls out of a gamepad's reach.
    pub fn nearest(&self, from: &ControlInfo, direction: Vec2) -> Option<&ControlInfo> {
        let cost = |to: &ControlInfo| {
            // What is scrolled out of view is reached from its neighbours in the same area.
            let is_in_reach = to.clip == from.clip || !to.rect.intersect(to.clip).is_empty();
            // A scroll area is left, or entered from the side, only when nothing else lies that way.
            let leaves_area = to.clip != from.clip && (to.clip.union(from.clip) == to.clip || direction.x != 0.0);
            let (to, from) = (to.rect, from.rect);
            let offset = to.center() - from.center();
            let apart = (offset.abs() - to.half_size() - from.half_size() + 1.0).dot(direction.abs());
            let is_beyond = offset.dot(direction) > 0.0 && apart > 0.0;
            // Sideways it keeps to about its own row, or the edge of a dialog would lead to the top bar.
            let is_level = direction.x == 0.0 || offset.y.abs() < to.half_size().y + from.half_size().y + TAP;
            let detour = offset.perp_dot(direction).abs() / 2.0 + if leaves_area { 1000.0 } else { 0.0 };
            (is_beyond && is_level && is_in_reach).then_some(apart + detour)
        };
        let costs = self.focusable().filter_map(|control| Some((control, cost(control)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(control, _)| control)
    }
}
