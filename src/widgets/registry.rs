//! The controls that the latest pass has drawn, for the keyboard and the gamepad to move between.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::common::{action::Action, palette::TAP};

#[derive(Resource, Default)]
pub struct Controls {
    pub all: Vec<ControlInfo>,
    /// Whether the control that has the focus is to be scrolled into view.
    pub(super) reveals_focus: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ControlInfo {
    pub id: egui::Id,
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
    /// A list's row or a graph, which only the pointer reaches.
    PointerOnly,
}

impl ControlInfo {
    pub fn is_focusable(&self) -> bool {
        self.is_enabled && self.role != Role::PointerOnly
    }

    /// Whether an arrow works the control, and so does not move the focus.
    pub fn takes_arrow(&self, arrow: IVec2) -> bool {
        match self.role {
            Role::Slider | Role::TextField { .. } => arrow.y == 0,
            Role::List { can_go_up, can_go_down } => arrow.y < 0 && can_go_up || arrow.y > 0 && can_go_down,
            Role::Button | Role::PointerOnly => false,
        }
    }
}

impl Controls {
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
            // A scroll area is left only when it has nothing more that way.
            let leaves_area = to.clip != from.clip && to.clip.union(from.clip) == to.clip;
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
