//! The warning strip, toasts over the board, and the word at an ending.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Id, LayerId, Order, Ui, UiBuilder};
use quartet_core::{Message, message};

use super::frame::{Regions, UiSet, foreground};
use crate::{
    common::{
        geometry::Cut,
        notices::{NoticeCommand, Notices},
        palette::{GAP, INK, TAP, mix},
        redraw::Redraw,
        screen::{Layout, OpenDialog, Screen},
    },
    session::components::{Active, RunState},
    widgets::{
        button::Button,
        content::CurrentPanel,
        context::{UiExt, Widgets},
        pass::UiPass,
        text::TextStyle,
    },
};

const FADE_SECONDS: f32 = 0.15;
/// The headline lets the last move finish first.
const LAST_MOVE_SECONDS: f32 = 0.25;
const HEADLINE_SECONDS: f32 = 2.2;

pub fn plugin(app: &mut App) {
    app.add_systems(UiPass, (show_warning, show_headline, show_toast).chain().in_set(UiSet::Over));
}

fn show_warning(regions: Res<Regions>, notices: Res<Notices>, mut widgets: Widgets) {
    let Some(warning) = notices.warning() else {
        return;
    };
    foreground(&mut widgets, "warning", regions.warning, |widgets, ui| {
        let (mut strip, palette) = (regions.warning, *widgets.palette);
        ui.fill(strip, 0.0, mix(palette.ground, palette.warning, 0.18));
        if !notices.warnings.is_empty() {
            let place = strip.cut_right(64.0).centred(Vec2::new(56.0, TAP));
            widgets.button(ui, place, &Button::new(message!("dismiss"), NoticeCommand::Dismiss));
        }
        let text = strip.centred(strip.size() - Vec2::new(24.0, 4.0));
        widgets.label(ui, text, &warning, TextStyle::plain(14.0, palette.warning));
    });
}

/// The result card is beside the board, so the news is also told where the player is looking.
fn show_headline(
    state: Single<&RunState, With<Active>>,
    (layout, dialog, notices, panel): (Res<Layout>, Res<OpenDialog>, Res<Notices>, Res<CurrentPanel>),
    mut redraw: ResMut<Redraw>,
    widgets: Widgets,
) {
    let (palette, board) = (*widgets.palette, layout.board);
    if dialog.is_some() {
        return;
    }
    if **state == RunState::Waiting {
        bubble(&widgets, &message!("waiting"), TextStyle::bold(17.0, INK), widgets.accent.0, board, board.center());
    } else if let Some(age) = notices.since_ending.filter(|&age| age < HEADLINE_SECONDS)
        && let Some(ending) = panel.0.as_ref().and_then(|panel| panel.ending.as_ref())
    {
        redraw.request();
        let opacity = ((age - LAST_MOVE_SECONDS).min(HEADLINE_SECONDS - age) / FADE_SECONDS).clamp(0.0, 1.0);
        let style = TextStyle::bold(if layout.compact { 24.0 } else { 36.0 }, palette.ground.gamma_multiply(opacity));
        bubble(&widgets, &ending.headline, style, palette.text.gamma_multiply(opacity), board, board.center());
    }
}

fn show_toast(
    (layout, regions, notices): (Res<Layout>, Res<Regions>, Res<Notices>),
    (screen, dialog): (Res<Screen>, Res<OpenDialog>),
    mut redraw: ResMut<Redraw>,
    widgets: Widgets,
) {
    let Some(toast) = &notices.toast else {
        return;
    };
    let (seconds_left, palette) = (toast.seconds_left(&widgets.locale), *widgets.palette);
    redraw.request_within(Duration::from_secs_f32((seconds_left - FADE_SECONDS).max(0.0)));
    let shows_board = *screen != Screen::Menu && dialog.is_none();
    let area = if shows_board { layout.board } else { regions.page.inflate(-GAP) };
    let centre = match toast.spot.filter(|_| shows_board) {
        Some(spot) => spot - Vec2::Y * 56.0,
        None if shows_board => Vec2::new(area.center().x, area.min.y + area.height() / 4.0),
        // A dialog has its buttons at the bottom.
        None => Vec2::new(area.center().x, area.min.y),
    };
    let opacity = (seconds_left / FADE_SECONDS).clamp(0.0, 1.0);
    let style = TextStyle::bold(15.0, palette.ground.gamma_multiply(opacity));
    bubble(&widgets, &toast.message, style, palette.text.gamma_multiply(opacity), area, centre);
}

/// Words on a rounded box, as near to `centre` as `area` allows. Clicks go through it.
fn bubble(widgets: &Widgets, text: &Message, style: TextStyle, fill: Color32, area: Rect, centre: Vec2) {
    let padding = Vec2::new(32.0, 18.0);
    let size = widgets.measure(text, style, area.width().min(520.0) - padding.x) + padding;
    let bubble = Rect::from_center_size(centre.min(area.max - size / 2.0).max(area.min + size / 2.0).round(), size);
    let builder = UiBuilder::new()
        .layer_id(LayerId::new(Order::Tooltip, Id::new("bubbles")))
        .max_rect(widgets.context.screen_rect());
    let ui = &mut Ui::new(widgets.context.0.clone(), Id::new(text.id), builder);
    ui.fill(bubble.inflate(2.0), 14.0, widgets.palette.ground.gamma_multiply(f32::from(fill.a()) / 400.0));
    ui.fill(bubble, 12.0, fill);
    widgets.paint_text(ui, bubble.centred(size - padding + 2.0), text, style.centred());
}
