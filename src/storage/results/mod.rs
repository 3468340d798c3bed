//! Every finished game. The summaries are in memory, and the records stay in the platform's [`Archive`].

pub mod daily;
pub mod keeping;
pub mod listing;
mod pending;

use std::cmp::Reverse;

use bevy::{platform::collections::HashSet, prelude::*};
use quartet_core::{Message, daily::Day, message};
use serde::{Deserialize, Serialize};

use self::listing::Listing;
use crate::{
    common::{redraw::RedrawSet, schedule::ViewSet},
    platform::{Archive, ArchiveRequest},
    session::outcome::Outcome,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Results>()
        .init_resource::<Archive>()
        .init_resource::<pending::PendingResults>()
        .add_plugins(daily::plugin)
        .add_observer(keeping::keep)
        .add_observer(keeping::open_result)
        .add_systems(Startup, (|archive: Res<Archive>| archive.ask(ArchiveRequest::ListPending), read_results).chain())
        .add_systems(Update, (keeping::take_replies, pending::warn).chain().in_set(ViewSet::Prepare))
        .add_systems(Last, pending::retry.before(RedrawSet));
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
    /// The one that was played last comes first.
    listings: Vec<Listing>,
    /// The oldest first.
    daily_wins: Vec<Summary>,
    ids: HashSet<String>,
    /// The archive's number for the last that it has listed.
    listed: u32,
    /// The id of the game that last ended in this window.
    pub latest: Option<String>,
    /// Whether the player has been told that the archive cannot be read, and has asked nothing of it since.
    is_failure_told: bool,
}

/// Takes up what has been added elsewhere.
pub fn read_results(archive: Res<Archive>, results: Res<Results>) {
    archive.ask(ArchiveRequest::ListAfter(results.listed));
}

impl Results {
    /// For a request that the player is waiting for, and so is told if it fails.
    pub fn ask(&mut self, archive: &Archive, request: ArchiveRequest) {
        self.is_failure_told = false;
        archive.ask(request);
    }

    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub fn of(&self, game: &str, category: &str) -> Option<&Listing> {
        self.listings.iter().find(|listing| listing.is_of(game, category))
    }

    fn add(&mut self, summaries: impl IntoIterator<Item = Summary>) {
        let mut new: Vec<Summary> = summaries.into_iter().filter(|new| self.ids.insert(new.id.clone())).collect();
        self.daily_wins.extend(new.iter().filter(|new| new.daily.is_some() && new.outcome.tally.is_some()).cloned());
        self.daily_wins.sort_by_key(|win| win.finished_at);

        new.sort_by(|a, b| (&a.game, &a.outcome.category).cmp(&(&b.game, &b.outcome.category)));
        for alike in new.chunk_by(|a, b| a.game == b.game && a.outcome.category == b.outcome.category) {
            let place = self.listings.iter().position(|it| it.is_of(&alike[0].game, &alike[0].outcome.category));
            let earlier = place.map(|place| self.listings.remove(place).games).unwrap_or_default();
            self.listings.insert(0, Listing::new(earlier.into_iter().chain(alike.iter().cloned()).collect()));
        }
        self.listings.sort_by_key(|listing| Reverse(listing.last().finished_at));
    }
}
