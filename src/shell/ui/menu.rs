//! The menu: a card for each game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use quartet_core::message;

use super::{
    Pen, UiSet,
    pen::{Look, Type},
};
use crate::shell::{
    flow::{Card, Command, Saves, Stage},
    game::{Games, Slot},
    geometry::Cut,
    layout::Layout,
    strings::words,
    theme::{self, GAP, ROW, TAP, legible},
};

pub fn plugin(app: &mut App) {
    let on_menu = |stage: Res<Stage>| stage.game.is_none();
    app.add_systems(EguiPrimaryContextPass, draw_menu.run_if(on_menu).in_set(UiSet::Page));
}

fn draw_menu(layout: Res<Layout>, games: Res<Games>, saves: Res<Saves>, mut pen: Pen) {
    let room = layout.page.size();
    let count = games.slots.len();
    let tall_cards = room.x >= 220.0 * count as f32 && room.y >= 620.0;
    let columns = match tall_cards {
        true => count,
        false if room.x > room.y => 2,
        false => 1,
    };
    let rows = count.div_ceil(columns);
    let (title_size, gap, card_size) = match tall_cards {
        true => (58.0, 24.0, Vec2::new(276.0, 432.0)),
        false => (if room.y < 480.0 { 28.0 } else { 40.0 }, GAP, Vec2::new(440.0, 152.0)),
    };
    let links_height = if columns == 1 { ROW + TAP } else { TAP };
    let heading_height = 1.2 * title_size + 32.0 + gap;
    let wanted =
        Vec2::new(columns as f32, rows as f32) * (card_size + gap) + Vec2::new(-gap, heading_height + links_height);
    let mut page = layout.page.centred(wanted.min(room - 2.0 * gap));

    pen.line(
        &words(&message!("app-name")),
        Type::bold(title_size, theme::text()).centred(),
        page.cut_top(1.2 * title_size),
    );
    pen.line(
        &words(&message!("app-tagline")),
        Type::plain(if tall_cards { 19.0 } else { 15.0 }, theme::muted()).centred(),
        page.cut_top(32.0),
    );
    page.cut_top(gap);
    let mut links = page.cut_bottom(links_height).centred(Vec2::new(page.width().min(760.0), links_height));
    page.cut_bottom(gap);

    let cards: Vec<Rect> = page.rows(rows, gap).flat_map(|row| row.columns(columns, gap)).collect();
    // The most recent game in progress, or else the first.
    let recency = |index: &usize| in_progress(&games.slots[*index]).then(|| saves.recency(games.slots[*index].kind.id));
    let suggested = (0..count).rev().max_by_key(recency);
    let pointed_at = pen.hotspots.focus().or(cards.iter().copied().find(|&card| pen.is_hovered(card)));
    for (index, (slot, card)) in games.slots.iter().zip(cards).enumerate() {
        let is_default = pointed_at.map_or(suggested == Some(index), |rect| rect == card);
        draw_card(&mut pen, slot, card, is_default, tall_cards);
    }
    let link = |label, look, card| (label, look, Command::ShowCard(card));
    let first = if columns == 1 { links.cut_top(ROW).cut_top(TAP) } else { links.cut_left(links.width() * 0.46) };
    pen.buttons(
        first,
        [
            link(message!("daily"), Look::Plain, Card::Daily),
            link(message!("records"), Look::Plain, Card::Records(default())),
        ],
    );
    let others = [
        (message!("open-short"), Card::Open),
        (message!("settings"), Card::Settings(0)),
        (message!("keys-title"), Card::Help),
    ];
    pen.buttons(links, others.map(|(label, card)| link(label, Look::Link, card)));
}

fn in_progress(slot: &Slot) -> bool {
    slot.table.as_ref().is_some_and(|table| table.progress().has_begun() && !table.progress().over)
}

fn draw_card(pen: &mut Pen, slot: &Slot, card: Rect, is_default: bool, tall: bool) {
    let about = (slot.kind.about)();
    let light = pen.hotspot(card, Command::from_menu(slot), is_default);
    pen.fill(card, 16.0, theme::panel());
    if is_default {
        pen.outline(card, 16.0, 2.0, about.accent);
    }
    let action = if in_progress(slot) { message!("menu-continue") } else { message!("menu-play") };
    let played = slot.table.as_ref().filter(|table| table.progress().has_begun());
    let summary = played.map(|table| table.summary());

    let (emblem, mut text, status);
    if tall {
        let mut inside = card.inflate(-22.0);
        let look = if is_default { Look::Default(about.accent) } else { Look::Plain };
        pen.button_face(inside.cut_bottom(TAP), &action, look, light);
        inside.cut_bottom(12.0);
        text = inside.cut_bottom(104.0);
        inside.cut_bottom(16.0);
        (emblem, status) = (inside, summary);
    } else {
        let mut inside = card.inflate(-10.0);
        emblem = inside.cut_left(inside.height().min(inside.width() * 0.36));
        inside.cut_left(14.0);
        text = inside.centred(inside.size().min(Vec2::new(f32::MAX, 92.0)));
        status = match summary {
            Some(summary) if in_progress(slot) => Some(message!("menu-continue-from", summary = summary)),
            _ => Some(action),
        };
    }
    pen.drawing(&(about.emblem)(emblem));
    let unit = text.height() / 10.0;
    pen.line(&words(&about.name), Type::bold(if tall { 26.0 } else { 21.0 }, theme::text()), text.cut_top(4.0 * unit));
    pen.line(&words(&about.tagline), Type::plain(14.0, theme::muted()), text.cut_top(2.6 * unit));
    if let Some(status) = status {
        pen.line(&words(&status), Type::plain(15.0, legible(about.accent)), text);
    }
}
