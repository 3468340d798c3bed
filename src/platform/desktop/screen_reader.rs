//! Publishes the accessibility tree through Bevy's AccessKit, as an entity for each node.

use std::{thread, time::Duration};

use accesskit::{Action, ActionData, Live, Node, Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystem, ActionRequest},
    platform::collections::HashMap,
    prelude::*,
    window::PrimaryWindow,
    winit::accessibility::WinitActionRequestHandlers,
};
use bevy_input_focus::InputFocus;

use super::alarm::wake;
use crate::platform::accessibility::{
    AccessId, AccessNode, AccessRequest, AccessRole, AccessTree, Announcement, PublishAccessTree,
};

/// How often to look for a screen reader that has been started, and then for its requests.
const WATCH_PERIODS: [Duration; 2] = [Duration::from_secs(1), Duration::from_millis(50)];

pub fn plugin(app: &mut App) {
    app.init_resource::<InputFocus>()
        .add_systems(First, (watch.run_if(resource_changed::<WinitActionRequestHandlers>), take_requests))
        // Bevy hands the nodes to AccessKit in `PostUpdate`, so they get there in the next frame.
        .add_systems(Last, (publish.run_if(resource_changed::<AccessTree>), announce).in_set(PublishAccessTree))
        .add_systems(PostUpdate, wake.run_if(on_event::<ActionRequest>).after(AccessibilitySystem::Update));
}

#[derive(Component)]
struct Published(AccessId, AccessRole);

/// AccessKit leaves its requests in a queue, and does not wake the app.
fn watch(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    mut is_started: Local<bool>,
) {
    let Some(handler) = handlers.values().next().filter(|_| !std::mem::replace(&mut *is_started, true)).cloned() else {
        return;
    };
    let (requested, mut was_requested) = (requested.clone(), false);
    thread::spawn(move || {
        loop {
            thread::sleep(WATCH_PERIODS[usize::from(was_requested)]);
            if std::mem::replace(&mut was_requested, requested.get()) != was_requested
                || !handler.lock().unwrap().is_empty()
            {
                wake();
            }
        }
    });
}

fn take_requests(
    mut actions: EventReader<ActionRequest>,
    nodes: Query<&Published>,
    mut requests: EventWriter<AccessRequest>,
) {
    let convert = |request: &ActionRequest| {
        let &Published(id, ref role) = nodes.get(Entity::try_from_bits(request.target.0).ok()?).ok()?;
        Some(match (request.action, &request.data, role) {
            (Action::Click, ..) => AccessRequest::Press(id),
            (Action::Focus, ..) => AccessRequest::Focus(Some(id)),
            (_, Some(ActionData::Value(text)), _) => AccessRequest::SetText(id, text.to_string()),
            (_, &Some(ActionData::NumericValue(value)), _) => AccessRequest::SetValue(id, value as usize),
            (Action::Increment, _, AccessRole::Slider { value, .. }) => AccessRequest::SetValue(id, value + 1),
            (Action::Decrement, _, AccessRole::Slider { value, .. }) => {
                AccessRequest::SetValue(id, value.checked_sub(1)?)
            }
            _ => return None,
        })
    };
    requests.write_batch(actions.read().filter_map(convert));
}

