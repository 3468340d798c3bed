//! The card that lists a file's games.

use bevy::prelude::*;
use quartet_core::message;

use super::{
    Look, Pen,
    cards::{CARD_FRAME, card},
    pen::Type,
};
use crate::shell::{
    flow::{Command, Shelf},
    geometry::Cut,
    strings::words,
    theme::{self, GAP, Paint, ROW, TAP, mix},
};

const LINE_HEIGHT: f32 = TAP + 2.0;
const STATUS_HEIGHT: f32 = 24.0;
const MOST_LINES: f32 = 9.0;

pub fn draw(pen: &mut Pen, area: Rect, shelf: &mut Shelf, accent: Paint) {
    let room = ((area.height() - CARD_FRAME - STATUS_HEIGHT - ROW) / LINE_HEIGHT).clamp(1.0, MOST_LINES) as usize;
    let lines = room.min(shelf.games.len().max(2));
    shelf.page_length = lines;
    let size = Vec2::new(640.0, STATUS_HEIGHT + lines as f32 * LINE_HEIGHT + ROW);
    let mut inside = card(pen, area, &message!("shelf-title"), size);

    let (count, all) = (shelf.matching.len(), shelf.games.len());
    let status = match shelf.filter.is_empty() {
        true => message!("shelf-count", all = all),
        false => message!("shelf-matching", count = count, all = all, filter = shelf.filter.as_str()),
    };
    let mut heading = inside.cut_top(STATUS_HEIGHT);
    pen.line(&words(&status), Type::plain(14.0, theme::muted()), heading.cut_top(14.0));
    if let Some(progress) = shelf.progress() {
        pen.progress_bar(heading.centred(Vec2::new(heading.width(), 3.0)), progress, accent);
    }

    let mut buttons = inside.cut_bottom(TAP);
    for (line, &place) in shelf.matching.iter().skip(shelf.top).take(lines).enumerate() {
        let (rect, listed) = (inside.cut_top(LINE_HEIGHT).cut_top(TAP), &shelf.games[place]);
        let light = pen.hotspot(rect, Command::Choose(place), line == 0);
        pen.fill(rect, 8.0, mix(theme::raised(), theme::text(), 0.14 * light));
        pen.focus_ring(rect, 8.0);
        let mut text = rect.inflate(-4.0);
        pen.line(&(place + 1).to_string(), Type::bold(14.0, accent).centred(), text.cut_left(48.0));
        let paint = if listed.is_readable() { theme::text() } else { theme::warning() };
        pen.paragraph(&listed.caption, Type::plain(14.0, paint), text);
    }

    let cancel = buttons.cut_right((buttons.width() - 4.0 * ROW).min(160.0));
    pen.button(cancel, &message!("cancel"), Look::Plain, Command::CloseCard);
    // The long jumps cross any list in ten presses.
    let jump = count.div_ceil(10 * lines).max(2) as isize;
    let (back, on) = (Look::usable(shelf.top > 0), Look::usable(shelf.top + lines < count));
    let turns = [
        (message!("far-back"), back, Command::TurnPages(-jump)),
        (message!("back"), back, Command::TurnPages(-1)),
        (message!("forward"), on, Command::TurnPages(1)),
        (message!("far-forward"), on, Command::TurnPages(jump)),
    ];
    pen.buttons(buttons.cut_left((buttons.width() - GAP).min(280.0)), turns);
}
