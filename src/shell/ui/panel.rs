//! The panel beside or under the board: counters, options, buttons and the result card.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use quartet_core::message;

use super::{
    Button, Control, Counter, CurrentPanel, Ending, Panel, Pen, Rows, UiSet,
    bar::draw_bar,
    pen::{Look, Type},
};
use crate::shell::{
    flow::{Card, Command, Stage},
    game::{Choice, GameId, Games, Slot},
    geometry::Cut,
    layout::Layout,
    results::daily::day_in,
    strings::words,
    theme::{self, GAP, Paint, ROW, TAP, legible},
};

const COMPACT_PADDING: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_panel.after(draw_bar).in_set(UiSet::Page));
}

pub fn compact_panel_height(panel: Option<&Panel>) -> f32 {
    2.0 * COMPACT_PADDING + panel.map_or(3, |panel| panel.rows.compact_rows()) as f32 * ROW - GAP
}

fn draw_panel(layout: Res<Layout>, panel: Res<CurrentPanel>, games: Res<Games>, stage: Res<Stage>, pen: Pen) {
    let (Some(game), Some(panel)) = (stage.game, &panel.0) else {
        return;
    };
    pen.fill(layout.panel, 16.0, theme::panel());
    let slot = games.slot(game);
    let mut painter = PanelPainter { pen, game, slot, accent: (slot.kind.about)().accent };
    match (layout.compact, &panel.ending) {
        (true, Some(ending)) => painter.compact_ending(panel, ending, layout.panel.inflate(-COMPACT_PADDING)),
        (true, None) => painter.compact(panel, layout.panel.inflate(-COMPACT_PADDING)),
        (false, _) => painter.roomy(panel, layout.panel.inflate(-24.0)),
    }
}

struct PanelPainter<'a, 'w> {
    pen: Pen<'w>,
    game: GameId,
    slot: &'a Slot,
    accent: Paint,
}

impl PanelPainter<'_, '_> {
    fn roomy(&mut self, panel: &Panel, mut area: Rect) {
        self.pen.line(&words(&panel.subtitle), Type::plain(15.0, theme::muted()), area.cut_top(16.0));
        area.cut_top(20.0);
        for pair in panel.counters.chunks(2) {
            self.counters(pair, area.cut_top(76.0).cut_top(60.0).columns(2, 16.0), 34.0);
        }
        area.cut_top(4.0);

        let (options, Rows { buttons, extras, .. }) = (&panel.options, &panel.rows);
        if let Some(ending) = &panel.ending {
            self.result_card(ending, area.cut_top(220.0));
        } else {
            let note = area.cut_top(72.0);
            self.pen.fill(note, 12.0, theme::raised());
            self.note(panel, note.centred(note.size() - Vec2::new(32.0, 24.0)));
        }
        area.max.y += GAP;
        let mut bottom = area.cut_bottom(buttons.len() as f32 * ROW);
        area.cut_top(if panel.ending.is_some() { GAP } else { 16.0 });
        let fitting = ((area.height() / ROW) as usize).max(options.len());
        self.options(&options.iter().chain(extras).take(fitting).collect::<Vec<_>>(), &mut area);
        if area.height() >= TAP && panel.ending.is_none() && options.is_empty() {
            let previous =
                self.slot.previous.as_ref().map(|_| (message!("bring-back"), Look::Link, Command::BringBack));
            let exchange =
                [(message!("share"), Look::Link, Command::SHARE), (message!("paste"), Look::Link, Command::Paste)];
            self.pen.buttons(area.cut_bottom(TAP), exchange.into_iter().chain(previous));
        }
        for row in buttons {
            self.pen.buttons(bottom.cut_top(ROW).cut_top(TAP), row.clone());
        }
    }

    fn compact_ending(&mut self, panel: &Panel, ending: &Ending, mut area: Rect) {
        let share = (message!("share"), Look::Plain, Command::SHARE);
        self.pen.buttons(area.cut_bottom(TAP), panel.rows.buttons.concat().into_iter().chain([share]));
        let starts = self.start_buttons(ending, Look::Plain);
        self.pen.buttons(area.cut_bottom(ROW).cut_top(TAP), starts);
        area.cut_bottom(4.0);
        let mut text = area.centred(Vec2::new(area.width() - 12.0, area.height().min(76.0)));
        let headline = text.cut_top((text.height() * 0.58).min(36.0));
        self.pen.line(&words(&ending.headline), Type::bold(22.0, legible(self.accent)).centred(), headline);
        self.pen.paragraph(&words(&ending.figures), Type::plain(14.0, theme::text()).centred(), text.inflate(2.0));
    }

