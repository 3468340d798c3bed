//! Finished games in SQLite, which keeps them whole through two windows at once and a kill in mid-write.

use std::{
    error::Error,
    fs,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    sync::{Mutex, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use rusqlite::Connection;
use serde_json::{Value, json};

use super::{Storage, alarm::wake};
use crate::shell::platform::{ArchiveReply, ArchiveRequest, EXPORT_START, MOST_UNPACKED_BYTES};

const TABLE: &str = "CREATE TABLE IF NOT EXISTS results
    (number INTEGER PRIMARY KEY, id TEXT UNIQUE NOT NULL, summary TEXT NOT NULL, record TEXT NOT NULL)";
const INSERT: &str = "INSERT OR IGNORE INTO results (id, summary, record) VALUES (?, ?, ?)";

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Resource)]
pub struct Archive {
    worker: Option<(mpsc::Sender<ArchiveRequest>, JoinHandle<()>)>,
    replies: Mutex<mpsc::Receiver<ArchiveReply>>,
}

impl FromWorld for Archive {
    fn from_world(world: &mut World) -> Self {
        let folder = world.resource::<Storage>().folder().to_owned();
        let ((ask, requests), (reply, replies)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            for request in requests {
                let outcome = open(&folder).and_then(|mut database| serve(&mut database, request));
                reply.send(outcome.unwrap_or_else(|error| ArchiveReply::Failed(error.to_string()))).ok();
                wake();
            }
        });
        Self { worker: Some((ask, thread)), replies: Mutex::new(replies) }
    }
}

impl Archive {
    pub fn ask(&self, request: ArchiveRequest) {
        self.worker.as_ref().map(|(ask, _)| ask.send(request));
    }

    pub fn take_reply(&self) -> Option<ArchiveReply> {
        self.replies.lock().unwrap().try_recv().ok()
    }
}

impl Drop for Archive {
    /// Waits for the last writes.
    fn drop(&mut self) {
        if let Some((ask, thread)) = self.worker.take() {
            drop(ask);
            thread.join().ok();
        }
    }
}

fn open(folder: &Path) -> Outcome<Connection> {
    fs::create_dir_all(folder)?;
    let database = Connection::open(folder.join("results.sqlite"))?;
    database.busy_timeout(Duration::from_secs(30))?;
    database.execute(TABLE, ())?;
    Ok(database)
}

fn serve(database: &mut Connection, request: ArchiveRequest) -> Outcome<ArchiveReply> {
    Ok(match request {
        ArchiveRequest::Add { id, summary, record } => {
            database.execute(INSERT, (id, summary, record))?;
            ArchiveReply::Added
        }
        ArchiveRequest::ListAfter(number) => {
            let mut query = database.prepare("SELECT number, summary FROM results WHERE number > ? ORDER BY number")?;
            ArchiveReply::Listed(query.query_map([number], |row| row.try_into())?.collect::<Result<_, _>>()?)
        }
        ArchiveRequest::Fetch(id) => {
            ArchiveReply::Fetched(
                database.query_row("SELECT record FROM results WHERE id = ?", [id], |row| row.get(0))?,
            )
        }
        ArchiveRequest::Export { header } => ArchiveReply::Exported(export(database, &header)?),
        ArchiveRequest::Import { bytes, is_packed } => match read_export(&bytes, is_packed) {
            Some((header, rows)) => {
                let transaction = database.transaction()?;
                let added = rows.into_iter().map(|row| transaction.execute(INSERT, row)).sum::<Result<_, _>>()?;
                transaction.commit()?;
                ArchiveReply::Imported { header, added }
            }
            None => ArchiveReply::NotAnExport,
        },
    })
}

fn export(database: &Connection, header: &str) -> Outcome<Vec<u8>> {
    let mut file = GzEncoder::new(Vec::new(), Compression::default());
    writeln!(file, "{header}")?;
    let mut query = database.prepare("SELECT id, summary, record FROM results ORDER BY number")?;
    for row in query.query_map((), |row| <(String, String, String)>::try_from(row))? {
        let (id, summary, record) = row?;
        file.write_all(format!("{}\n", json!({"id": id, "summary": summary, "record": record})).as_bytes())?;
    }
    Ok(file.finish()?)
}

/// The header, and each game's id, summary and record.
fn read_export(bytes: &[u8], is_packed: bool) -> Option<(String, Vec<[String; 3]>)> {
    let text: Box<dyn Read> = if is_packed { Box::new(GzDecoder::new(bytes)) } else { Box::new(bytes) };
    let lines = BufReader::new(text.take(MOST_UNPACKED_BYTES)).lines();
    let mut lines = lines.filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    let header = lines.next()?.ok().filter(|header| header.trim_start().starts_with(EXPORT_START))?;
    let row = |line: Option<String>| {
        let row: Value = serde_json::from_str(&line?).ok()?;
        let field = |name| row[name].as_str().map(String::from);
        Some([field("id")?, field("summary")?, field("record")?])
    };
    Some((header, lines.map(|line| row(line.ok())).collect::<Option<_>>()?))
}
