//! The panel beside or under the board: counters, options, buttons and the result card.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use quartet_core::{Message, message};

use super::{
    Control, Counter, CurrentPanel, Ending, Panel, Pen, UiSet,
    bar::draw_bar,
    pen::{Look, Type},
};
use crate::shell::{
    flow::{Card, Command, Stage},
    game::{Choice, GameId, Games, Progress, Slot},
    geometry::Cut,
    layout::Layout,
    strings::words,
    theme::{GAP, GROUND, MUTED, PANEL, Paint, RAISED, ROW, TAP, TEXT, mix},
};

const COMPACT_PADDING: f32 = 10.0;
const LABEL: Type = Type::plain(13.0, MUTED);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_panel.after(draw_bar).in_set(UiSet::Page));
}

/// A row of counters, a row of buttons, and between them the options or else the note.
pub fn compact_panel_height(panel: Option<&Panel>) -> f32 {
    let middle_rows = panel.map_or(0, |panel| panel.options.len()).max(1);
    2.0 * COMPACT_PADDING + (2 + middle_rows) as f32 * ROW - GAP
}

fn draw_panel(
    layout: Res<Layout>,
    panel: Res<CurrentPanel>,
    games: Res<Games>,
    stage: Res<Stage>,
    progress: Res<Progress>,
    pen: Pen,
) {
    let (Some(game), Some(panel)) = (stage.game, &panel.0) else {
        return;
    };
    pen.fill(layout.panel, 16.0, PANEL);
    let slot = games.slot(game);
    let paused = stage.card == Some(Card::Pause);
    let mut painter = PanelPainter { pen, game, slot, accent: (slot.kind.about)().accent, progress: *progress, paused };
    if layout.compact {
        painter.compact(panel, layout.panel.inflate(-COMPACT_PADDING));
    } else {
        painter.roomy(panel, layout.panel.inflate(-24.0));
    }
}

struct PanelPainter<'a, 'w> {
    pen: Pen<'w>,
    game: GameId,
    slot: &'a Slot,
    accent: Paint,
    progress: Progress,
    paused: bool,
}

type Button = (Message, Look, Command);

impl PanelPainter<'_, '_> {
    fn roomy(&mut self, panel: &Panel, mut area: Rect) {
        self.pen.line(&words(&panel.subtitle), Type::plain(15.0, MUTED), area.cut_top(16.0));
        area.cut_top(20.0);
        for pair in panel.counters.chunks(2) {
            self.counters(pair, area.cut_top(76.0).cut_top(60.0).columns(2, 16.0), 34.0);
        }
        area.cut_top(4.0);

        if let Some(ending) = &panel.ending {
            self.result_card(ending, area.cut_top(228.0));
            self.pen.buttons(area.cut_bottom(TAP), self.history_buttons());
            area.cut_top(16.0);
            if area.height() >= panel.options.len() as f32 * ROW {
                self.options(panel, &mut area);
            }
            return;
        }
        let note = area.cut_top(72.0);
        self.pen.fill(note, 12.0, RAISED);
        self.note(&panel.note, note.inflate(-12.0).centred(note.size() - Vec2::new(32.0, 24.0)));
        area.cut_top(16.0);
        self.options(panel, &mut area);

        // Undo and Redo keep their place at an ending, so that a second click finds the same button.
        let history = area.cut_bottom(if self.slot.kind.real_time { 0.0 } else { ROW }).cut_bottom(TAP);
        let game = area.cut_bottom(TAP);
        if area.height() >= TAP {
            let previous =
                self.slot.previous.as_ref().map(|_| (message!("bring-back"), Look::Link, Command::BringBack));
            let exchange =
                [(message!("copy"), Look::Link, Command::Copy), (message!("paste"), Look::Link, Command::Paste)];
            self.pen.buttons(area.cut_bottom(TAP), exchange.into_iter().chain(previous));
        }
        self.pen.buttons(game, self.game_buttons());
        self.pen.buttons(history, self.history_buttons());
    }

    fn compact(&mut self, panel: &Panel, mut area: Rect) {
        let mut buttons = area.cut_bottom(TAP);
        let half = (buttons.width() - GAP) / 2.0;
        let history = buttons.cut_left(if self.slot.kind.real_time { 0.0 } else { half + GAP }).cut_left(half);
        area.cut_bottom(GAP);
        let inset = |rect: Rect| rect.centred(rect.size() - Vec2::X * 12.0);

        if let Some(ending) = &panel.ending {
            let starts = area.cut_bottom(TAP);
            area.cut_bottom(4.0);
            let mut text = inset(area).centred(Vec2::new(area.width() - 12.0, area.height().min(64.0)));
            let headline = text.cut_top(text.height() * 0.58);
            self.pen.line(&words(&ending.headline), Type::bold(22.0, self.accent).centred(), headline);
            self.pen.line(&words(&ending.figures), Type::plain(14.0, TEXT).centred(), text);
            self.pen.buttons(starts, self.start_buttons(ending, Look::Plain));
            self.pen.buttons(history, self.history_buttons());
            self.pen.button(buttons, &message!("share"), Look::Plain, Command::Copy);
            return;
        }
        let row = inset(area.cut_top(ROW).cut_top(TAP));
        self.counters(&panel.counters, self.share_by_label(&panel.counters, row), 22.0);
        if panel.options.is_empty() {
            self.note(&panel.note, inset(area));
        }
        self.options(panel, &mut area);
        self.pen.buttons(history, self.history_buttons());
        self.pen.buttons(buttons, self.game_buttons());
    }

