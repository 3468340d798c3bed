//! Buttons, alone and in rows.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Response, Sense, Stroke, Ui};
use quartet_core::{Message, message};

use super::{
    context::{RADIUS, UiExt, Widgets, to_egui},
    registry::{ControlValue, Role},
    text::TextStyle,
};
use crate::common::{
    action::Action,
    geometry::Cut,
    palette::{GAP, INK, TAP, mix},
};

/// Around a button's label.
const PADDING: Vec2 = Vec2::new(8.0, 6.0);

#[derive(Clone)]
pub struct Button {
    pub label: Message,
    pub action: Action,
    pub style: ButtonStyle,
    pub is_enabled: bool,
    /// What an icon stands for, with its key.
    pub tooltip: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ButtonStyle {
    Plain,
    /// In the accent, and `Enter` presses it.
    Default,
    /// In the accent too, but `Enter` is left for the board.
    Accent,
    /// A switch that is on.
    Selected,
    /// On a raised box.
    Light,
    /// Words alone.
    Link,
    /// One of several choices. Pressing the one that is chosen does nothing.
    Segment {
        is_chosen: bool,
    },
    Tab {
        is_chosen: bool,
    },
    Logo,
}

impl Button {
    pub fn new(label: Message, action: impl Into<Action>) -> Self {
        Self { label, action: action.into(), style: ButtonStyle::Plain, is_enabled: true, tooltip: None }
    }

    pub fn icon(icon: Message, tooltip: Message, action: impl Into<Action>) -> Self {
        Self { tooltip: Some(tooltip), ..Self::new(icon, action) }
    }

    /// A setting that is on or off.
    pub fn switch(label: Message, is_on: bool, action: impl Into<Action>) -> Self {
        Self::new(message!("switch", label = label, state = if is_on { "on" } else { "off" }), action).selected(is_on)
    }

    pub fn style(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    pub fn accented(self) -> Self {
        self.style(ButtonStyle::Accent)
    }

    pub fn selected(self, is_selected: bool) -> Self {
        if is_selected { self.style(ButtonStyle::Selected) } else { self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

impl Widgets<'_> {
    /// A button's fill and the style of its label.
    pub fn button_look(&self, button: &Button) -> (Color32, TextStyle) {
        let (palette, accent) = (&self.palette, self.accent.0);
        let (none, bold) = (Color32::TRANSPARENT, |color| TextStyle::bold(15.0, color));
        let (fill, style) = match button.style {
            _ if !button.is_enabled => (mix(palette.raised, palette.panel, 0.5), bold(palette.faint)),
            ButtonStyle::Default | ButtonStyle::Accent => (accent, bold(INK)),
            ButtonStyle::Selected => (mix(palette.raised, accent, 0.15), bold(palette.legible(accent))),
            ButtonStyle::Plain => (palette.raised, bold(palette.text)),
            ButtonStyle::Light => (palette.line, bold(palette.text)),
            ButtonStyle::Segment { is_chosen: true } => (palette.raised, bold(palette.legible(accent))),
            ButtonStyle::Tab { is_chosen: true } => (none, bold(palette.text)),
            ButtonStyle::Logo => (none, TextStyle::bold(21.0, palette.text)),
            ButtonStyle::Link | ButtonStyle::Segment { .. } | ButtonStyle::Tab { .. } => {
                (none, TextStyle::plain(15.0, palette.muted))
            }
        };
        (fill, style.centred())
    }

    pub fn button(&mut self, ui: &mut Ui, mut rect: Rect, button: &Button) {
        let (fill, style) = self.button_look(button);
        let mut name = self.locale.translate(&button.label);
        let galley = self.fit(&name, style, rect.size() - PADDING);
        let mut ui = ui.within(rect);
        if !button.is_enabled {
            ui.disable();
        }
        let border = match button.style {
            ButtonStyle::Selected if button.is_enabled => Stroke::new(1.5, self.palette.legible(self.accent.0)),
            _ => Stroke::NONE,
        };
        let widgets = &mut ui.visuals_mut().widgets;
        let states = [&mut widgets.noninteractive, &mut widgets.inactive, &mut widgets.hovered, &mut widgets.active];
        for (state, light) in states.into_iter().zip([0.0, 0.0, 0.07, 0.14]) {
            (state.weak_bg_fill, state.bg_stroke) = (mix(fill, self.palette.text, light), Stroke::NONE);
            state.corner_radius = RADIUS.into();
        }
        let mut response = ui.add_at(rect, egui::Button::new(galley));
        ui.outline(rect, RADIUS, border.width, border.color);
        if button.style == (ButtonStyle::Tab { is_chosen: true }) {
            let underline = Vec2::new((rect.width() - 12.0).min(88.0), 4.0);
            ui.fill(rect.cut_bottom(4.0).centred(underline), 2.0, self.accent.0);
        }
        if let Some(tooltip) = &button.tooltip {
            name = self.locale.translate(tooltip);
            response = response.on_hover_text(&name).on_disabled_hover_text(&name);
        }
        let info = self.register(&ui, &response, Role::Button, name);
        (info.action, info.is_default) = (Some(button.action.clone()), button.style == ButtonStyle::Default);
        info.value = match button.style {
            ButtonStyle::Segment { is_chosen } => ControlValue::Chosen(is_chosen),
            ButtonStyle::Tab { is_chosen } => ControlValue::Selected(is_chosen),
            ButtonStyle::Selected => ControlValue::Selected(true),
            _ => ControlValue::None,
        };
        if let Some(action) = info.press().filter(|_| response.clicked()) {
            self.act(action);
        }
    }

    /// They have equal widths, unless a label needs more and the others can spare it.
    pub fn buttons(&mut self, ui: &mut Ui, mut row: Rect, buttons: &[Button], gap: f32) {
        let room = row.width() - gap * (buttons.len() as f32 - 1.0);
        let need = |button: &Button| {
            let width = self.measure(&button.label, TextStyle::bold(15.0, INK), f32::INFINITY).x;
            (width + PADDING.x + 2.0).max(TAP)
        };
        let needs: Vec<f32> = buttons.iter().map(need).collect();
        let (all, even) = (needs.iter().sum::<f32>(), room / buttons.len() as f32);
        let least = TAP * buttons.len() as f32;
        let are_equal = needs.iter().all(|&need| need <= even) || room <= least;
        for (button, need) in buttons.iter().zip(needs) {
            let width = match are_equal {
                true => even,
                false if all <= room => need + (room - all) / buttons.len() as f32,
                false => TAP + (need - TAP) * (room - least) / (all - least),
            };
            let rect = row.cut_left(width + gap).cut_left(width.max(0.0));
            self.button(ui, rect, button);
        }
    }

    /// Buttons across the next row.
    pub fn button_row(&mut self, ui: &mut Ui, buttons: &[Button]) {
        let row = ui.row(TAP);
        self.buttons(ui, row, buttons, GAP);
    }

    /// A button that the caller paints, such as a game's card on the menu.
    pub fn card_button(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        button: &Button,
        paint: impl FnOnce(&mut Self, &mut Ui, &Response),
    ) {
        let response = ui.within(rect).allocate_rect(to_egui(rect), Sense::click());

        let name = self.name_from(|widgets| paint(widgets, ui, &response));
        let info = self.register(ui, &response, Role::Button, name);
        (info.action, info.is_default) = (Some(button.action.clone()), button.style == ButtonStyle::Default);
        if response.clicked() {
            self.act(button.action.clone());
        }
    }
}
