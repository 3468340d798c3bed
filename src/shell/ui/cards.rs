//! The cards that stand in front of a game: pause, help, open, share and loading.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use quartet_core::{Message, message, message::excerpt_of};

use super::{
    Control, CurrentSheet, Pen, UiSet, daily_card,
    pen::{Look, Type},
    records_card, settings_card, shelf_card,
};
use crate::shell::{
    flow::{Card, Command, Loading, Shelf, Stage},
    game::{Choice, Games, Slot},
    geometry::Cut,
    layout::Layout,
    results::{Results, daily::Daily},
    settings::Settings,
    strings::words,
    theme::{self, GAP, Paint, ROW, TAP},
};

const PADDING: f32 = 20.0;
const TITLE: f32 = 44.0;
/// The height that a card needs besides its content.
pub(super) const CARD_FRAME: f32 = TITLE + 2.0 * (PADDING + GAP);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_card.in_set(UiSet::Card));
}

fn draw_card(
    layout: Res<Layout>,
    stage: Res<Stage>,
    games: Res<Games>,
    loading: Res<Loading>,
    (sheet, settings): (Res<CurrentSheet>, Res<Settings>),
    (results, daily): (Res<Results>, Res<Daily>),
    mut preview: Local<Option<(usize, String)>>,
    mut shelf: ResMut<Shelf>,
    mut pen: Pen,
) {
    let slot = stage.game.map(|game| games.slot(game));
    let accent = slot.map_or(theme::MENU_ACCENT, |slot| (slot.kind.about)().accent);
    let mut under_bar = layout.page;
    under_bar.cut_top(slot.map_or(0.0, |_| layout.bar.height()));

    match (loading.progress(), stage.card, slot) {
        (Some(progress), ..) => draw_loading(&mut pen, layout.page, progress, accent),
        (_, Some(Card::Help), _) => draw_help(&mut pen, under_bar, slot, accent),
        (_, Some(Card::Open), _) => draw_open(&mut pen, under_bar, !shelf.games.is_empty(), accent),
        (_, Some(Card::Shelf), _) => shelf_card::draw(&mut pen, under_bar, &mut shelf, accent),
        (_, Some(Card::Share(chosen)), Some(slot)) => {
            // Writing a long game takes longer than a frame has to spare, and nothing changes behind the card.
            preview.take_if(|(export, _)| *export != chosen);
            let (_, text) = preview.get_or_insert_with(|| (chosen, preview_of(slot, chosen)));
            return draw_share(&mut pen, under_bar, slot, chosen, text, accent);
        }
        (_, Some(Card::Settings(page)), _) => {
            let tab = |page| Command::ShowCard(Card::Settings(page));
            settings_card::sheet(page, &settings, &games).draw(
                &mut pen,
                under_bar,
                &message!("settings"),
                (page, tab),
                accent,
            );
        }
        (_, Some(Card::Options(page)), _) => sheet.0.iter().for_each(|sheet| {
            sheet.draw(
                &mut pen,
                under_bar,
                &message!("options"),
                (page, |page| Command::ShowCard(Card::Options(page))),
                accent,
            )
        }),
        (_, Some(Card::Daily), _) => daily_card::draw(&mut pen, under_bar, &daily, &results, &games),
        (_, Some(Card::Records(page)), _) => records_card::draw(&mut pen, under_bar, page, &results, &games),
        // The board alone is covered where the card fits on it, so that the counters stay in view.
        (_, Some(Card::Pause), Some(slot)) if layout.compact => draw_pause(&mut pen, under_bar, slot, accent),
        (_, Some(Card::Pause), Some(slot)) => draw_pause(&mut pen, layout.board.inflate(GAP), slot, accent),
        _ => {}
    }
    *preview = None;
}

/// Hides an area, since the clock stands still, and puts a titled card on it. Returns the room for its content.
pub(super) fn card(pen: &mut Pen, area: Rect, title: &Message, content: Vec2) -> Rect {
    pen.hotspots.cover(area);
    pen.fill(area, 0.0, theme::ground());
    let card = area.centred((content + Vec2::Y * TITLE + 2.0 * PADDING).min(area.size() - 2.0 * GAP));
    pen.fill(card, 16.0, theme::panel());
    pen.outline(card, 16.0, 1.0, theme::line());
    let mut inside = card.inflate(-PADDING);
    pen.line(&words(title), Type::bold(24.0, theme::text()), inside.cut_top(TITLE).cut_top(28.0));
    inside
}

