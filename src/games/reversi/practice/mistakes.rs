//! The mistakes of the player's own reviewed games, which come back as puzzles at growing intervals.

use bevy::prelude::*;
use quartet_core::{daily::Day, reversi::Position};
use serde::{Deserialize, Serialize};

use crate::{
    coach::review::Review,
    common::{
        schedule::ViewSet,
        settings::{Settings, settings_plugin},
    },
    games::reversi::review::ReviewedGame,
    storage::results::daily::Calendar,
};

/// The days until the next try, after so many right answers in a row. One more, and the mistake is forgotten.
const INTERVALS: [u32; 6] = [1, 3, 7, 16, 35, 80];
const MOST_KEPT: usize = 500;

pub fn plugin(app: &mut App) {
    app.add_plugins(settings_plugin::<Mistakes>).add_systems(Update, collect.after(ViewSet::Coach));
}

/// They are among the settings, and so go with an export.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mistakes {
    #[serde(rename = "reversi.mistakes")]
    all: Vec<Mistake>,
}

impl Settings for Mistakes {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Mistake {
    board: String,
    /// None once it has been learnt.
    due: Option<Day>,
    right_in_a_row: usize,
}

impl Mistakes {
    /// The oldest first.
    pub fn due(&self, today: Day) -> impl Iterator<Item = Position> {
        let is_due = move |mistake: &&Mistake| mistake.due.is_some_and(|due| due.0 <= today.0);
        self.all.iter().filter(is_due).filter_map(|mistake| mistake.board.parse().ok())
    }

    /// Only the first answer on a day that it is due counts.
    pub fn answer(&mut self, position: Position, is_right: bool, today: Day) {
        let board = position.to_string();
        let is_asked =
            |mistake: &&mut Mistake| mistake.board == board && mistake.due.is_some_and(|due| due.0 <= today.0);
        if let Some(mistake) = self.all.iter_mut().find(is_asked) {
            mistake.right_in_a_row = if is_right { mistake.right_in_a_row.saturating_add(1) } else { 0 };
            mistake.due = INTERVALS.get(mistake.right_in_a_row).map(|days| Day(today.0 + days));
        }
    }
}

fn collect(reviews: Query<(&Review, &ReviewedGame)>, calendar: Res<Calendar>, mut mistakes: ResMut<Mistakes>) {
    for (review, game) in reviews.iter().filter(|(review, game)| review.progress.is_none() && game.pupil.is_some()) {
        for board in review.marks.iter().map(|&place| game.line.0[place].0.to_string()) {
            if mistakes.all.iter().all(|known| known.board != board) {
                let surplus = (mistakes.all.len() + 1).saturating_sub(MOST_KEPT);
                mistakes.all.drain(..surplus);
                mistakes.all.push(Mistake { board, due: Some(calendar.0()), right_in_a_row: 0 });
            }
        }
    }
}
