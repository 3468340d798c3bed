//! Today's challenges, and how the player has done in them.

use std::time::Duration;

use bevy::{platform::collections::HashSet, prelude::*};
use quartet_core::{
    daily::{Challenge, Challenges, Day},
    record::Object,
};
use serde::Deserialize;

use super::{Results, Summary};
use crate::shell::{
    ViewSet,
    flow::{Card, Stage},
    pace::Pace,
    platform::seconds_since_1970,
    thinking::Thought,
};

/// In a challenge's record: its day.
pub const META_DAILY: &str = "daily";

const DAY_SECONDS: u64 = 24 * 60 * 60;

pub fn plugin(app: &mut App) {
    app.insert_resource(Calendar(|| Day::at(seconds_since_1970())))
        .init_resource::<Daily>()
        .add_systems(Update, follow_date.before(ViewSet::Panel));
}

pub fn day_in(meta: &Object) -> Option<Day> {
    Day::deserialize(meta.get(META_DAILY)?).ok()
}

/// Tells what day it is.
#[derive(Resource)]
pub struct Calendar(pub fn() -> Day);

/// They are drawn when their card is first shown on a day.
#[derive(Resource, Default)]
pub struct Daily(Option<(Day, Thought<Challenges>)>);

impl Daily {
    pub fn today(&self) -> Option<(Day, &[Challenge])> {
        self.0.as_ref().and_then(|(day, thought)| Some((*day, thought.answer()?.as_slice())))
    }
}

fn follow_date(stage: Res<Stage>, calendar: Res<Calendar>, mut daily: ResMut<Daily>, mut pace: ResMut<Pace>) {
    if stage.card == Some(Card::Daily) {
        let today = calendar.0();
        pace.wake_within(Duration::from_secs(DAY_SECONDS - seconds_since_1970() % DAY_SECONDS));
        daily.0.take_if(|(day, _)| *day != today);
        daily.0.get_or_insert_with(|| (today, Thought::start(Challenges(today)))).1.poll();
    }
}

impl Results {
    /// The first win without help or else the first with, so that trying again improves nothing that is shared.
    pub fn daily_win(&self, day: Day, game: &str) -> Option<&Summary> {
        self.daily_wins.iter().filter(|win| win.daily == Some(day) && win.game == game).min_by_key(|win| win.helped)
    }

    /// The days in a row on which every challenge was won.
    pub fn streak(&self, today: Day, challenges: &[Challenge]) -> usize {
        let won: HashSet<_> = self.daily_wins.iter().map(|win| (win.daily, win.game.as_str())).collect();
        today.streak(|day| challenges.iter().all(|challenge| won.contains(&(Some(day), challenge.game.as_str()))))
    }
}