fn draw_pause(pen: &mut Pen, area: Rect, slot: &Slot, accent: Paint) {
    let plain = |label, command| (label, Look::Plain, command);
    let previous = slot.previous.as_ref().map(|_| plain(message!("bring-back"), Command::BringBack));
    let rows = [
        vec![(message!("resume"), Look::Default(accent), Command::CloseCard)],
        [plain(message!("restart"), Command::Start(slot.kind.id, Choice::Restart))]
            .into_iter()
            .chain(previous)
            .collect(),
        vec![plain(message!("share"), Command::SHARE), plain(message!("open-short"), Command::ShowCard(Card::Open))],
        vec![
            plain(message!("help-short"), Command::ShowCard(Card::Help)),
            plain(message!("settings"), Command::ShowCard(Card::Settings(0))),
            plain(message!("menu"), Command::Menu),
        ],
    ];
    let inside = card(pen, area, &message!("paused"), Vec2::new(296.0, rows.len() as f32 * ROW - GAP));
    for (row, buttons) in inside.rows(rows.len(), GAP).zip(rows) {
        pen.buttons(row, buttons);
    }
}

fn draw_help(pen: &mut Pen, area: Rect, slot: Option<&Slot>, accent: Paint) {
    let keys = if slot.is_some_and(|slot| slot.kind.real_time) {
        message!("keys-real-time")
    } else {
        message!("keys-turn-based")
    };
    let (title, rules) = match slot {
        Some(slot) => (message!("help-title"), (slot.kind.about)().help),
        None => (message!("keys-title"), message!("keys-menu")),
    };
    let (rules, keys) = (words(&rules), words(&keys));
    let (rules_type, keys_type) = match area.height() < 480.0 {
        true => (Type::plain(14.0, theme::text()), Type::plain(11.0, theme::muted())),
        false => (Type::plain(16.0, theme::text()), Type::plain(14.0, theme::muted())),
    };
    let width = (area.width() - 2.0 * (PADDING + GAP)).min(600.0);
    let rules_height = pen.measure(&rules, rules_type, width).y;
    let keys_height = pen.measure(&keys, keys_type, width).y;

    let mut inside = card(pen, area, &title, Vec2::new(width, rules_height + keys_height + 32.0 + TAP));
    pen.button(inside.cut_bottom(TAP), &message!("got-it"), Look::Default(accent), Command::CloseCard);
    inside.cut_bottom(GAP);
    pen.paragraph(&rules, rules_type, inside.cut_top(rules_height.min(inside.height() - keys_height)));
    pen.paragraph(&keys, keys_type, inside);
}

fn draw_open(pen: &mut Pen, area: Rect, has_list: bool, accent: Paint) {
    let mut inside = card(pen, area, &message!("open-title"), Vec2::new(360.0, 80.0 + 2.0 * ROW));
    pen.paragraph(
        &words(&message!("open-help")),
        Type::plain(15.0, theme::muted()),
        inside.cut_top(80.0).cut_top(72.0),
    );
    pen.button(inside.cut_top(TAP), &message!("choose-file"), Look::Default(accent), Command::ChooseFile);
    let others =
        [(message!("paste"), Look::Plain, Command::Paste), (message!("cancel"), Look::Plain, Command::CloseCard)];
    let list = has_list.then_some((message!("shelf-again"), Look::Plain, Command::ShowCard(Card::Shelf)));
    pen.buttons(inside.cut_top(ROW).cut_bottom(TAP), list.into_iter().chain(others));
}

fn preview_of(slot: &Slot, export: usize) -> String {
    const LENGTH: usize = 140;
    let text = slot.exported(export).unwrap_or(Ok(String::new())).unwrap_or_else(|problem| words(&problem));
    excerpt_of(text.trim_end(), LENGTH)
}

fn draw_share(pen: &mut Pen, area: Rect, slot: &Slot, chosen: usize, preview: &str, accent: Paint) {
    let mut inside = card(pen, area, &message!("share"), Vec2::new(440.0, 2.0 * ROW + 96.0));
    let formats = slot.exports().enumerate();
    let formats =
        formats.map(|(number, export)| ((export.name)(), Command::ShowCard(Card::Share(number)), number == chosen));
    Control::Segments(formats.collect()).draw(pen, inside.cut_top(ROW).cut_top(TAP), accent);
    let buttons = [
        (message!("copy"), Look::Default(accent), Command::Copy(chosen)),
        (message!("save-file"), Look::Plain, Command::Save(chosen)),
        (message!("done"), Look::Plain, Command::CloseCard),
    ];
    pen.buttons(inside.cut_bottom(ROW).cut_bottom(TAP), buttons);

    pen.fill(inside, 10.0, theme::ground());
    pen.paragraph(preview, Type::plain(13.0, theme::muted()), inside.inflate(-10.0));
}

fn draw_loading(pen: &mut Pen, area: Rect, progress: f32, accent: Paint) {
    let mut inside = card(pen, area, &message!("loading"), Vec2::new(296.0, 32.0 + TAP));
    pen.progress_bar(inside.cut_top(GAP), progress, accent);
    pen.button(inside.cut_bottom(TAP), &message!("cancel"), Look::Plain, Command::CancelLoading);
}
