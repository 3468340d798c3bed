//! Where the buttons are, and which is pressed or has the keyboard.
//!
//! egui merges a frame's clicks and reports them after its keys. So it only draws the buttons: a click
//! is matched to one here, when its turn comes in the same queue as every other input.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::UiSet;
use crate::shell::{
    flow::{Command, Keystroke, Scene},
    theme::TAP,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hotspots>().add_systems(EguiPrimaryContextPass, begin_pass.in_set(UiSet::Begin));
}

#[derive(Resource, Default)]
pub struct Hotspots {
    spots: Vec<Hotspot>,
    drawn_for: Option<Scene>,
    pressed: Option<Rect>,
    focus: Option<Rect>,
}

pub struct Hotspot {
    pub rect: Rect,
    pub command: Command,
    /// Whether `Enter` presses it when no button has the keyboard.
    pub default: bool,
}

fn begin_pass(world: &mut World) {
    let scene = Scene::of(world);
    let mut hotspots = world.resource_mut::<Hotspots>();
    if !hotspots.drawn_for.replace(scene).is_some_and(|before| before.is_like(scene)) {
        hotspots.focus = None;
    }
    hotspots.spots.clear();
}

impl Hotspots {
    pub fn all(&self) -> &[Hotspot] {
        &self.spots
    }

    pub fn were_drawn_for(&self, scene: Scene) -> bool {
        self.drawn_for == Some(scene)
    }

    pub(super) fn add(&mut self, hotspot: Hotspot) {
        self.spots.push(hotspot);
    }

    /// Puts the buttons under a card out of reach.
    pub(super) fn cover(&mut self, area: Rect) {
        self.spots.retain(|spot| !area.contains(spot.rect.center()));
        self.spots.iter_mut().for_each(|spot| spot.default = false);
    }

    pub fn has_focus(&self) -> bool {
        self.focus.is_some()
    }

    pub(super) fn focus(&self) -> Option<Rect> {
        self.focus
    }

    pub fn is_pressed(&self) -> bool {
        self.pressed.is_some()
    }

    pub(super) fn pressed(&self) -> Option<Rect> {
        self.pressed
    }

    /// Gives the keyboard back to the board.
    pub fn let_go(&mut self) {
        self.focus = None;
    }

    fn at(&self, point: Vec2) -> Option<&Hotspot> {
        self.spots.iter().rfind(|spot| spot.rect.contains(point))
    }

    /// Returns whether a button is there.
    pub fn press(&mut self, point: Vec2) -> bool {
        (self.pressed, self.focus) = (self.at(point).map(|spot| spot.rect), None);
        self.is_pressed()
    }

    pub fn release(&mut self, point: Vec2) -> Option<Command> {
        let pressed = self.pressed.take()?;
        match &self.at(point).filter(|spot| spot.rect == pressed)?.command {
            Command::Along(scale) => {
                let along = (point.x - pressed.min.x) / pressed.width();
                let nearest = scale.iter().min_by(|a, b| (a.0 - along).abs().total_cmp(&(b.0 - along).abs()));
                nearest.map(|(_, command)| command.clone())
            }
            command => Some(command.clone()),
        }
    }

    /// `Tab` and the arrows move the focus. `Enter` and `Space` press.
    pub fn navigate(&mut self, stroke: &Keystroke) -> Option<Command> {
        let focused = self.spots.iter().position(|spot| Some(spot.rect) == self.focus);
        let current = focused.or_else(|| self.spots.iter().position(|spot| spot.default));
        if stroke.confirms() {
            return Some(self.spots[current?].command.clone());
        }
        let last = self.spots.len().checked_sub(1)?;
        let next = match (current, stroke.arrow()) {
            (Some(current), Some(direction)) => self.nearest(current, direction.as_vec2()).unwrap_or(current),
            (Some(current), None) if stroke.key == Key::Tab && stroke.shift => current.checked_sub(1).unwrap_or(last),
            (Some(current), None) => (current + 1) % (last + 1),
            // From a pad, start among the game's own buttons, which are drawn last.
            (None, _) if stroke.shift || stroke.pad.is_some() => last,
            (None, _) => 0,
        };
        self.focus = Some(self.spots[next].rect);
        None
    }

    /// The button that lies most nearly in `direction`.
    pub fn nearest(&self, from: usize, direction: Vec2) -> Option<usize> {
        let from = self.spots[from].rect;
        let cost = |to: Rect| {
            let offset = to.center() - from.center();
            let apart = (offset.abs() - to.half_size() - from.half_size() + 1.0).dot(direction.abs());
            let is_beyond = offset.dot(direction) > 0.0 && apart > 0.0;
            // Sideways it keeps to about its own row, or the edge of a card would lead to the top bar.
            let is_level = direction.x == 0.0 || offset.y.abs() < to.half_size().y + from.half_size().y + TAP;
            (is_beyond && is_level).then(|| apart + offset.perp_dot(direction).abs() / 2.0)
        };
        let costs = self.spots.iter().enumerate().filter_map(|(index, spot)| Some((index, cost(spot.rect)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}
