//! Today's challenges, and how the player has done in them.

use std::time::Duration;

use bevy::{platform::collections::HashSet, prelude::*};
use quartet_core::daily::{Challenge, Challenges, Day};

use super::{Results, Summary};
use crate::{
    common::{
        redraw::Redraw,
        schedule::ViewSet,
        screen::{Dialog, OpenDialog},
        task::Task,
    },
    platform::seconds_since_1970,
};

const DAY_SECONDS: u64 = 24 * 60 * 60;

pub fn plugin(app: &mut App) {
    app.insert_resource(Calendar(|| Day::at(seconds_since_1970())))
        .init_resource::<Daily>()
        .add_systems(Update, follow_date.in_set(ViewSet::Coach));
}

/// Tells what day it is.
#[derive(Resource)]
pub struct Calendar(pub fn() -> Day);

/// They are drawn when their dialog is first shown on a day.
#[derive(Resource, Default)]
pub struct Daily(Option<(Day, Task<Challenges>)>);

impl Daily {
    pub fn today(&self) -> Option<(Day, &[Challenge])> {
        self.0.as_ref().and_then(|(day, task)| Some((*day, task.output()?.as_slice())))
    }
}

fn follow_date(dialog: Res<OpenDialog>, calendar: Res<Calendar>, mut daily: ResMut<Daily>, mut redraw: ResMut<Redraw>) {
    if dialog.0 == Some(Dialog::Daily) {
        let today = calendar.0();
        redraw.request_within(Duration::from_secs(DAY_SECONDS - seconds_since_1970() % DAY_SECONDS));
        daily.0.take_if(|(day, _)| *day != today);
        daily.0.get_or_insert_with(|| (today, Task::start(Challenges(today)))).1.poll();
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
