//! The rows that a game can put in its panel.

use bevy::prelude::*;
use quartet_core::{Message, message, message::excerpt_of};

use super::{Button, Counter, Graph, Look, Pen, pen::Type};
use crate::shell::{
    flow::Command,
    game::{Choice, GameId},
    geometry::Cut,
    strings::words,
    theme::{self, Paint, TAP, legible, mix},
};

pub enum Control {
    /// Its two commands, each with whether it is of any use.
    Stepper {
        value: Message,
        less: (Command, bool),
        more: (Command, bool),
    },
    /// The same, for things that have no order.
    Chooser {
        value: Message,
        back: (Command, bool),
        forward: (Command, bool),
    },
    /// A stepper that can also be clicked between its ends. It has a command for each value, from the least.
    Scale {
        value: Message,
        choices: Vec<Command>,
        chosen: usize,
    },
    Buttons(Vec<Button>),
    /// Small counters, side by side.
    Figures(Vec<Counter>),
    Text(Message),
    /// A line that is being typed. Of a long one, the end shows.
    Field {
        text: String,
        is_selected: bool,
    },
    /// Each with whether it is the one in use.
    Segments(Vec<(Message, Command, bool)>),
    /// It takes whatever height is to spare.
    Graph(Graph),
    /// The moves around the one on the board, between a step back and a step on.
    Moves {
        moves: Box<[Option<ListedMove>; 3]>,
        back: (Command, bool),
        forward: (Command, bool),
    },
}

pub struct ListedMove {
    pub name: String,
    /// What it cost, or nothing until that is known.
    pub verdict: String,
    pub is_marked: bool,
    pub command: Command,
}

impl Control {
    /// A stepper that starts a smaller or a larger game.
    pub fn sizes(game: GameId, value: Message, can_shrink: bool, can_grow: bool) -> Self {
        let start = |choice| Command::Start(game, choice);
        Self::Stepper { value, less: (start(Choice::Smaller), can_shrink), more: (start(Choice::Larger), can_grow) }
    }

    pub(super) fn draw(&self, pen: &mut Pen, mut row: Rect, accent: Paint) {
        if !matches!(self, Self::Buttons(_) | Self::Text(_)) {
            pen.fill(row, 10.0, theme::ground());
        }
        let mut end = |rect, label, (command, usable): &(Command, bool)| {
            pen.button(rect, &label, Look::usable(*usable), command.clone());
        };
        match self {
            Self::Stepper { value, less, more } => {
                end(row.cut_left(56.0), message!("smaller"), less);
                end(row.cut_right(56.0), message!("larger"), more);
                pen.line(&words(value), Type::bold(16.0, theme::text()).centred(), row);
            }
            Self::Chooser { value, back, forward } => {
                end(row.cut_left(TAP), message!("back"), back);
                end(row.cut_right(TAP), message!("forward"), forward);
                pen.line(&words(value), Type::bold(15.0, theme::text()).centred(), row.inflate(-4.0));
            }
            Self::Scale { value, choices, chosen } => {
                let last = choices.len() - 1;
                let neighbour = |place: usize| (choices[place].clone(), place != *chosen);
                end(row.cut_left(TAP), message!("smaller"), &neighbour(chosen.saturating_sub(1)));
                end(row.cut_right(TAP), message!("larger"), &neighbour(last.min(chosen + 1)));
                let mut track = row.inflate(-8.0);
                let along = |place: usize| (8.0 + track.width() * place as f32 / last as f32) / row.width();
                let stops = choices.iter().cloned().enumerate().map(|(place, command)| (along(place), command));
                pen.hotspot(row, Command::Along(stops.collect()), false);
                pen.progress_bar(track.cut_bottom(3.0), *chosen as f32 / last as f32, accent);
                pen.line(&words(value), Type::bold(14.0, theme::text()).centred(), track.shifted(Vec2::NEG_Y * 3.0));
                pen.focus_ring(row, 10.0);
            }
            Self::Buttons(buttons) => pen.buttons(row, buttons.clone()),
            Self::Figures(figures) => {
                for (mut rect, figure) in row.inflate(-4.0).columns(figures.len(), 2.0).zip(figures) {
                    pen.line(&words(&figure.label), Type::plain(11.0, theme::muted()).centred(), rect.cut_top(16.0));
                    pen.line(&figure.value, Type::bold(15.0, theme::text()).centred(), rect);
                }
            }
            Self::Text(text) => pen.paragraph(&words(text), Type::plain(14.0, theme::muted()).centred(), row),
            Self::Field { text, is_selected } => {
                const SHOWN: usize = 90;
                let end = excerpt_of(&text.chars().rev().collect::<String>(), SHOWN).chars().rev().collect::<String>();
                let (line, paint) =
                    if *is_selected { (end, theme::muted()) } else { (format!("{end}|"), theme::text()) };
                pen.outline(row, 10.0, 1.0, accent);
                pen.paragraph(&line, Type::plain(15.0, paint), row.centred(row.size() - Vec2::new(24.0, 6.0)));
            }
            Self::Segments(segments) => {
                for (rect, (label, command, chosen)) in row.columns(segments.len(), 0.0).zip(segments) {
                    let style = segment(pen, rect, command, *chosen, accent);
                    pen.line(&words(label), style, rect.inflate(-4.0));
                }
            }
            Self::Graph(graph) => graph.draw(pen, row, accent),
            Self::Moves { moves, back, forward } => {
                end(row.cut_left(TAP), message!("back"), back);
                end(row.cut_right(TAP), message!("forward"), forward);
                for (place, (mut rect, listed)) in
                    row.centred(row.size() - Vec2::X * 8.0).columns(3, 0.0).zip(&**moves).enumerate()
                {
                    if let Some(listed) = listed {
                        let style = segment(pen, rect, &listed.command, place == 1, accent);
                        let verdict = if listed.is_marked {
                            Type::bold(12.0, theme::mistake())
                        } else {
                            Type::plain(12.0, theme::muted())
                        };
                        pen.line(&listed.name, style, rect.cut_top(24.0).cut_bottom(18.0));
                        pen.line(&listed.verdict, verdict.centred(), rect.cut_top(16.0));
                    }
                }
            }
        }
    }
}

/// One of several side by side. Returns the type for its label.
fn segment(pen: &mut Pen, rect: Rect, command: &Command, chosen: bool, accent: Paint) -> Type {
    let light = pen.hotspot(rect, command.clone(), false);
    if chosen {
        pen.fill(rect, 10.0, mix(theme::raised(), theme::text(), 0.14 * light));
    }
    pen.focus_ring(rect, 10.0);
    if chosen {
        Type::bold(15.0, legible(accent))
    } else {
        Type::plain(15.0, mix(theme::muted(), theme::text(), 2.0 * light))
    }
    .centred()
}
