//! The top bar, which switches game in one click.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use quartet_core::message;

use super::{
    Pen, UiSet,
    pen::{Look, Type},
};
use crate::shell::{
    flow::{Card, Command, RecordsPage, Stage},
    game::Games,
    geometry::Cut,
    layout::Layout,
    strings::words,
    theme::{self, TAP, mix},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_bar.in_set(UiSet::Page));
}

pub(super) fn draw_bar(layout: Res<Layout>, games: Res<Games>, stage: Res<Stage>, mut pen: Pen) {
    let Some(current) = stage.game else {
        return;
    };
    let mut bar = layout.bar;
    pen.fill(bar, 0.0, theme::panel());
    let wide = bar.width() >= 1000.0;

    let home = bar.cut_left(if wide { 128.0 } else { TAP });
    pen.hotspot(home, Command::Menu, false);
    let name = if wide { message!("app-name") } else { message!("app-initial") };
    pen.line(&words(&name), Type::bold(21.0, theme::text()).centred(), home);
    pen.focus_ring(home, 10.0);

    let mut links = bar.cut_right(if wide { 432.0 } else { TAP });
    bar.cut_left(if wide { 18.0 } else { 0.0 });
    let tabs = bar.cut_left(104.0 * games.slots.len() as f32).columns(games.slots.len(), 0.0);
    for (slot, mut tab) in games.slots.iter().zip(tabs) {
        let about = (slot.kind.about)();
        let is_current = slot.kind.id == current;
        let light = pen.hotspot(tab, Command::Switch(slot.kind.id), false);
        let paint = if is_current { theme::text() } else { mix(theme::muted(), theme::text(), 2.0 * light) };
        pen.line(&words(&about.name), Type::plain(15.0, paint).centred(), tab.inflate(-2.0));
        pen.focus_ring(tab, 10.0);
        if is_current {
            let underline = Vec2::new((tab.width() - 12.0).min(72.0), 4.0);
            pen.fill(tab.cut_bottom(4.0).centred(underline), 2.0, about.accent);
        }
    }

    let help = Command::ShowCard(Card::Help);
    if wide {
        links.cut_right(8.0);
        let game = games.kinds.iter().position(|kind| kind.id == current).unwrap_or(0);
        let records =
            (message!("records"), Look::Link, Command::ShowCard(Card::Records(RecordsPage { game, ..default() })));
        let settings = (message!("settings"), Look::Link, Command::ShowCard(Card::Settings(0)));
        pen.button(links.cut_left(72.0), &message!("menu"), Look::Link, Command::Menu);
        pen.buttons(links, [(message!("help-title"), Look::Link, help), records, settings]);
    } else {
        pen.button(links, &message!("help-mark"), Look::Link, help);
    }
}
