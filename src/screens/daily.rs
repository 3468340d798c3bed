//! The dialog of the Daily Quartet.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use quartet_core::{
    Message,
    daily::{Challenge, Day},
    message,
};

use super::frame::{Regions, UiSet, done_button, is_showing};
use crate::{
    common::{
        geometry::Cut,
        palette::GAP,
        screen::{Dialog, DialogCommand},
    },
    platform::local_seconds,
    session::{
        commands::GameCommand,
        game::{About, Game, Games},
    },
    storage::{
        results::{
            Results,
            daily::{Daily, next_turn},
        },
        sharing::FileCommand,
    },
    widgets::{
        button::{Button, ButtonStyle},
        context::{RADIUS, UiExt, Widgets},
        dialog::DialogFrame,
        pass::UiPass,
        text::TextStyle,
    },
};

const ENTRY_HEIGHT: f32 = 68.0;

pub fn plugin(app: &mut App) {
    app.add_systems(UiPass, show_daily.run_if(is_showing(Dialog::Daily)).in_set(UiSet::Dialog));
}

fn show_daily(
    (daily, results, games, regions): (Res<Daily>, Res<Results>, Res<Games>, Res<Regions>),
    mut widgets: Widgets,
) {
    let columns = if regions.page.height() < 480.0 && regions.page.width() >= 600.0 { 2 } else { 1 };
    let frame =
        |buttons: Vec<Button>| DialogFrame::new(message!("daily"), 420.0 * columns as f32, regions.page, buttons);
    let (status_style, locale) = (TextStyle::plain(14.0, widgets.palette.muted), *widgets.locale);
    let Some((day, challenges)) = daily.today() else {
        return widgets.dialog(frame(vec![Button::new(message!("cancel"), DialogCommand::Close)]), |widgets, ui, _| {
            widgets.paragraph(ui, &message!("daily-drawing"), status_style);
        });
    };
    let status = message!("daily-status", date = day.to_string(), streak = results.streak(day, challenges));
    let entries: Vec<_> = challenges.iter().filter_map(|it| Some((games.named(&it.game).ok()?, it))).collect();
    let next = challenges.iter().find(|challenge| results.daily_win(day, &challenge.game).is_none());

    let line = |&(game, challenge): &(&dyn Game, &Challenge)| {
        message!("daily-line", game = game.about().name, standing = standing(&results, day, challenge))
    };
    let lines = [message!("daily"), status.clone()].into_iter().chain(entries.iter().map(line));
    let shared: Vec<String> = lines.map(|line| locale.translate(&line)).collect();
    let share = Button::new(message!("daily-share"), FileCommand::CopyText(shared.join("\n")));
    let share = if next.is_none() { share.style(ButtonStyle::Default) } else { share };

    widgets.dialog(frame(vec![share, done_button().style(ButtonStyle::Plain)]), |widgets, ui, height| {
        widgets.scroll_area(ui, height, |widgets, ui| {
            widgets.paragraph(ui, &status, status_style);
            for row in entries.chunks(columns) {
                for (&(game, challenge), rect) in row.iter().zip(ui.row(ENTRY_HEIGHT).columns(columns, GAP)) {
                    let start = GameCommand::Challenge(game.id(), day, challenge.setup.clone());
                    let style = if next == Some(challenge) { ButtonStyle::Default } else { ButtonStyle::Plain };
                    let button = Button::new(game.about().name, start).style(style);
                    show_entry(widgets, ui, rect, &button, game.about(), &standing(&results, day, challenge));
                }
            }
            for win in results.late_daily_wins(day) {
                let (Ok(game), Some(tally)) = (games.named(&win.game), win.outcome.tally) else {
                    continue;
                };
                let date = win.daily.unwrap_or(day).to_string();
                widgets.paragraph(
                    ui,
                    &message!("daily-late", game = game.about().name, date = date, tally = tally),
                    status_style,
                );
            }
            let minutes = local_seconds(next_turn(day)) / 60;
            let time = format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60);
            widgets.paragraph(ui, &message!("daily-turns", time = time), status_style);
        });
    });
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

fn show_entry(widgets: &mut Widgets, ui: &mut Ui, rect: Rect, button: &Button, about: About, standing: &Message) {
    widgets.card_button(ui, rect, button, |widgets, ui, response| {
        let (palette, accent) = (*widgets.palette, widgets.palette.legible(about.accent));
        ui.fill(rect, RADIUS, widgets.lit(palette.raised, response));
        if button.style == ButtonStyle::Default {
            ui.outline(rect, RADIUS, 1.5, accent);
        }
        let mut text = rect.centred(rect.size() - Vec2::new(24.0, 8.0));
        let mut top = text.cut_top(25.0);
        widgets.label(ui, top.cut_left(88.0), &about.name, TextStyle::bold(16.0, palette.text));
        widgets.label(ui, top, standing, TextStyle::bold(15.0, accent));
        widgets.label(ui, text, &about.challenge, TextStyle::plain(13.0, palette.muted));
    });
}
