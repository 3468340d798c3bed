//! What a screen reader asks for joins the queue, as the action that a click would have made.

use bevy::prelude::*;
use bevy_egui::egui;

use super::tree::{access_id, cell_id, move_field_id};
use crate::{
    common::{input::PressBoard, queue::InputQueue},
    platform::accessibility::{AccessId, AccessRequest, AccessTree},
    session::commands::SessionCommand,
    widgets::{
        content::CurrentBoard,
        context::UiContext,
        pass::focus_control,
        registry::{ControlInfo, ControlValue, Controls, Role},
    },
};

/// With none, the keys go to the game again.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct FocusControl(Option<egui::Id>);

pub fn focus(
    command: Trigger<FocusControl>,
    context: Res<UiContext>,
    mut controls: ResMut<Controls>,
    mut tree: ResMut<AccessTree>,
) {
    // The reader must hear where the focus ends up, even if a key in this frame takes it back to where it was.
    tree.set_changed();
    match command.0 {
        Some(id) => focus_control(id, &context, &mut controls),
        None => context.memory_mut(|memory| memory.stop_text_input()),
    }
}

pub fn queue(
    mut requests: EventReader<AccessRequest>,
    (controls, board): (Res<Controls>, Res<CurrentBoard>),
    mut queue: ResMut<InputQueue>,
) {
    let control = |id: AccessId| controls.all.iter().find(|control| access_id(control.id) == id);
    let press_cell = |id: AccessId| {
        let control = controls.all.iter().find(|control| control.role == Role::Board)?;
        let (_, (_, cell)) =
            board.0.as_ref()?.cells.iter().enumerate().find(|(number, _)| cell_id(control, *number) == id)?;
        Some(PressBoard(cell.center()).into())
    };
    let action = |request: &AccessRequest| match *request {
        AccessRequest::Focus(id) => Some(FocusControl(id.and_then(control).map(|control| control.id)).into()),
        AccessRequest::Press(id) => control(id).map_or_else(|| press_cell(id), ControlInfo::press),
        AccessRequest::SetText(id, ref text) if id == move_field_id() => {
            Some(SessionCommand::TypeMoves(text.clone()).into())
        }
        AccessRequest::SetText(id, ref text) => match control(id)?.value {
            ControlValue::Text { longest, on_change, .. } => Some(on_change(text.chars().take(longest).collect())),
            _ => None,
        },
        AccessRequest::SetValue(id, value) => match &control(id)?.value {
            ControlValue::Slider { choices, .. } => choices.get(value).cloned(),
            _ => None,
        },
    };
    queue.actions.extend(requests.read().filter_map(action));
}
