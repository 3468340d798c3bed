//! Games go into the archive as they end, and come out for a review or an export.

use bevy::prelude::*;
use quartet_core::{Message, message, record};
use serde_json::json;

use super::{
    Results, Summary, daily,
    export::{export_header, take_header},
};
use crate::shell::{
    flow::{Command, Notices, Order, Queue, Stage, set_meta, with_table},
    game::{GameKind, Games},
    platform::{Archive, ArchiveReply, ArchiveRequest, Exchange, seconds_since_1970},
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
    let request = ArchiveRequest::Add { id: id.clone(), summary: json!(summary).to_string(), record: record.to_json() };
    world.resource::<Archive>().ask(request);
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
            Self::Review(id) => ArchiveRequest::Fetch(id.clone()),
            Self::Export => {
                world.resource_mut::<Notices>().say(message!("records-working"));
                ArchiveRequest::Export { header: export_header(world) }
            }
        };
        world.resource::<Archive>().ask(request);
        Ok(())
    }
}

pub fn take_replies(
    (archive, exchange, games): (Res<Archive>, Res<Exchange>, Res<Games>),
    mut results: ResMut<Results>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut queue: ResMut<Queue>,
) {
    while let Some(reply) = archive.take_reply() {
        match reply {
            ArchiveReply::Added => {}
            ArchiveReply::Listed(rows) => {
                results.listed = rows.last().map_or(results.listed, |row| row.0);
                // One that a later release wrote in another way stays in the archive.
                results.add(rows.iter().filter_map(|(_, summary)| serde_json::from_str(summary).ok()));
            }
            ArchiveReply::Fetched(text) => {
                let record =
                    record::read(text.as_bytes()).and_then(|mut all| all.next().ok_or(message!("record-none"))?.record);
                match record.and_then(|record| Ok((GameKind::named(games.kinds, &record.game)?, record))) {
                    Ok((kind, record)) => queue.commands.extend([Command::Open(kind.id, record), (kind.review)()]),
                    Err(cause) => notices.say(message!("open-refused", cause = cause)),
                }
            }
            ArchiveReply::Exported(bytes) => exchange.save_file("quartet.jsonl.gz", bytes),
            ArchiveReply::Imported { header, added } => {
                queue.commands.extend(take_header(&header, &games, &mut settings));
                archive.ask(ArchiveRequest::ListAfter(results.listed));
                notices.say(message!("records-imported", count = added));
            }
            ArchiveReply::NotAnExport => notices.say(message!("records-not-an-export")),
            ArchiveReply::Failed(cause) => {
                let warning = message!("records-failing", cause = cause);
                // Nothing is lost until a game has ended, and one warning is enough.
                if results.latest.is_some() && !notices.warnings.contains(&warning) {
                    notices.warnings.push(warning);
                } else if notices.remark.as_ref().is_some_and(|remark| remark.message.id == "records-working") {
                    notices.say(warning);
                }
            }
        }
    }
}
