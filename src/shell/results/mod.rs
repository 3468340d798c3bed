//! Every finished game. The summaries are in memory, and the records stay in the platform's [`Archive`].

pub mod daily;
mod keeping;

use bevy::{platform::collections::HashSet, prelude::*};
use quartet_core::{Message, daily::Day, message};
use serde::{Deserialize, Serialize};

pub use self::keeping::{Errand, import, keep, refresh};
use super::{game::Progress, platform::Archive, strings::stopwatch_text};

pub fn plugin(app: &mut App) {
    app.init_resource::<Results>()
        .init_resource::<Archive>()
        .add_plugins(daily::plugin)
        .add_systems(Startup, refresh)
        .add_systems(Update, keeping::take_replies.before(super::ViewSet::Panel));
}

/// What a game makes of its own ending.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    /// Its mode or size. Only results of one category are compared.
    pub category: String,
    /// In its category's [`Measure`]. A race that was not finished has none.
    pub figure: Option<u64>,
    /// What a daily challenge's par counts, if it was won.
    pub tally: Option<u32>,
    /// In a race, when each part of it was done.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub splits_ms: Vec<u32>,
}

impl Outcome {
    /// A puzzle's figure is its time, and its tally its moves.
    pub fn of_solve(category: String, progress: Progress) -> Self {
        let figure = Some(progress.clock.as_millis() as u64).filter(|&ms| ms > 0);
        Self { category, figure, tally: Some(progress.moves as u32), ..default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub game: String,
    /// Seconds since 1970.
    pub finished_at: u64,
    pub helped: bool,
    /// Whether it may be a best, and is in the averages.
    pub counts: bool,
    /// The day whose challenge it was.
    pub daily: Option<Day>,
    pub outcome: Outcome,
}

pub struct Category {
    pub name: Message,
    pub measure: Measure,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// Milliseconds, the fewer the better.
    Time,
    Points,
}

impl Measure {
    pub fn text(self, figure: Option<u64>) -> String {
        match (self, figure) {
            (_, None) => "–".into(),
            (Self::Time, Some(ms)) => stopwatch_text(std::time::Duration::from_millis(ms)),
            (Self::Points, Some(points)) => points.to_string(),
        }
    }

    /// Of equals, the first.
    pub fn best<'a>(self, results: impl Iterator<Item = &'a Summary>) -> Option<&'a Summary> {
        results
            .filter_map(|result| Some((result, result.counted()?)))
            .min_by_key(|&(_, figure)| self.rank(figure))
            .map(|it| it.0)
    }

    /// Lower is better.
    fn rank(self, figure: u64) -> u64 {
        if self == Self::Time { figure } else { !figure }
    }
}

impl Summary {
    pub fn counted(&self) -> Option<u64> {
        self.outcome.figure.filter(|_| self.counts)
    }

    /// Why it stands apart from the others, if it does.
    pub fn remark(&self) -> Option<Message> {
        match self {
            Self { helped: true, .. } => Some(message!("with-help")),
            Self { daily: Some(_), .. } => Some(message!("daily-short")),
            Self { counts: false, .. } => Some(message!("records-uncounted")),
            _ => None,
        }
    }
}

#[derive(Resource, Default)]
pub struct Results {
    /// The oldest first.
    all: Vec<Summary>,
    ids: HashSet<String>,
    /// The archive's number for the last that it has listed.
    listed: u32,
    /// The id of the game that last ended in this window.
    pub latest: Option<String>,
}

impl Results {
    pub fn all(&self) -> &[Summary] {
        &self.all
    }

    pub fn of(&self, game: &str, category: &str) -> impl DoubleEndedIterator<Item = &Summary> {
        self.all.iter().filter(move |result| result.game == game && result.outcome.category == category)
    }

    /// The one that was played last comes first.
    pub fn categories(&self, game: &str) -> Vec<&str> {
        let mut seen = HashSet::new();
        let of_game = self.all.iter().rev().filter(|result| result.game == game);
        of_game.map(|result| result.outcome.category.as_str()).filter(|&category| seen.insert(category)).collect()
    }

    fn add(&mut self, summaries: impl IntoIterator<Item = Summary>) {
        self.all.extend(summaries.into_iter().filter(|summary| self.ids.insert(summary.id.clone())));
        self.all.sort_by_key(|summary| summary.finished_at);
    }
}
