//! A position in which the player must find the best move: a mistake of their own, or an endgame.

use bevy::prelude::*;
use quartet_core::{
    message,
    record::{Object, Record, flags},
    reversi::{
        Position, Setup,
        jobs::{EndgamePuzzle, GradeMove},
        review::Grade,
    },
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::mistakes::Mistakes;
use crate::{
    common::{
        notices::Notices,
        queue::InputQueue,
        schedule::ViewSet,
        settings::{Settings, settings_plugin},
        task::Task,
    },
    games::reversi::{Reversi, components::Board},
    session::{
        commands::GameCommand,
        components::{Active, AnalysisOf, Meta},
        rules::GameRules,
    },
    storage::results::daily::Calendar,
};

const META_KIND: &str = "puzzle";
/// The empty squares of an endgame, at each step of difficulty.
pub const ENDGAME_STEPS: [u32; 7] = [4, 6, 8, 10, 12, 14, 16];

pub fn plugin(app: &mut App) {
    app.add_plugins(settings_plugin::<PracticeChoices>)
        .add_observer(start)
        .add_systems(Update, (open_when_found, check).in_set(ViewSet::Coach));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PracticeChoices {
    /// A place in [`ENDGAME_STEPS`].
    #[serde(rename = "reversi.endgame_step")]
    pub endgame_step: usize,
    /// A place among the named openings.
    #[serde(rename = "reversi.opening")]
    pub opening: usize,
}

impl Settings for PracticeChoices {
    fn is_valid(&self) -> bool {
        self.endgame_step < ENDGAME_STEPS.len() && self.opening < quartet_core::reversi::named_openings().count()
    }
}

/// As an event, it starts the next of its kind.
#[derive(Event, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleKind {
    Mistake,
    Endgame,
}

impl PuzzleKind {
    pub fn of(meta: &Object) -> Option<Self> {
        Self::deserialize(meta.get(META_KIND)?).ok()
    }

    fn open(self, start: Position) -> GameCommand {
        let meta = flags([Meta::EXERCISE]).into_iter().chain([(META_KIND.into(), json!(self))]).collect();
        GameCommand::Open(Reversi::ID, Record { meta, ..Record::unplayed(Reversi::ID, &Setup { start }) })
    }
}

/// The search for an endgame.
#[derive(Component)]
pub struct FindingEndgame(Task<EndgamePuzzle>);

/// The player's first move, and its grade.
#[derive(Component)]
pub struct Answer {
    played: GradeMove,
    task: Task<GradeMove>,
}

impl Answer {
    pub fn grade(&self) -> Option<Grade> {
        *self.task.output()?
    }
}

fn start(
    kind: Trigger<PuzzleKind>,
    (choices, mistakes, calendar): (Res<PracticeChoices>, Res<Mistakes>, Res<Calendar>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match (*kind.event(), mistakes.due(calendar.0()).next()) {
        (PuzzleKind::Mistake, Some(position)) => commands.trigger(PuzzleKind::Mistake.open(position)),
        (PuzzleKind::Mistake, None) => notices.toast(message!("practice-none-due")),
        (PuzzleKind::Endgame, _) => {
            let job = EndgamePuzzle { empties: ENDGAME_STEPS[choices.endgame_step], seed: rand::random() };
            commands.entity(kind.target()).insert(FindingEndgame(Task::on_threads(job, 1)));
        }
    }
}

fn open_when_found(
    games: Query<(Entity, &mut FindingEndgame, Has<Active>)>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    for (session, mut finding, is_active) in games {
        let found = finding.0.poll().copied().filter(|_| is_active);
        found.into_iter().for_each(|position| queue.push(PuzzleKind::Endgame.open(position)));
        if found.is_some() || !is_active {
            commands.entity(session).remove::<FindingEndgame>();
        }
    }
}

fn check(
    puzzles: Query<(Entity, &Board, &Meta, Option<&mut Answer>), Without<AnalysisOf>>,
    calendar: Res<Calendar>,
    mut mistakes: ResMut<Mistakes>,
    mut commands: Commands,
) {
    for (session, board, _, answer) in puzzles.into_iter().filter(|(_, _, meta, _)| PuzzleKind::of(meta).is_some()) {
        match (board.line.0.first().map(|&(position, square)| GradeMove(position, square)), answer) {
            (Some(played), Some(mut answer)) if answer.played == played => {
                if let Some(&Some(grade)) = answer.task.poll_update() {
                    mistakes.answer(played.0, grade.is_right(), calendar.0());
                }
            }
            (Some(played), _) => {
                _ = commands.entity(session).insert(Answer { played, task: Task::on_threads(played, 1) })
            }
            (None, Some(_)) => _ = commands.entity(session).remove::<Answer>(),
            (None, None) => {}
        }
    }
}
