//! The panel, with a page each for play, a review, a retry and the editor. And the options.

mod playing;
mod retrying;
mod reviewing;
mod starting;

use bevy::{ecs::query::QueryData, prelude::*};
use quartet_core::{
    Message, message,
    reversi::{Position, Side},
};

use super::{
    Reversi,
    coach::{Advice, ToggleScores},
    components::Board,
    editor::ReversiDraft,
    marks::signed,
    opponent::Opponent,
    options::{ChosenOpponent, RandomOpening},
    reply::Reply,
    retry::Retry,
    review::{Grades, ReviewedGame},
};
use crate::{
    coach::{editor::Editor, review::Review},
    common::{locale::certainty, schedule::DescribePanel, screen::OpenDialog, task::Task},
    session::{
        components::{Active, Meta, Progress},
        timeline::Timeline,
    },
    widgets::{
        button::Button,
        content::{Counter, CurrentOptions, CurrentPanel},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(DescribePanel, describe_panel);
}

#[derive(QueryData)]
struct Situation {
    board: &'static Board,
    timeline: &'static Timeline<Reversi>,
    progress: &'static Progress,
    meta: &'static Meta,
    reply: &'static Reply,
    advice: Advice,
    review: Option<(&'static Review, &'static ReviewedGame)>,
    retry: Option<&'static Retry>,
    editor: Option<&'static Editor<ReversiDraft>>,
    chosen: Option<&'static ChosenOpponent>,
    opening: Option<&'static RandomOpening>,
}

fn describe_panel(
    situation: Single<Situation, With<Active>>,
    (dialog, grades): (Res<OpenDialog>, Res<Grades>),
    mut panel: ResMut<CurrentPanel>,
    mut options: ResMut<CurrentOptions>,
) {
    panel.0 = Some(match (situation.review, situation.retry, situation.editor) {
        (Some((review, game)), Some(retry), _) => retrying::panel(situation.board, review, game, retry, &grades),
        (Some((review, game)), ..) => review.panel(reviewing::page(&situation, review, game, &grades)),
        (.., Some(editor)) => starting::editor(editor),
        _ => playing::panel(&situation, *dialog),
    });
    options.0 = dialog.options_page().map(|_| starting::options(&situation));
}

fn disc_counters(position: Position) -> Vec<Counter> {
    let discs = |side: Side| Counter::new(message!("reversi-side", side = side.key()), position.discs(side).len());
    vec![discs(Side::Black), discs(Side::White)]
}

impl SituationItem<'_> {
    fn opponent(&self) -> Opponent {
        Opponent::of(self.meta)
    }

    fn scores_button(&self) -> Button {
        Button::new(message!("reversi-scores"), ToggleScores).selected(self.advice.scores.is_some())
    }

    /// What the coach has to say, if it was asked, and how far along it is.
    fn coach_line(&self) -> Option<(Message, Option<f32>)> {
        let (hint, scores) = (self.advice.hint, self.advice.scoring());
        let progress = hint.and_then(|hint| hint.progress()).or(scores.and_then(Task::progress));
        let line = match (self.advice.hinted(), self.advice.ratings()) {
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