    /// Divides a row by the labels alone, so that nothing shifts as the values change.
    fn share_by_label(&self, counters: &[Counter], mut row: Rect) -> impl Iterator<Item = Rect> {
        let need = |counter: &Counter| self.pen.measure(&words(&counter.label), LABEL, f32::INFINITY).x.max(56.0) + GAP;
        let stretch = (row.width() + GAP) / counters.iter().map(need).sum::<f32>();
        row.max.x += GAP;
        counters
            .iter()
            .map(move |counter| row.cut_left(need(counter) * stretch).cut_left(need(counter) * stretch - GAP))
    }

    fn counters(&self, counters: &[Counter], places: impl Iterator<Item = Rect>, size: f32) {
        for (counter, mut place) in counters.iter().zip(places) {
            self.pen.line(&words(&counter.label), LABEL, place.cut_top(18.0));
            self.pen.line(&counter.value, Type::bold(size, TEXT), place);
        }
    }

    fn note(&self, (heading, line): &(Message, Message), mut area: Rect) {
        self.pen.line(&words(heading), Type::bold(15.0, self.accent), area.cut_top(area.height() / 2.0));
        self.pen.line(&words(line), Type::plain(14.0, TEXT), area);
    }

    fn options(&mut self, panel: &Panel, area: &mut Rect) {
        for control in &panel.options {
            self.control(control, area.cut_top(ROW).cut_top(TAP));
        }
    }

    fn control(&mut self, control: &Control, mut row: Rect) {
        let game = self.game;
        self.pen.fill(row, 10.0, GROUND);
        match control {
            Control::Stepper { value, can_shrink, can_grow } => {
                let (smaller, larger) = (row.cut_left(56.0), row.cut_right(56.0));
                self.pen.button(
                    smaller,
                    &message!("smaller"),
                    usable(*can_shrink),
                    Command::Start(game, Choice::Smaller),
                );
                self.pen.button(larger, &message!("larger"), usable(*can_grow), Command::Start(game, Choice::Larger));
                self.pen.line(&words(value), Type::bold(16.0, TEXT).centred(), row);
            }
            Control::Segments(segments) => {
                for (rect, (label, choice, chosen)) in row.columns(segments.len(), 0.0).zip(segments) {
                    let light = self.pen.hotspot(rect, Command::Start(game, *choice), false);
                    if *chosen {
                        self.pen.fill(rect, 10.0, mix(RAISED, TEXT, 0.14 * light));
                    }
                    let style = if *chosen {
                        Type::bold(15.0, self.accent)
                    } else {
                        Type::plain(15.0, mix(MUTED, TEXT, 2.0 * light))
                    };
                    self.pen.line(&words(label), style.centred(), rect.inflate(-4.0));
                    self.pen.focus_ring(rect, 10.0);
                }
            }
        }
    }

    fn result_card(&mut self, ending: &Ending, card: Rect) {
        self.pen.fill(card, 12.0, RAISED);
        self.pen.outline(card, 12.0, 2.0, self.accent);
        let mut inside = card.inflate(-16.0);
        self.pen.line(&words(&ending.headline), Type::bold(28.0, self.accent).centred(), inside.cut_top(36.0));
        self.pen.paragraph(&words(&ending.figures), Type::plain(15.0, TEXT).centred(), inside.cut_top(64.0));
        let mut buttons = self.start_buttons(ending, Look::Light);
        buttons.push((message!("share"), Look::Light, Command::Copy));
        self.pen.buttons(inside.cut_top(TAP), buttons.drain(..1));
        self.pen.buttons(inside.cut_bottom(TAP), buttons);
    }

    /// The ways on from an ending, the best first.
    fn start_buttons(&self, ending: &Ending, other: Look) -> Vec<Button> {
        let choices = ending.offer.clone().into_iter().chain([(message!("again"), Choice::Again)]);
        let looks = [Look::Default(self.accent), other];
        choices.zip(looks).map(|((label, choice), look)| (label, look, Command::Start(self.game, choice))).collect()
    }

    fn history_buttons(&self) -> Vec<Button> {
        if self.slot.kind.real_time {
            return Vec::new();
        }
        vec![
            (message!("undo"), usable(self.progress.moves > 0), Command::Undo),
            (message!("redo"), usable(self.progress.can_redo), Command::Redo),
        ]
    }

    fn game_buttons(&self) -> [Button; 2] {
        let pause = match self.paused {
            true => (message!("resume"), Look::Plain, Command::CloseCard),
            false => (message!("pause"), Look::Plain, Command::ShowCard(Card::Pause)),
        };
        [pause, (message!("restart"), Look::Plain, Command::Start(self.game, Choice::Restart))]
    }
}

fn usable(is_usable: bool) -> Look {
    if is_usable { Look::Plain } else { Look::Idle }
}
