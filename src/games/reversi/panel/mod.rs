//! The panel, with a page each for play, a review, a retry, the analysis board, a puzzle and the editor. And the options.

mod playing;
mod practising;
mod retrying;
mod reviewing;
mod starting;
mod study_tables;
mod studying;

use bevy::{ecs::query::QueryData, prelude::*};
use quartet_core::{
    Message, message,
    reversi::{Position, Side},
};

use super::{
    Reversi,
    book::BookScores,
    coach::{Advice, ToggleScores},
    components::{Board, BoardView},
    editor::ReversiDraft,
    marks::signed,
    opponent::Opponent,
    options::{ChosenOpponent, RandomOpening},
    practice::{
        mistakes::Mistakes,
        puzzle::{Answer, FindingEndgame, PracticeChoices, PuzzleKind},
    },
    reply::Reply,
    retry::Retry,
    review::{Grades, ReviewedGame},
    study::{
        OpenStudy, Study,
        engine::{EngineSwitch, Thinking},
        explorer::Explorer,
    },
};
use crate::{
    coach::{
        editor::{Editor, EditorCommand},
        review::Review,
    },
    common::{
        locale::certainty,
        schedule::DescribePanel,
        screen::{Layout, OpenDialog},
        task::Task,
    },
    session::{
        components::{Active, Meta, OwnRecord, Progress},
        timeline::Timeline,
    },
    storage::results::daily::Calendar,
    widgets::{
        button::Button,
        content::{Counter, CurrentOptions, CurrentPanel, OptionsPages, SidePanel},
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
    study: Option<(&'static Study, &'static Thinking, &'static Explorer, &'static OwnRecord)>,
    view: &'static BoardView,
    answer: Option<&'static Answer>,
    is_finding: Has<FindingEndgame>,
}

fn describe_panel(
    situation: Single<Situation, With<Active>>,
    (dialog, grades): (Res<OpenDialog>, Res<Grades>),
    mut panel: ResMut<CurrentPanel>,
    mut options: ResMut<CurrentOptions>,
    mut side_panel: ResMut<SidePanel>,
    (book, switch, layout): (Res<BookScores>, Res<EngineSwitch>, Res<Layout>),
    (choices, mistakes, calendar): (Res<PracticeChoices>, Res<Mistakes>, Res<Calendar>),
) {
    if let Some(study) = situation.study {
        let study =
            studying::StudyPanel { board: situation.board, view: situation.view, study, book: &book, switch: &switch };
        let (main, side) = study.panels(&layout);
        (panel.0, side_panel.0, options.0) = (Some(main), side, dialog.options_page().map(|_| study.options()));
        return;
    }
    let due = || mistakes.due(calendar.0()).count();
    panel.0 = Some(match (situation.review, situation.retry, situation.editor) {
        (Some((review, game)), Some(retry), _) => retrying::panel(situation.board, review, game, retry, &grades),
        (Some((review, game)), ..) => review.panel(reviewing::page(&situation, review, game, &grades)),
        (.., Some(editor)) => starting::editor(editor),
        _ => match PuzzleKind::of(situation.meta) {
            Some(kind) => practising::panel(&situation, kind, due()),
            None => playing::panel(&situation, *dialog, &book),
        },
    });
    options.0 = dialog.options_page().map(|page| OptionsPages {
        title: message!("options"),
        pages: vec![message!("reversi-game-page"), message!("practice")],
        rows: if page == 0 { starting::options(&situation) } else { practising::options(&situation, *choices, due()) },
        button: Some(Button::new(message!("set-up"), EditorCommand::Open)),
    });
}

fn study_button() -> Button {
    Button::new(message!("study"), OpenStudy)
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
