//! Games go into the archive as they end, and come out for a review or an export.

use bevy::prelude::*;
use quartet_core::{Message, message, record};
use serde_json::json;

use super::{
    Results, Summary, daily,
    export::{export_header, take_header},
    pending::PendingResults,
};
use crate::shell::{
    flow::{Command, Notices, Order, Queue, Stage, set_meta, with_table},
    game::{GameKind, Games},
    platform::{Archive, ArchiveReply, ArchiveRequest, ArchiveRow, Exchange, seconds_since_1970},
    settings::Settings,
};

/// A game gets one when it first ends, so that undoing and ending it again keeps no second result.
const META_ID: &str = "id";

/// Keeps the game on the screen, which has just ended.
pub fn keep(world: &mut World) {
    let game = world.resource::<Stage>().game.expect("a game has ended");
    if with_table(world, |table, _| table.meta().contains_key(META_ID)) != Some(false) {
        return;
    }
    let id = format!("{:032x}", rand::random::<u128>());
    set_meta(world, META_ID, json!(id));
    let ended = with_table(world, |table, world| (table.outcome(world), table.progress(), table.record()));
    let (outcome, progress, record) = ended.expect("a game has ended");
    let summary = Summary {
        id: id.clone(),
        game: game.into(),
        finished_at: seconds_since_1970(),
        helped: progress.is_helped,
        counts: progress.counts(),
        daily: daily::day_in(&record.meta),
        outcome,
    };
    let row = ArchiveRow { id: id.clone(), summary: json!(summary).to_string(), record: record.to_json() };
    world.resource_scope(|world, mut pending: Mut<PendingResults>| pending.add(row, world.resource()));
    let mut results = world.resource_mut::<Results>();
    results.add([summary]);
    results.latest = Some(id);
}

/// Takes up what has been added elsewhere.
pub fn refresh(archive: Res<Archive>, results: Res<Results>) {
    archive.ask(ArchiveRequest::ListAfter(results.listed));
}

#[derive(Debug)]
pub enum Errand {
    /// Opens the game with this id in its review.
    Review(String),
    Export,
}

impl Order for Errand {
    fn carry_out(&self, world: &mut World) -> Result<(), Message> {
        let request = match self {
            Self::Review(id) => match world.resource::<PendingResults>().record(id) {
                Some(record) => {
                    let commands = review_commands(record, world.resource())?;
                    world.resource_mut::<Queue>().commands.extend(commands);
                    return Ok(());
                }
                None => ArchiveRequest::Fetch(id.clone()),
            },
            Self::Export => {
                world.resource_mut::<Notices>().say(message!("records-working"));
                ArchiveRequest::Export { header: export_header(world) }
            }
        };
        world.resource::<Archive>().ask(request);
        world.resource_mut::<Results>().is_failure_told = false;
        Ok(())
    }
}

fn review_commands(text: &str, games: &Games) -> Result<[Command; 2], Message> {
    let record = record::read(text.as_bytes())?.next().ok_or(message!("record-none"))?.record?;
    let kind = GameKind::named(games.kinds, &record.game)?;
    Ok([Command::Open(kind.id, record), (kind.review)()])
}

pub fn take_replies(
    (archive, exchange, games): (Res<Archive>, Res<Exchange>, Res<Games>),
    time: Res<Time<Real>>,
    mut results: ResMut<Results>,
    mut pending: ResMut<PendingResults>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut queue: ResMut<Queue>,
) {
    while let Some(reply) = archive.take_reply() {
        match reply {
            ArchiveReply::Added(id) => pending.confirm(&id),
            ArchiveReply::NotAdded { id, cause } => pending.fail(&id, cause, time.elapsed()),
            ArchiveReply::Pending(rows) => {
                results.add(rows.iter().filter_map(|row| serde_json::from_str(&row.summary).ok()));
                rows.into_iter().for_each(|row| pending.add(row, &archive));
            }
            ArchiveReply::SetAside { kept, rescued } => {
                // The new store numbers its games afresh.
                results.listed = 0;
                notices.warnings.push(message!("records-set-aside", kept = kept, count = rescued));
            }
            ArchiveReply::Listed(rows) => {
                results.listed = rows.last().map_or(results.listed, |row| row.0);
                // One that a later release wrote in another way stays in the archive.
                results.add(rows.iter().filter_map(|(_, summary)| serde_json::from_str(summary).ok()));
            }
            ArchiveReply::Fetched(text) => match review_commands(&text, &games) {
                Ok(commands) => queue.commands.extend(commands),
                Err(cause) => notices.say(message!("open-refused", cause = cause)),
            },
            ArchiveReply::Exported(bytes) => exchange.save_file("quartet.jsonl.gz", bytes),
            ArchiveReply::Imported { header, added } => {
                queue.commands.extend(take_header(&header, &games, &mut settings));
                archive.ask(ArchiveRequest::ListAfter(results.listed));
                notices.say(message!("records-imported", count = added));
            }
            ArchiveReply::NotAnExport => notices.say(message!("records-not-an-export")),
            ArchiveReply::Failed(cause) => {
                if !std::mem::replace(&mut results.is_failure_told, true) {
                    notices.remark = None;
                    notices.warnings.push(message!("records-failing", place = archive.location(), cause = cause));
                }
            }
        }
    }
}
