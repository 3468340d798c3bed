//! Draws the rows that a game can put in its panel or its options.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, FontId, Margin, Slider, TextEdit, Ui};
use quartet_core::{Message, message};

use super::{
    button::Button,
    content::{Control, Counter, TextField},
    context::{RADIUS, UiExt, Widgets, from_egui, to_egui},
    registry::{ControlValue, Role},
    table::HEADING_HEIGHT,
    text::TextStyle,
};
use crate::{
    common::{
        action::Action,
        fonts::font_family,
        geometry::Cut,
        palette::{GAP, INK, SMALLEST_TEXT, TAP},
    },
    platform::accessibility::AccessRole,
};

/// In bold, at the smallest size.
const SMALL_DIGIT_WIDTH: f32 = 8.5;
const FIELD_BUTTON_WIDTH: f32 = 76.0;

impl Widgets<'_> {
    /// A value under its label.
    pub fn counter(&mut self, ui: &mut Ui, mut area: Rect, counter: &Counter, [label, value]: [TextStyle; 2]) {
        self.describe(AccessRole::Text, self.locale.translate(&counter.in_words()), area);
        self.paint_text(ui, area.cut_top(18.0), &counter.label, label);
        self.paint_text(ui, area, &counter.value, value);
    }

    /// The least height of a control in a row this wide.
    pub fn control_height(&self, control: &Control, width: f32) -> f32 {
        match control {
            Control::Text(text) => self.measure(text, self.text_style(), width).y.max(28.0),
            Control::Graph(_) => 60.0,
            Control::Table(table) => HEADING_HEIGHT + table.height_in_rows.map_or(2.0, f32::from) * TAP,
            Control::Progress(_) => 28.0,
            _ => TAP,
        }
    }

    fn text_style(&self) -> TextStyle {
        TextStyle::plain(14.0, self.palette.muted).centred()
    }

    /// Draws a control in the next row, with so much more than its least height.
    pub fn control_row(&mut self, ui: &mut Ui, control: &Control, extra_height: f32) {
        if let Control::Field(field) = control {
            return self.text_field(ui, field);
        }
        let mut row = ui.row(self.control_height(control, ui.available_width()) + extra_height);
        if !matches!(control, Control::Buttons(_) | Control::Text(_) | Control::Progress(_)) {
            ui.fill(row, RADIUS, self.palette.ground);
        }
        match control {
            Control::Stepper { value, less, more } => {
                let right = row.cut_right(TAP + GAP);
                self.button(ui, row.cut_left(TAP + GAP), less);
                self.label(ui, row.inflate(-4.0), value, TextStyle::bold(15.0, self.palette.text).centred());
                self.button(ui, right, more);
            }
            Control::Slider { value, choices, chosen } => self.slider(ui, row, value, choices, *chosen),
            Control::Buttons(buttons) => self.buttons(ui, row, buttons, GAP),
            Control::Segments(segments) => self.buttons(ui, row, segments, 0.0),
            Control::Figures(figures) => {
                let label = TextStyle::plain(SMALLEST_TEXT, self.palette.muted).centred();
                let inside = row.inflate(-3.0);
                for (figure, rect) in figures.iter().zip(self.share_by_label(figures, inside, 2.0)) {
                    self.counter(ui, rect, figure, [label, TextStyle::bold(15.0, self.palette.text).centred()]);
                }
            }
            Control::Text(text) => self.label(ui, row, text, self.text_style()),
            Control::Progress(share) => self.progress_bar(ui, row.centred(Vec2::new(row.width(), GAP)), *share),
            Control::Graph(graph) => self.graph(ui, row, graph),
            Control::Moves(list) => self.move_list(ui, row, list),
            Control::Table(table) => self.table(ui, row, table),
            Control::Field(_) => {}
        }
    }

    pub fn least_width(&self, counter: &Counter) -> f32 {
        let label = self.measure(&counter.label, TextStyle::plain(SMALLEST_TEXT, INK), f32::INFINITY);
        label.x.max(SMALL_DIGIT_WIDTH * counter.value.len() as f32)
    }

    /// Divides a row by the labels, so that nothing shifts as the values change, unless one would not fit.
    pub fn share_by_label(&self, counters: &[Counter], mut row: Rect, gap: f32) -> Vec<Rect> {
        let labels: Vec<f32> = counters.iter().map(|counter| self.least_width(counter) + gap).collect();
        // The labels get their room first, and the values share what is left.
        let wishes: Vec<f32> =
            counters.iter().zip(&labels).map(|(it, label)| (it.width + gap - label).max(1.0)).collect();
        let (spare, wished) = (row.width() + gap - labels.iter().sum::<f32>(), wishes.iter().sum::<f32>());
        row.max.x += gap;
        let place = |(label, wish): (f32, f32)| {
            let width = label + wish * (spare / wished).min(1.0) + (spare - wished).max(0.0) / counters.len() as f32;
            row.cut_left(width.max(0.0)).cut_left((width - gap).max(0.0))
        };
        labels.into_iter().zip(wishes).map(place).collect()
    }

    fn slider(&mut self, ui: &mut Ui, mut row: Rect, value: &Message, choices: &[Action], chosen: usize) {
        let last = choices.len() - 1;
        let step = |icon, tooltip, to: usize| Button::icon(icon, tooltip, choices[to].clone()).enabled(to != chosen);
        let right = row.cut_right(TAP);
        self.button(ui, row.cut_left(TAP), &step(message!("smaller"), message!("tip-less"), chosen.saturating_sub(1)));

        let mut track = row.centred(row.size() - Vec2::new(2.0 * GAP, 2.0));
        self.paint_text(ui, track.cut_top(20.0), value, TextStyle::bold(14.0, self.palette.text).centred());
        let (mut slider_ui, mut place) = (ui.within(track), chosen);
        slider_ui.spacing_mut().slider_width = track.width().max(1.0);
        slider_ui.visuals_mut().selection.bg_fill = self.accent.0;
        let response = slider_ui.add(Slider::new(&mut place, 0..=last).step_by(1.0).show_value(false));
        let info = self.register(ui, &response.with_new_rect(to_egui(row)), Role::Slider, self.locale.translate(value));
        info.value = ControlValue::Slider { choices: choices.into(), chosen };
        if place != chosen {
            self.act(choices[place].clone());
        }
        self.button(ui, right, &step(message!("larger"), message!("tip-more"), last.min(chosen + 1)));
    }

    fn text_field(&mut self, ui: &mut Ui, field: &TextField) {
        let (mut text, name) = (field.text.clone(), self.locale.translate(&field.placeholder));
        let button_width = if field.button.is_some() { FIELD_BUTTON_WIDTH + GAP } else { 0.0 };
        ui.visuals_mut().selection.bg_fill = self.accent.0.gamma_multiply(0.35);
        ui.visuals_mut().selection.stroke = (1.5, self.palette.legible(self.accent.0)).into();
        // It has several lines so that a grid can be pasted. `Enter` is for the default button.
        let edit = TextEdit::multiline(&mut text)
            .id(egui::Id::new(field.placeholder.id))
            .return_key(None)
            .desired_rows(1)
            .desired_width(ui.available_width() - 24.0 - button_width)
            .char_limit(field.longest)
            .hint_text(&name)
            .font(FontId::new(15.0, font_family(false)))
            .text_color(self.palette.text)
            .margin(Margin::symmetric(12, 11))
            .vertical_align(Align::Center);
        let response = ui.add(edit);
        let info = self.register(ui, &response, Role::TextField { selects_all: field.selects_all }, name);
        info.value = ControlValue::Text { text: text.clone(), longest: field.longest, on_change: field.on_change };
        if let Some(button) = &field.button {
            let corner = from_egui(response.rect).min.with_x(response.rect.max.x + GAP);
            self.button(ui, Rect::from_corners(corner, corner + Vec2::new(FIELD_BUTTON_WIDTH, TAP)), button);
        }
        if text != field.text {
            self.act((field.on_change)(text));
        }
    }
}
