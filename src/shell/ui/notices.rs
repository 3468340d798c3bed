//! Remarks over the board, the word at an ending, and the warning strip.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use quartet_core::message;

use super::{
    CurrentPanel, Pen, UiSet,
    pen::{Look, Type},
};
use crate::shell::{
    flow::{Command, Notices, Stage},
    game::Games,
    geometry::Cut,
    layout::Layout,
    pace::Pace,
    strings::words,
    theme::{self, GAP, INK, Paint, TAP, mix},
};

const FADE_SECONDS: f32 = 0.15;
/// The headline lets the last move finish first.
const LAST_MOVE_SECONDS: f32 = 0.25;
const HEADLINE_SECONDS: f32 = 2.2;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (draw_warning, draw_headline, draw_remark).chain().in_set(UiSet::Over));
}

fn draw_warning(layout: Res<Layout>, notices: Res<Notices>, mut pen: Pen) {
    let Some(warning) = notices.warning().filter(|_| !layout.warning.is_empty()) else {
        return;
    };
    let mut strip = layout.warning;
    pen.fill(strip, 0.0, mix(theme::ground(), theme::warning(), 0.18));
    if !notices.warnings.is_empty() {
        let button = strip.cut_right(64.0).centred(Vec2::new(56.0, TAP));
        pen.button(button, &message!("dismiss"), Look::Plain, Command::DismissWarning);
    }
    pen.paragraph(
        &words(&warning),
        Type::plain(14.0, theme::warning()),
        strip.centred(strip.size() - Vec2::new(24.0, 4.0)),
    );
}

/// The result card is beside the board, so the news is also told where the player is looking.
fn draw_headline(
    layout: Res<Layout>,
    notices: Res<Notices>,
    panel: Res<CurrentPanel>,
    stage: Res<Stage>,
    games: Res<Games>,
    mut pace: ResMut<Pace>,
    pen: Pen,
) {
    let Some(game) = stage.game.filter(|_| stage.card.is_none()) else {
        return;
    };
    let accent = (games.slot(game).kind.about)().accent;
    if stage.waiting {
        bubble(&pen, &words(&message!("waiting")), Type::bold(17.0, INK), accent, layout.board, layout.board.center());
    } else if let Some(age) = notices.since_ending.filter(|&age| age < HEADLINE_SECONDS)
        && let Some(ending) = panel.0.as_ref().and_then(|panel| panel.ending.as_ref())
    {
        pace.keep_moving();
        let opacity = ((age - LAST_MOVE_SECONDS).min(HEADLINE_SECONDS - age) / FADE_SECONDS).clamp(0.0, 1.0);
        let style = Type::bold(if layout.compact { 24.0 } else { 36.0 }, theme::ground().gamma_multiply(opacity));
        bubble(
            &pen,
            &words(&ending.headline),
            style,
            theme::text().gamma_multiply(opacity),
            layout.board,
            layout.board.center(),
        );
    }
}

fn draw_remark(layout: Res<Layout>, notices: Res<Notices>, stage: Res<Stage>, mut pace: ResMut<Pace>, pen: Pen) {
    let Some(remark) = &notices.remark else {
        return;
    };
    pace.wake_within(Duration::from_secs_f32((remark.seconds_left - FADE_SECONDS).max(0.0)));
    let area = if stage.shows_board() { layout.board } else { layout.page.inflate(-GAP) };
    let centre = match remark.spot {
        Some(spot) => spot - Vec2::Y * 56.0,
        None if stage.shows_board() => Vec2::new(area.center().x, area.min.y + area.height() / 4.0),
        // A card has its buttons at the bottom.
        None => Vec2::new(area.center().x, area.min.y),
    };
    let opacity = (remark.seconds_left / FADE_SECONDS).min(1.0);
    let style = Type::bold(15.0, theme::ground().gamma_multiply(opacity));
    bubble(&pen, &words(&remark.message), style, theme::text().gamma_multiply(opacity), area, centre);
}

/// Words on a rounded box, as near to `centre` as `area` allows.
fn bubble(pen: &Pen, text: &str, style: Type, fill: Paint, area: Rect, centre: Vec2) {
    let padding = Vec2::new(32.0, 18.0);
    let size = pen.measure(text, style, area.width().min(520.0) - padding.x) + padding;
    let bubble = Rect::from_center_size(centre.min(area.max - size / 2.0).max(area.min + size / 2.0).round(), size);
    pen.fill(bubble.inflate(2.0), 14.0, theme::ground().gamma_multiply(f32::from(fill.a()) / 400.0));
    pen.fill(bubble, 12.0, fill);
    pen.paragraph(text, style.centred(), bubble.centred(size - padding + 2.0));
}