    fn compact(&mut self, panel: &Panel, area: Rect) {
        let own = &panel.rows;
        let mut rows = area.rows(own.compact_rows(), GAP);
        let spare = own.compact_rows().saturating_sub(own.buttons.len() + panel.options.len());
        for row in rows.by_ref().take(usize::from(spare > 1)) {
            self.counters(&panel.counters, self.share_by_label(&panel.counters, inset(row)), 22.0);
        }
        for row in rows.by_ref().take(usize::from(spare > 0)) {
            self.note(panel, inset(row));
        }
        for (control, row) in panel.options.iter().zip(rows.by_ref()) {
            control.draw(&mut self.pen, row, self.accent);
        }
        for (buttons, row) in own.buttons.iter().zip(rows) {
            self.pen.buttons(row, buttons.clone());
        }
    }

    /// Divides a row by the labels alone, so that nothing shifts as the values change.
    fn share_by_label(&self, counters: &[Counter], mut row: Rect) -> impl Iterator<Item = Rect> {
        let need = |counter: &Counter| {
            self.pen.measure(&words(&counter.label), label_type(), f32::INFINITY).x.max(counter.width) + GAP
        };
        let stretch = (row.width() + GAP) / counters.iter().map(need).sum::<f32>();
        row.max.x += GAP;
        counters
            .iter()
            .map(move |counter| row.cut_left(need(counter) * stretch).cut_left(need(counter) * stretch - GAP))
    }

    fn counters(&self, counters: &[Counter], places: impl Iterator<Item = Rect>, size: f32) {
        // Each new glyph has egui's whole texture made again, so the digits all go in at once.
        self.pen.measure("0123456789.:", Type::bold(size, theme::text()), f32::INFINITY);
        for (counter, mut place) in counters.iter().zip(places) {
            self.pen.line(&words(&counter.label), label_type(), place.cut_top(18.0));
            self.pen.line(&counter.value, Type::bold(size, theme::text()), place);
        }
    }

    fn note(&self, panel: &Panel, mut area: Rect) {
        if let Some(progress) = panel.rows.progress {
            self.pen.progress_bar(area.shifted(Vec2::Y * 5.0).cut_bottom(3.0), progress, self.accent);
        }
        let (heading, line) = &panel.note;
        self.pen.line(&words(heading), Type::bold(15.0, legible(self.accent)), area.cut_top(area.height() / 2.0));
        let (line, style) = (words(line), Type::plain(14.0, theme::text()));
        // Two small lines are easier to read than one tiny one.
        if self.pen.measure(&line, Type::plain(11.0, theme::text()), f32::INFINITY).x > area.width() {
            self.pen.paragraph(&line, style, Rect { max: area.max + Vec2::Y * 9.0, ..area });
        } else {
            self.pen.line(&line, style, area);
        }
    }

    fn options(&mut self, options: &[&Control], area: &mut Rect) {
        let spare = (area.height() - options.len() as f32 * ROW).max(0.0);
        for control in options {
            let height = if matches!(control, Control::Graph(_)) { TAP + spare } else { TAP };
            control.draw(&mut self.pen, area.cut_top(height + GAP).cut_top(height), self.accent);
        }
    }

    fn result_card(&mut self, ending: &Ending, card: Rect) {
        self.pen.fill(card, 12.0, theme::raised());
        self.pen.outline(card, 12.0, 2.0, self.accent);
        let mut inside = card.inflate(-16.0);
        self.pen.line(&words(&ending.headline), Type::bold(28.0, legible(self.accent)).centred(), inside.cut_top(36.0));
        self.pen.paragraph(&words(&ending.figures), Type::plain(15.0, theme::text()).centred(), inside.cut_top(56.0));
        let mut buttons = self.start_buttons(ending, Look::Light);
        buttons.push((message!("share"), Look::Light, Command::SHARE));
        self.pen.buttons(inside.cut_top(TAP), buttons.drain(..1));
        self.pen.buttons(inside.cut_bottom(TAP), buttons);
    }

    /// The ways on from an ending, the best first.
    fn start_buttons(&self, ending: &Ending, other: Look) -> Vec<Button> {
        let review = ending.review.clone().map(|review| (message!("review"), other, review));
        if self.slot.table.as_ref().is_some_and(|table| day_in(table.meta()).is_some()) {
            let daily = (message!("daily-short"), Look::Default(self.accent), Command::ShowCard(Card::Daily));
            return [daily, (message!("again"), other, Command::Start(self.game, Choice::Restart))]
                .into_iter()
                .chain(review)
                .collect();
        }
        let choices = ending.offer.clone().into_iter().chain([(message!("again"), Choice::Again)]);
        let looks = [Look::Default(self.accent), other];
        let starts = choices.zip(looks).map(|((label, choice), look)| (label, look, Command::Start(self.game, choice)));
        starts.chain(review).collect()
    }
}

fn label_type() -> Type {
    Type::plain(13.0, theme::muted())
}

fn inset(row: Rect) -> Rect {
    row.centred(row.size() - Vec2::X * 12.0)
}
