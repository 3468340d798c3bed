//! What every widget is drawn with.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Color32, Direction, Response, StrokeKind, Ui, UiBuilder, Widget};
use quartet_core::message;

use super::registry::{ControlInfo, Controls, Readable, Role};
use crate::{
    common::{
        action::Action,
        locale::Locale,
        palette::{Palette, mix},
        queue::InputQueue,
    },
    platform::accessibility::AccessRole,
};

/// Of a button's corners.
pub const RADIUS: f32 = 10.0;

#[derive(Resource, Clone, Deref)]
pub struct UiContext(pub egui::Context);

/// The colour of the game on the screen.
#[derive(Resource)]
pub struct Accent(pub Color32);

/// A widget that is used puts its action in the queue.
#[derive(SystemParam)]
pub struct Widgets<'w> {
    pub context: Res<'w, UiContext>,
    pub palette: Res<'w, Palette>,
    pub locale: Res<'w, Locale>,
    pub accent: ResMut<'w, Accent>,
    pub(super) controls: ResMut<'w, Controls>,
    queue: ResMut<'w, InputQueue>,
}

pub fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(rect.min.to_array().into(), rect.max.to_array().into())
}

pub fn from_egui(rect: egui::Rect) -> Rect {
    Rect { min: Vec2::new(rect.min.x, rect.min.y), max: Vec2::new(rect.max.x, rect.max.y) }
}

/// What Quartet's layouts add to egui's `Ui`.
pub trait UiExt {
    /// Takes the next row, across the whole width.
    fn row(&mut self, height: f32) -> Rect;
    /// A `Ui` that flows from the top of an area.
    fn within(&mut self, area: Rect) -> Ui;
    /// Adds a widget that fills an area which has been taken already.
    fn add_at(&mut self, area: Rect, widget: impl Widget) -> Response;
    fn fill(&self, rect: Rect, radius: f32, color: Color32);
    fn outline(&self, rect: Rect, radius: f32, width: f32, color: Color32);
}

impl UiExt for Ui {
    fn row(&mut self, height: f32) -> Rect {
        from_egui(self.allocate_space(egui::vec2(self.available_width(), height.max(0.0))).1)
    }

    fn within(&mut self, area: Rect) -> Ui {
        self.new_child(UiBuilder::new().max_rect(to_egui(Rect::from_corners(area.min, area.max))))
    }

    fn add_at(&mut self, area: Rect, widget: impl Widget) -> Response {
        let layout = egui::Layout::centered_and_justified(Direction::TopDown);
        let area = to_egui(Rect::from_corners(area.min, area.max));
        self.new_child(UiBuilder::new().max_rect(area).layout(layout)).add(widget)
    }

    fn fill(&self, rect: Rect, radius: f32, color: Color32) {
        self.painter().rect_filled(to_egui(rect), radius, color);
    }

    fn outline(&self, rect: Rect, radius: f32, width: f32, color: Color32) {
        self.painter().rect_stroke(to_egui(rect), radius, (width, color), StrokeKind::Inside);
    }
}

impl Widgets<'_> {
    pub fn act(&mut self, action: impl Into<Action>) {
        self.queue.push(action);
    }

    /// Lists a control, and shows whether it has the focus. Returns its entry, to add to.
    pub(super) fn register(&mut self, ui: &Ui, response: &Response, role: Role, name: String) -> &mut ControlInfo {
        let rect = from_egui(response.rect);
        if response.has_focus() && self.controls.reveals_focus {
            response.scroll_to_me(None);
        }
        if response.has_focus() && matches!(role, Role::Button | Role::Slider) {
            ui.outline(rect, RADIUS, 2.0, self.palette.text);
        }
        let (clip, is_enabled) = (from_egui(ui.clip_rect()), response.enabled());
        let info = ControlInfo {
            id: response.id,
            name,
            value: default(),
            rect,
            clip,
            role,
            action: None,
            is_enabled,
            is_default: false,
        };
        let index = self.controls.all.len();
        self.controls.reading_order.push(Readable::Control(index));
        self.controls.all.push(info);
        self.controls.all.last_mut().expect("just pushed")
    }

    /// Tells a screen reader of something that cannot be pressed.
    pub fn describe(&mut self, role: AccessRole, text: String, rect: Rect) {
        if !text.is_empty() {
            self.controls.reading_order.push(Readable::Static(role, text, rect));
        }
    }

    /// Draws the inside of a control, and returns its texts as one name.
    pub(super) fn name_from(&mut self, draw: impl FnOnce(&mut Self)) -> String {
        let first = self.controls.reading_order.len();
        draw(self);
        let texts = self.controls.reading_order.extract_if(first.., |entry| matches!(entry, Readable::Static(..)));
        let texts = texts.filter_map(|entry| if let Readable::Static(_, text, _) = entry { Some(text) } else { None });
        texts.collect::<Vec<_>>().join(", ")
    }

    /// A colour as the pointer lights it up.
    pub fn lit(&self, color: Color32, response: &Response) -> Color32 {
        let light = if response.is_pointer_button_down_on() { 0.14 } else { 0.07 * f32::from(response.hovered()) };
        mix(color, self.palette.text, light)
    }

    /// `share` is from 0 to 1.
    pub fn progress_bar(&mut self, ui: &mut Ui, bar: Rect, share: f32) {
        self.describe(
            AccessRole::Progress { percent: (share * 100.0) as u8 },
            self.locale.translate(&message!("progress")),
            bar,
        );
        let mut ui = ui.within(bar);
        ui.visuals_mut().extreme_bg_color = self.palette.line;
        ui.add(
            egui::ProgressBar::new(share).desired_height(bar.height()).desired_width(bar.width()).fill(self.accent.0),
        );
    }
}
