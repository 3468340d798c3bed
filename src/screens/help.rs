//! How to play, and the keys.

use bevy::prelude::*;
use quartet_core::message;

use super::frame::{Regions, UiSet, done_button, is_showing};
use crate::{
    common::{
        palette::GAP,
        screen::{Dialog, Screen},
    },
    session::game::Games,
    widgets::{
        button::Button, content::CurrentKeys, context::Widgets, dialog::DialogFrame, pass::UiPass, text::TextStyle,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(UiPass, show_help.run_if(is_showing(Dialog::Help)).in_set(UiSet::Dialog));
}

fn show_help(
    screen: Res<Screen>,
    games: Res<Games>,
    regions: Res<Regions>,
    bound: Res<CurrentKeys>,
    mut widgets: Widgets,
) {
    let game = screen.game().map(|game| games.get(game));
    let is_real_time = game.is_some_and(|game| game.is_real_time());
    let keys = if is_real_time { message!("keys-real-time") } else { message!("keys-turn-based") };
    let (title, rules) = match game {
        Some(game) => (message!("help-title"), game.about().help),
        None => (message!("keys-title"), message!("keys-menu")),
    };
    let close = Button { label: message!("got-it"), ..done_button() };
    let (size, palette) = (if regions.page.height() < 480.0 { 14.0 } else { 16.0 }, *widgets.palette);
    widgets.dialog(DialogFrame::new(title, 600.0, regions.page, [close]), |widgets, ui, height| {
        widgets.scroll_area(ui, height, |widgets, ui| {
            widgets.paragraph(ui, &rules, TextStyle::plain(size, palette.text));
            let bound = bound.0.iter().filter(|(game, _)| screen.game() == Some(game)).flat_map(|(_, keys)| keys);
            let bound: Vec<String> = bound.map(|key| widgets.locale.translate(key).replace(' ', "\u{a0}")).collect();
            if !bound.is_empty() {
                widgets.paragraph(
                    ui,
                    &bound.join("\u{a0}\u{a0}·  "),
                    TextStyle::plain(size, palette.legible(widgets.accent.0)),
                );
            }
            widgets.paragraph(ui, &keys, TextStyle::plain(size - 2.0, palette.muted));
            ui.add_space(GAP);
        });
    });
}
