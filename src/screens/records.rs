//! The dialog of records: for each game and category the best, averages, a graph of progress, and the history.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use quartet_core::{Message, message};

use super::frame::{Regions, UiSet, done_button};
use crate::{
    common::{
        geometry::Cut,
        locale::date_text,
        palette::{GAP, ROW},
        screen::{Dialog, DialogCommand, OpenDialog, RecordsPage},
    },
    session::{
        game::Games,
        outcome::{Category, Measure},
    },
    storage::{
        export::ExportAll,
        results::{Results, Summary, keeping::OpenResult, listing::Listing},
        sharing::FileCommand,
    },
    widgets::{
        button::Button,
        content::{Control, Counter, Graph, Point},
        context::{UiExt, Widgets},
        dialog::DialogFrame,
        list::List,
        pass::UiPass,
        text::TextStyle,
    },
};

const LATEST: usize = 12;
/// The graph shows at most so many of the latest games.
const GRAPHED: usize = 500;

pub fn plugin(app: &mut App) {
    app.add_systems(UiPass, show_records.in_set(UiSet::Dialog));
}

fn show_records(
    (dialog, results, games, regions): (Res<OpenDialog>, Res<Results>, Res<Games>, Res<Regions>),
    mut widgets: Widgets,
) {
    let Some(Dialog::Records(page)) = dialog.0 else {
        return;
    };
    let (game, is_wide) = (games.0[page.game], regions.page.width() > regions.page.height());
    let accent = std::mem::replace(&mut widgets.accent.0, game.about().accent);
    let names: Vec<Message> = games.iter().map(|game| game.about().name).collect();
    let buttons = [
        Button::new(message!("records-export"), ExportAll),
        Button::new(message!("records-import"), FileCommand::ChooseFile),
        done_button(),
    ];
    let frame = DialogFrame::new(message!("records"), if is_wide { 880.0 } else { 480.0 }, regions.page, buttons);
    widgets.dialog(frame, |widgets, ui, height| {
        let mut body = ui.row(height.min(if is_wide { 380.0 } else { 660.0 }));
        // The history has the right half of a wide dialog, and the bottom of an upright one.
        let beside = is_wide.then(|| body.cut_right(body.width() / 2.0 + GAP).cut_right(body.width()));
        let column = &mut ui.within(body);
        widgets.tabs(column, &names, page.game, |game| Dialog::Records(RecordsPage { game, category: 0 }));
        body.cut_top(ROW);

        let categories: Vec<_> = results.listings().iter().filter(|listing| listing.last().game == game.id()).collect();
        let Some(&listing) = categories.get(page.category) else {
            let style = TextStyle::plain(15.0, widgets.palette.muted).centred();
            return widgets.label(ui, body.union(beside.unwrap_or(body)), &message!("records-none"), style);
        };
        let Category { name, measure } = game.category(&listing.last().outcome.category);
        let step = |icon, tooltip, by: usize| {
            let page = RecordsPage { category: (page.category + by) % categories.len(), ..page };
            Button::icon(icon, tooltip, DialogCommand::Show(Dialog::Records(page))).enabled(categories.len() > 1)
        };
        let less = step(message!("back"), message!("tip-previous-category"), categories.len() - 1);
        let more = step(message!("forward"), message!("tip-next-category"), 1);
        widgets.control_row(column, &Control::Stepper { value: name, less, more }, 0.0);
        widgets.control_row(column, &figures(listing, measure), 0.0);
        body.cut_top(2.0 * ROW);
        let history = beside.unwrap_or_else(|| {
            let rows = (body.height() * 0.64).floor();
            body.cut_bottom(rows + GAP).cut_bottom(rows)
        });
        let graph = graph(listing, measure);
        let spare = body.height() - widgets.control_height(&graph, body.width());
        if spare >= 0.0 {
            widgets.control_row(column, &graph, spare);
        }
        show_history(widgets, ui, history, listing, measure);
    });
    widgets.accent.0 = accent;
}

fn figures(listing: &Listing, measure: Measure) -> Control {
    let latest = listing.latest(LATEST);
    let latest_sum = latest.iter().fold(0u64, |sum, &it| sum.saturating_add(it));

    Control::Figures(vec![
        Counter::new(message!("records-played"), listing.games.len()),
        Counter::new(message!("best"), measure.text(listing.best(measure).and_then(Summary::counted))),
        Counter::new(message!("records-mean"), measure.mean_text(listing.sum, listing.counted.len())),
        Counter::new(message!("records-latest", count = LATEST), measure.mean_text(latest_sum, latest.len())),
    ])
}

fn graph(listing: &Listing, measure: Measure) -> Control {
    let shown = listing.latest(GRAPHED);
    let most = shown.iter().copied().max().unwrap_or(0).max(1);
    Control::Graph(Graph {
        title: message!("records-graph", measure = measure.unit()),
        points: shown.iter().map(|&figure| Point { height: Some(figure as f32 / most as f32), ..default() }).collect(),
        is_signed: false,
        range: ["0".into(), measure.text(Some(most))],
        first_number: listing.counted.len() - shown.len() + 1,
        cursor: None,
    })
}

/// The latest first.
fn show_history(widgets: &mut Widgets, ui: &mut Ui, area: Rect, listing: &Listing, measure: Measure) {
    let (palette, best) = (*widgets.palette, listing.best(measure));
    let game_at = |row: usize| &listing.games[listing.games.len() - 1 - row];
    let id = egui::Id::new(("history", &listing.last().id));
    let open = |row| OpenResult(game_at(row).id.clone()).into();
    widgets.list(
        ui,
        area,
        List { id, name: message!("records-played"), rows: listing.games.len(), is_default: false },
        open,
        |widgets, ui, rect, row| {
            let (game, mut text) = (game_at(row), rect.centred(rect.size() - Vec2::new(24.0, 8.0)));
            widgets.label(ui, text.cut_left(96.0), &date_text(game.finished_at), TextStyle::plain(14.0, palette.muted));
            widgets.label(
                ui,
                text.cut_left(104.0),
                &measure.with_unit(game.outcome.figure),
                TextStyle::bold(15.0, palette.text),
            );
            let is_best = best.is_some_and(|best| best.id == game.id);
            if let Some(remark) = game.remark().or(is_best.then_some(message!("best"))) {
                widgets.label(ui, text, &remark, TextStyle::plain(13.0, palette.legible(widgets.accent.0)));
            }
        },
    );
}
