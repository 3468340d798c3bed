//! The card of the Daily Quartet.

use bevy::prelude::*;
use quartet_core::{
    Message,
    daily::{Challenge, Challenges, Day},
    message,
};

use super::{
    Look, Pen,
    cards::{CARD_FRAME, card},
    pen::Type,
};
use crate::shell::{
    flow::Command,
    game::{GameKind, Games},
    geometry::Cut,
    results::{Results, daily::Daily},
    strings::words,
    theme::{self, GAP, MENU_ACCENT, ROW, TAP, legible, mix},
};

const STATUS_HEIGHT: f32 = 24.0;
const ENTRY_HEIGHT: f32 = 72.0;

pub fn draw(pen: &mut Pen, area: Rect, daily: &Daily, results: &Results, games: &Games) {
    let count = Challenges::COUNT;
    let columns = if area.height() - CARD_FRAME >= STATUS_HEIGHT + count as f32 * ENTRY_HEIGHT + TAP { 1 } else { 2 };
    let rows = count.div_ceil(columns);
    let size = Vec2::new(420.0 * columns as f32, STATUS_HEIGHT + rows as f32 * ENTRY_HEIGHT + TAP);
    let mut inside = card(pen, area, &message!("daily"), size);
    let (status, buttons) = (inside.cut_top(STATUS_HEIGHT).cut_top(14.0), inside.cut_bottom(ROW).cut_bottom(TAP));
    let Some((day, challenges)) = daily.today() else {
        pen.line(&words(&message!("daily-drawing")), Type::plain(14.0, theme::muted()), status);
        return pen.button(buttons, &message!("cancel"), Look::Plain, Command::CloseCard);
    };
    let heading = message!("daily-status", date = day.to_string(), streak = results.streak(day, challenges));
    pen.line(&words(&heading), Type::plain(14.0, theme::muted()), status);

    let known = challenges.iter().filter_map(|it| Some((GameKind::named(games.kinds, &it.game).ok()?, it)));
    let next = challenges.iter().find(|challenge| results.daily_win(day, &challenge.game).is_none());
    let mut shared = format!("{}\n{}", words(&message!("daily")), words(&heading));
    for ((kind, challenge), rect) in known.zip(inside.rows(rows, GAP).flat_map(|row| row.columns(columns, GAP))) {
        let standing = standing(results, day, challenge);
        draw_entry(pen, rect, kind, (day, challenge), &standing, next == Some(challenge));
        shared += &format!("\n{}", words(&message!("daily-line", game = (kind.about)().name, standing = standing)));
    }
    let share = if next.is_none() { Look::Default(MENU_ACCENT) } else { Look::Plain };
    pen.buttons(
        buttons,
        [
            (message!("daily-share"), share, Command::CopyText(shared)),
            (message!("done"), Look::Plain, Command::CloseCard),
        ],
    );
}

fn standing(results: &Results, day: Day, challenge: &Challenge) -> Message {
    let win = results.daily_win(day, &challenge.game);
    let state = win.map_or("open", |win| if win.helped { "helped" } else { "won" });
    message!(
        "daily-standing",
        state = state,
        tally = win.and_then(|win| win.outcome.tally).unwrap_or(0),
        par = challenge.par
    )
}

fn draw_entry(
    pen: &mut Pen,
    rect: Rect,
    kind: &GameKind,
    (day, challenge): (Day, &Challenge),
    standing: &Message,
    is_next: bool,
) {
    let about = (kind.about)();
    let light = pen.hotspot(rect, Command::Challenge(kind.id, day, challenge.setup.clone()), is_next);
    pen.fill(rect, 10.0, mix(theme::raised(), theme::text(), 0.14 * light));
    if is_next {
        pen.outline(rect, 10.0, 1.5, legible(about.accent));
    }
    pen.focus_ring(rect, 10.0);
    let mut text = rect.centred(rect.size() - Vec2::new(24.0, 16.0));
    let mut top = text.cut_top(text.height() / 2.0);
    pen.line(&words(&about.name), Type::bold(16.0, theme::text()), top.cut_left(88.0));
    pen.line(&words(standing), Type::bold(15.0, legible(about.accent)), top);
    pen.line(&words(&about.challenge), Type::plain(13.0, theme::muted()), text);
}
