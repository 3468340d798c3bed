//! The panel. It has a page for play, one for a review, and two for starting another game.

mod playing;
mod reviewing;
mod starting;

use bevy::{ecs::query::QueryData, prelude::*};
use quartet_core::{
    Message, message,
    reversi::{Position, Side},
};

use super::{
    coach::Coach,
    components::{Board, NamedPlayers},
    editor::{Draft, Options},
    marks::signed,
    opponent::{Opponent, Reply},
    orders::Ask,
    review::{Grades, Review},
};
use crate::shell::{
    ViewSet,
    flow::{Command, Stage},
    game::Progress,
    strings::certainty,
    thinking::Thought,
    ui::{Button, Counter, CurrentPanel, Look},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_panel.in_set(ViewSet::Panel));
}

#[derive(QueryData)]
struct Situation {
    board: &'static Board,
    opponent: &'static Opponent,
    players: &'static NamedPlayers,
    reply: &'static Reply,
    coach: &'static Coach,
    grades: &'static Grades,
    review: Option<&'static Review>,
    draft: Option<&'static Draft>,
    options: Option<&'static Options>,
}

fn fill_panel(
    situation: Single<Situation>,
    progress: Res<Progress>,
    stage: Res<Stage>,
    mut panel: ResMut<CurrentPanel>,
) {
    panel.0 = Some(match (situation.review, situation.draft, situation.options) {
        (Some(review), ..) => reviewing::panel(&situation, review),
        (_, Some(&draft), _) => starting::editor(draft),
        (.., Some(options)) => starting::options(&situation, options),
        _ => playing::panel(&situation, &progress, *stage),
    });
}

fn button(label: Message, is_usable: bool, command: impl Into<Command>) -> Button {
    (label, Look::usable(is_usable), command.into())
}

fn disc_counters(position: Position) -> Vec<Counter> {
    let discs = |side: Side| Counter::new(message!("reversi-side", side = side.key()), position.discs(side).len());
    vec![discs(Side::Black), discs(Side::White)]
}

impl SituationItem<'_> {
    fn subtitle(&self) -> Message {
        match self.opponent.side {
            Some(side) => message!("reversi-against", side = (!side).key(), level = self.opponent.level.number()),
            None => self.players.0.clone().unwrap_or(message!("reversi-subtitle")),
        }
    }

    fn scores_button(&self) -> Button {
        let look = if self.coach.shows_scores { Look::Chosen(super::scene::ACCENT) } else { Look::Plain };
        (message!("reversi-scores"), look, Ask::Scores.into())
    }

    /// What the coach has to say, if it was asked, and how far along it is.
    fn coach_line(&self) -> Option<(Message, Option<f32>)> {
        let (hint, scores) = (self.coach.hint.as_ref(), self.coach.scores.as_ref());
        let progress = hint.and_then(Thought::progress).or(scores.and_then(Thought::progress));
        let line = match (self.coach.hinted(), self.coach.ratings()) {
            (Some(best), _) => {
                let (square, score) = (best.square.to_string(), signed(best.discs()));
                message!("reversi-hint-is", square = square, score = score, certainty = certainty(best.exact))
            }
            _ if hint.is_some() => message!("reversi-hint-coming"),
            (_, []) => scores.map(|_| message!("reversi-scores-coming"))?,
            (_, ratings) if ratings.iter().all(|rating| rating.exact) => message!("reversi-scores-exact"),
            (_, ratings) => {
                message!("reversi-scores-depth", depth = ratings.iter().map(|it| it.depth).min().unwrap_or(0))
            }
        };
        Some((line, progress))
    }
}
