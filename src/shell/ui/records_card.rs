//! The card of records: for each game and category the best, averages, a graph of progress, and the history.

use bevy::prelude::*;
use quartet_core::{daily::Day, message};

use super::{
    Control, Counter, Graph, Look, Pen, Point,
    cards::{CARD_FRAME, card},
    pen::Type,
    sheet::draw_tabs,
};
use crate::shell::{
    flow::{Card, Command, RecordsPage},
    game::Games,
    geometry::Cut,
    results::{Category, Errand, Listing, Measure, Results, Summary},
    strings::words,
    theme::{self, GAP, Paint, ROW, TAP, legible, mix},
};

const LATEST: usize = 12;
const LINE_HEIGHT: f32 = TAP + 2.0;

fn turn_to(page: RecordsPage) -> Command {
    Command::ShowCard(Card::Records(page))
}

pub fn draw(pen: &mut Pen, area: Rect, page: RecordsPage, results: &Results, games: &Games) {
    let kind = &games.kinds[page.game];
    let (accent, is_wide) = ((kind.about)().accent, area.width() > area.height());
    let size = Vec2::new(
        if is_wide { 880.0 } else { 480.0 },
        (area.height() - CARD_FRAME).min(if is_wide { 420.0 } else { 720.0 }),
    );
    let mut inside = card(pen, area, &message!("records"), size);
    let names: Vec<_> = games.kinds.iter().map(|kind| (kind.about)().name).collect();
    let done = (message!("done"), Look::Default(accent), Command::CloseCard);
    let exchange = [
        (message!("records-export"), Look::Plain, Errand::Export.into()),
        (message!("records-import"), Look::Plain, Command::ChooseFile),
    ];

    // The history has the right half of a wide card, and the bottom of an upright one.
    let mut history =
        if is_wide { inside.cut_right(inside.width() / 2.0 + GAP).cut_right(inside.width()) } else { Rect::EMPTY };
    draw_tabs(
        pen,
        inside.cut_top(ROW).cut_top(TAP),
        &names,
        (page.game, |game| turn_to(RecordsPage { game, ..default() })),
        accent,
    );
    pen.buttons(inside.cut_bottom(ROW).cut_bottom(TAP), exchange.into_iter().chain([done]));

    let categories: Vec<_> = results.listings().iter().filter(|listing| listing.last().game == kind.id).collect();
    let Some(&listing) = categories.get(page.category) else {
        inside.max.x = inside.max.x.max(history.max.x);
        return pen.paragraph(&words(&message!("records-none")), Type::plain(15.0, theme::muted()).centred(), inside);
    };
    let Category { name, measure } = (kind.category)(&listing.last().outcome.category);
    let step = |by: usize| {
        (
            turn_to(RecordsPage { category: (page.category + by) % categories.len(), top: 0, ..page }),
            categories.len() > 1,
        )
    };
    let chooser = Control::Chooser { value: name, back: step(categories.len() - 1), forward: step(1) };
    chooser.draw(pen, inside.cut_top(ROW).cut_top(TAP), accent);
    figures(listing, measure).draw(pen, inside.cut_top(ROW).cut_top(TAP), accent);
    if !is_wide {
        history = inside.cut_bottom((inside.height() * 0.7).min(inside.height() - ROW));
        inside.cut_bottom(GAP);
    }
    if inside.height() >= 32.0 {
        graph(listing, measure).draw(pen, inside, accent);
    }
    draw_history(pen, history, page, listing, measure, accent);
}

fn figures(listing: &Listing, measure: Measure) -> Control {
    let mean = |figures: &[u64]| {
        measure.text(figures.iter().fold(0u64, |sum, &it| sum.saturating_add(it)).checked_div(figures.len() as u64))
    };
    Control::Figures(vec![
        Counter::new(message!("records-played"), listing.games.len()),
        Counter::new(message!("best"), measure.text(listing.best(measure).and_then(Summary::counted))),
        Counter::new(message!("records-mean"), mean(&listing.counted)),
        Counter::new(message!("records-latest", count = LATEST), mean(listing.latest(LATEST))),
    ])
}

fn graph(Listing { counted, .. }: &Listing, measure: Measure) -> Graph {
    let most = counted.iter().copied().max().unwrap_or(0).max(1) as f32;
    let points = counted.iter().map(|&figure| Point { height: Some(figure as f32 / most), ..default() }).collect();
    let title = message!("records-graph", measure = if measure == Measure::Time { "time" } else { "points" });
    Graph { title, points, is_signed: false, cursor: None }
}

/// The latest first.
fn draw_history(pen: &mut Pen, mut area: Rect, page: RecordsPage, listing: &Listing, measure: Measure, accent: Paint) {
    let (games, best) = (&listing.games, listing.best(measure));
    let turns = area.cut_bottom(TAP);
    let lines = ((area.height() / LINE_HEIGHT) as usize).max(1);
    for game in games.iter().rev().skip(page.top).take(lines) {
        let rect = area.cut_top(LINE_HEIGHT).cut_top(TAP);
        let light = pen.hotspot(rect, Errand::Review(game.id.clone()).into(), false);
        pen.fill(rect, 8.0, mix(theme::raised(), theme::text(), 0.14 * light));
        pen.focus_ring(rect, 8.0);
        let mut text = rect.centred(rect.size() - Vec2::new(24.0, 8.0));
        pen.line(&Day::at(game.finished_at).to_string(), Type::plain(14.0, theme::muted()), text.cut_left(96.0));
        pen.line(&measure.text(game.outcome.figure), Type::bold(15.0, theme::text()), text.cut_left(84.0));
        let is_best = best.is_some_and(|best| best.id == game.id);
        if let Some(remark) = game.remark().or(is_best.then_some(message!("best"))) {
            pen.line(&words(&remark), Type::plain(13.0, legible(accent)), text);
        }
    }
    // The long jumps cross any history in ten presses.
    let (last, jump) = (games.len().saturating_sub(1) / lines * lines, games.len().div_ceil(10 * lines).max(2) * lines);
    let turn = |label, top: usize| {
        (label, Look::usable(top.min(last) != page.top), turn_to(RecordsPage { top: top.min(last), ..page }))
    };
    let back = [(message!("far-back"), jump), (message!("back"), lines)]
        .map(|(label, by)| turn(label, page.top.saturating_sub(by)));
    let on =
        [(message!("forward"), lines), (message!("far-forward"), jump)].map(|(label, by)| turn(label, page.top + by));
    pen.buttons(turns, back.into_iter().chain(on));
}
