//! Today's challenges, and how the player has done in them.

use std::{collections::BTreeMap, time::Duration};

use bevy::{platform::collections::HashSet, prelude::*};
use quartet_core::daily::{Challenge, Challenges, Day};
use serde::{Deserialize, Serialize};

use super::{Results, Summary};
use crate::{
    common::{
        redraw::Redraw,
        schedule::ViewSet,
        screen::{Dialog, OpenDialog},
        settings::{Settings, settings_plugin},
        task::Task,
    },
    platform::seconds_since_1970,
    session::{
        commands::{SessionCommand, SessionSpawned},
        components::{Analysis, Meta, Progress, Session},
    },
};

const DAY_SECONDS: u64 = 24 * 60 * 60;

pub fn plugin(app: &mut App) {
    app.insert_resource(Calendar(|| Day::at(seconds_since_1970())))
        .init_resource::<Daily>()
        .add_plugins(settings_plugin::<DailyHelp>)
        .add_observer(note_help)
        .add_observer(note_review)
        .add_observer(carry_help_over)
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

/// The next midnight in UTC.
pub fn next_turn(today: Day) -> u64 {
    (u64::from(today.0) + 1) * DAY_SECONDS
}

/// By game, the last challenge in which the player has seen what the coach knows. Every further try of it is helped.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct DailyHelp {
    #[serde(rename = "daily.helped")]
    days: BTreeMap<String, Day>,
}

impl Settings for DailyHelp {}

impl DailyHelp {
    fn note(&mut self, (session, meta): (&Session, &Meta)) {
        self.days.extend(meta.day().map(|day| (session.game.into(), day)));
    }
}

fn note_help(command: Trigger<SessionCommand>, sessions: Query<(&Session, &Meta)>, mut help: ResMut<DailyHelp>) {
    if let (SessionCommand::SetMeta(Meta::HELPED, _), Ok(session)) = (command.event(), sessions.get(command.target())) {
        help.note(session);
    }
}

fn note_review(opened: Trigger<OnAdd, Analysis>, sessions: Query<(&Session, &Meta)>, mut help: ResMut<DailyHelp>) {
    sessions.get(opened.target()).into_iter().for_each(|session| help.note(session));
}

fn carry_help_over(
    spawned: Trigger<SessionSpawned>,
    sessions: Query<(&Session, &Meta, &Progress)>,
    help: Res<DailyHelp>,
    mut commands: Commands,
) {
    let (session, meta, progress) = sessions.get(spawned.target()).expect("a session");
    if !progress.over && meta.day().is_some() && meta.day().as_ref() == help.days.get(session.game) {
        commands.trigger_targets(SessionCommand::SetMeta(Meta::HELPED, true.into()), spawned.target());
    }
}

impl Results {
    /// The wins of earlier challenges that were finished on this day.
    pub fn late_daily_wins(&self, day: Day) -> impl Iterator<Item = &Summary> {
        self.daily_wins.iter().filter(move |win| win.daily != Some(day) && Day::at(win.finished_at) == day)
    }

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
