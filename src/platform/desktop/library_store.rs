//! The library's games in SQLite. In the app, a thread serves the requests in turn.

use std::{fs, path::Path, time::Duration};

use bevy::prelude::*;
use rusqlite::Connection;

use super::{Storage, alarm::wake, serving::Server};
use crate::platform::{LibraryReply, LibraryRequest, LibraryRow};

const FILE: &str = "library.sqlite";

pub struct LibraryFile(Connection);

impl LibraryFile {
    pub fn open(folder: &Path) -> rusqlite::Result<Self> {
        // If this fails, so does the next line.
        fs::create_dir_all(folder).ok();
        let connection = Connection::open(folder.join(FILE))?;
        connection.busy_timeout(Duration::from_secs(30))?;
        connection.execute("CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, record TEXT NOT NULL)", ())?;
        Ok(Self(connection))
    }

    /// All or none.
    pub fn write(&mut self, rows: &[LibraryRow], replaces: bool) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        let conflict = if replaces { "REPLACE" } else { "IGNORE" };
        let mut insert = transaction.prepare(&format!("INSERT OR {conflict} INTO games VALUES (?, ?)"))?;
        rows.iter().try_for_each(|(id, record)| insert.execute((id, record)).map(drop))?;
        drop(insert);
        transaction.commit()
    }

    /// In the order of their ids.
    pub fn rows_after(&self, id: &str, count: u32) -> rusqlite::Result<Vec<LibraryRow>> {
        let mut query = self.0.prepare("SELECT id, record FROM games WHERE id > ? ORDER BY id LIMIT ?")?;
        query.query_map((id, count), |row| row.try_into())?.collect()
    }

    fn serve(&mut self, request: LibraryRequest) -> rusqlite::Result<LibraryReply> {
        match request {
            LibraryRequest::List { after, count } => return self.rows_after(&after, count).map(LibraryReply::Listed),
            LibraryRequest::Write { rows, replaces } => self.write(&rows, replaces)?,
            LibraryRequest::Remove(id) => _ = self.0.execute("DELETE FROM games WHERE id = ?", [id])?,
        }
        Ok(LibraryReply::Written)
    }
}

#[derive(Resource, Deref)]
pub struct LibraryStore(Server<LibraryRequest, LibraryReply>);

impl FromWorld for LibraryStore {
    fn from_world(world: &mut World) -> Self {
        let folder = world.resource::<Storage>().folder().to_owned();
        Self(Server::start(move |requests, replies| {
            for request in requests {
                let reply = LibraryFile::open(&folder).and_then(|mut file| file.serve(request));
                let failed = |error| LibraryReply::Failed(format!("{}: {error}", folder.join(FILE).display()));
                replies.send(reply.unwrap_or_else(failed)).ok();
                wake();
            }
        }))
    }
}
