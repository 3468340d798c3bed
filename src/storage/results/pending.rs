//! Finished games that the archive has not confirmed. They are offered again until it does.

use std::time::Duration;

use bevy::prelude::*;
use quartet_core::message;

use crate::{
    common::{notices::Notices, redraw::Redraw},
    platform::{Archive, ArchiveRequest, ArchiveRow},
};

const RETRY_PERIOD: Duration = Duration::from_secs(2);

#[derive(Resource, Default)]
pub struct PendingResults(Vec<Pending>);

struct Pending {
    row: ArchiveRow,
    /// Why the latest try failed.
    cause: Option<String>,
    /// Since the app started. None while a try is under way.
    retry_at: Option<Duration>,
}

impl PendingResults {
    pub fn add(&mut self, row: ArchiveRow, archive: &Archive) {
        archive.ask(ArchiveRequest::Add(row.clone()));
        self.0.push(Pending { row, cause: None, retry_at: None });
    }

    pub fn confirm(&mut self, id: &str) {
        self.0.retain(|pending| pending.row.id != id);
    }

    pub fn fail(&mut self, id: &str, cause: String, now: Duration) {
        if let Some(pending) = self.0.iter_mut().find(|pending| pending.row.id == id) {
            (pending.cause, pending.retry_at) = (Some(cause), Some(now + RETRY_PERIOD));
        }
    }

    pub fn record(&self, id: &str) -> Option<&str> {
        self.0.iter().find(|pending| pending.row.id == id).map(|pending| pending.row.record.as_str())
    }
}

pub fn retry(
    archive: Res<Archive>,
    time: Res<Time<Real>>,
    exit: EventReader<AppExit>,
    mut results: ResMut<PendingResults>,
    mut redraw: ResMut<Redraw>,
) {
    for pending in &mut results.0 {
        if pending.retry_at.take_if(|at| *at <= time.elapsed() || !exit.is_empty()).is_some() {
            archive.ask(ArchiveRequest::Add(pending.row.clone()));
        } else if let Some(at) = pending.retry_at {
            redraw.request_within(at - time.elapsed());
        }
    }
}

pub fn warn(results: Res<PendingResults>, archive: Res<Archive>, mut notices: ResMut<Notices>) {
    let causes: Vec<&str> = results.0.iter().filter_map(|pending| pending.cause.as_deref()).collect();
    notices.not_storing = causes
        .last()
        .map(|&cause| message!("records-pending", count = causes.len(), place = archive.location(), cause = cause));
}
