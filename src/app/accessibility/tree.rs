//! Makes the accessibility tree from what the latest pass has drawn.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui;
use quartet_core::{Message, message};

use crate::{
    common::{
        geometry::Cut,
        locale::Locale,
        palette::{Palette, TAP},
        queue::InputQueue,
        redraw::Redraw,
        screen::{Layout, Screen},
    },
    platform::accessibility::{AccessId, AccessNode, AccessRole, AccessTree},
    session::game::Games,
    widgets::{
        content::{BoardCells, CurrentBoard},
        context::UiContext,
        registry::{ControlInfo, ControlValue, Controls, Readable, Role},
    },
};

/// While frames keep coming and nothing is pressed, the tree follows this often.
const PERIOD: Duration = Duration::from_millis(250);

pub fn access_id(id: egui::Id) -> AccessId {
    id.value().into()
}

pub fn cell_id(board: &ControlInfo, cell: usize) -> AccessId {
    access_id(board.id.with(cell))
}

pub fn move_field_id() -> AccessId {
    access_id(egui::Id::new("move field"))
}

pub fn title(screen: Screen, games: Games) -> Message {
    screen.game().map_or(message!("app-name"), |game| games.get(game).about().name)
}

pub fn rebuild(
    (controls, board, context): (Res<Controls>, Res<CurrentBoard>, Res<UiContext>),
    (screen, games, layout, locale, palette): (Res<Screen>, Res<Games>, Res<Layout>, Res<Locale>, Res<Palette>),
    (redraw, time, queue): (Res<Redraw>, Res<Time<Real>>, Res<InputQueue>),
    mut built_at: Local<Duration>,
    mut tree: ResMut<AccessTree>,
) {
    if redraw.sleep().is_zero() && !queue.is_changed() && time.elapsed() - *built_at < PERIOD {
        return;
    }
    *built_at = time.elapsed();
    let builder = Builder { controls: &controls, board: board.0.as_ref(), locale: &locale, screen: *screen };
    let mut nodes = builder.nodes();
    zoom(&mut nodes, layout.zoom);
    tree.set_if_neq(AccessTree {
        language: locale.language.tag(),
        title: locale.translate(&title(*screen, *games)),
        nodes,
        focus: context.memory(|memory| memory.focused()).filter(|&id| controls.get(id).is_some()).map(access_id),
        field_colors: [palette.ground, palette.text].map(|color| color.to_hex()),
    });
}

fn zoom(nodes: &mut [AccessNode], factor: f32) {
    for node in nodes {
        node.rect = Rect { min: node.rect.min * factor, max: node.rect.max * factor };
        zoom(&mut node.children, factor);
    }
}

struct Builder<'a> {
    controls: &'a Controls,
    board: Option<&'a BoardCells>,
    locale: &'a Locale,
    screen: Screen,
}

impl Builder<'_> {
    fn nodes(&self) -> Vec<AccessNode> {
        let (mut nodes, mut dialog) = (Vec::<AccessNode>::new(), None);
        for (place, entry) in self.controls.reading_order.iter().enumerate() {
            let id = access_id(egui::Id::new(("static", place)));
            match entry {
                Readable::Static(role, name, rect) => {
                    nodes.push(AccessNode { id, role: role.clone(), name: name.clone(), rect: *rect, ..default() });
                }
                Readable::BeginDialog(title) => dialog = Some((nodes.len(), title)),
                &Readable::EndDialog(rect) => {
                    let (first, title) = dialog.take().expect("its beginning");
                    let (id, children) = (access_id(egui::Id::new(title)), nodes.split_off(first));
                    nodes.push(AccessNode {
                        id,
                        role: AccessRole::Dialog,
                        name: title.clone(),
                        rect,
                        children,
                        ..default()
                    });
                }
                &Readable::Control(index) => self.add_control(&self.controls.all[index], &mut nodes),
            }
        }
        nodes
    }

    fn add_control(&self, control: &ControlInfo, nodes: &mut Vec<AccessNode>) {
        let role = match (control.role, &control.value) {
            (Role::TextField { selects_all }, &ControlValue::Text { ref text, longest, .. }) => {
                AccessRole::TextField { text: text.clone(), longest, selects_all }
            }
            (_, ControlValue::Slider { choices, chosen }) => {
                AccessRole::Slider { value: *chosen, max: choices.len() - 1 }
            }
            (Role::List { .. }, _) => AccessRole::List,
            (Role::Row, _) => AccessRole::Item,
            (Role::Board, _) => AccessRole::Grid,
            (Role::PointerOnly, _) if control.action.is_none() => AccessRole::Image,
            (role, _) => AccessRole::Button { is_tab_stop: role == Role::Button },
        };
        let is_selected = match control.value {
            ControlValue::Selected(is_selected) | ControlValue::Chosen(is_selected) => Some(is_selected),
            _ => None,
        };
        let (id, name, is_disabled) = (access_id(control.id), control.name.clone(), !control.is_enabled);
        let node = AccessNode { id, role, name, rect: control.rect, is_disabled, is_selected, children: Vec::new() };
        let list = nodes.iter_mut().rfind(|node| node.role == AccessRole::List);
        match (control.role, list, self.board) {
            (Role::Row, Some(list), _) => list.children.push(node),
            (Role::Board, _, Some(board)) => {
                nodes.push(AccessNode { children: self.rows(control, board), ..node });
                let (name, rect) = (self.locale.translate(&board.notation), { control.rect }.cut_bottom(TAP));
                let field = AccessNode { id: move_field_id(), role: AccessRole::MoveField, name, rect, ..default() };
                nodes.extend((!matches!(self.screen, Screen::Editor(_))).then_some(field));
            }
            _ => nodes.push(node),
        }
    }

    fn rows(&self, control: &ControlInfo, board: &BoardCells) -> Vec<AccessNode> {
        let cell = |(number, (name, rect)): (usize, &(Message, Rect))| AccessNode {
            id: cell_id(control, number),
            role: AccessRole::Cell,
            name: self.locale.translate(name),
            rect: *rect,
            is_selected: Some(matches!(control.value, ControlValue::Cursor(cursor) if cursor == number)),
            ..default()
        };
        let cells: Vec<AccessNode> = board.cells.iter().enumerate().map(cell).collect();
        let row = |(number, cells): (usize, &[AccessNode])| AccessNode {
            id: access_id(control.id.with(("row", number))),
            role: AccessRole::Row,
            rect: cells[0].rect.union(cells[cells.len() - 1].rect),
            children: cells.into(),
            ..default()
        };
        cells.chunks(board.columns).enumerate().map(row).collect()
    }
}