fn publish(
    tree: Res<AccessTree>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut entities: Local<HashMap<AccessId, Entity>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let root = AccessNode { name: tree.title.clone(), children: tree.nodes.clone(), ..default() };
    let mut unused = std::mem::take(&mut *entities);
    let (mut waiting, mut focused) = (vec![(&root, None)], tree.focus);
    while let Some((node, parent)) = waiting.pop() {
        let entity = unused.remove(&node.id).unwrap_or_else(|| commands.spawn_empty().id());
        let mut converted = convert(node, window.scale_factor());
        match parent {
            // Inserting it again moves it to the end of its parent's children.
            Some(parent) => _ = commands.entity(entity).insert(ChildOf(parent)),
            None => converted.set_role(Role::Pane),
        }
        commands.entity(entity).insert((AccessibilityNode(converted), Published(node.id, node.role.clone())));
        entities.insert(node.id, entity);
        // On the desktop a move is typed anywhere.
        let children = node.children.iter().filter(|child| child.role != AccessRole::MoveField);
        waiting.extend(children.rev().map(|child| (child, Some(entity))));
        if focused == Some(node.id) {
            focused = selected_within(node).or(focused);
        }
    }
    unused.into_values().for_each(|entity| commands.entity(entity).try_despawn());
    focus.0 = entities.get(&focused.unwrap_or(root.id)).copied();
    wake();
}

fn selected_within(node: &AccessNode) -> Option<AccessId> {
    node.children
        .iter()
        .find_map(|child| (child.is_selected == Some(true)).then_some(child.id).or(selected_within(child)))
}

fn convert(from: &AccessNode, scale: f32) -> Node {
    let (role, actions): (_, &[Action]) = match from.role {
        AccessRole::Text => (Role::Label, &[]),
        AccessRole::Heading => (Role::Heading, &[]),
        AccessRole::Image => (Role::Image, &[]),
        AccessRole::Dialog => (Role::Dialog, &[]),
        AccessRole::Button { .. } => (Role::Button, &[Action::Click, Action::Focus]),
        AccessRole::Slider { .. } => {
            (Role::Slider, &[Action::Focus, Action::SetValue, Action::Increment, Action::Decrement])
        }
        AccessRole::Progress { .. } => (Role::ProgressIndicator, &[]),
        AccessRole::TextField { .. } | AccessRole::MoveField => (Role::TextInput, &[Action::Focus, Action::SetValue]),
        AccessRole::List => (Role::ListBox, &[Action::Focus]),
        AccessRole::Item => (Role::ListBoxOption, &[Action::Click, Action::Focus]),
        AccessRole::Grid => (Role::Grid, &[Action::Focus]),
        AccessRole::Row => (Role::Row, &[]),
        AccessRole::Cell => (Role::Cell, &[Action::Click, Action::Focus]),
    };
    let mut node = Node::new(role);
    actions.iter().for_each(|&action| node.add_action(action));
    node.set_label(from.name.as_str());
    let [left, top, right, bottom] =
        [from.rect.min.x, from.rect.min.y, from.rect.max.x, from.rect.max.y].map(|it| f64::from(it * scale));
    node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
    let mut set_range = |value: usize, max: usize| {
        node.set_numeric_value(value as f64);
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(max as f64);
    };
    match (&from.role, from.is_selected) {
        (&AccessRole::Slider { value, max }, _) => set_range(value, max),
        (&AccessRole::Progress { percent }, _) => set_range(percent.into(), 100),
        (AccessRole::Text, _) => node.set_value(from.name.as_str()),
        (AccessRole::TextField { text, .. }, _) => node.set_value(text.as_str()),
        (AccessRole::Button { .. }, Some(is_on)) => {
            node.set_toggled(if is_on { Toggled::True } else { Toggled::False })
        }
        (_, Some(is_selected)) => node.set_selected(is_selected),
        _ => {}
    }
    if from.is_disabled {
        node.set_disabled();
    }
    node
}

/// Each is a new node, so that the same sentence is spoken twice.
fn announce(mut announcements: EventReader<Announcement>, mut last: Local<Option<Entity>>, mut commands: Commands) {
    let sentences: Vec<&str> = announcements.read().map(|announcement| announcement.0.as_str()).collect();
    if !sentences.is_empty() {
        let mut node = Node::new(Role::Status);
        node.set_label(sentences.join("\n"));
        node.set_live(Live::Polite);
        last.replace(commands.spawn(AccessibilityNode(node)).id())
            .into_iter()
            .for_each(|old| commands.entity(old).despawn());
        wake();
    }
}
