//! Finished games on the desktop. A thread serves the requests in turn.

mod database;
mod export;
mod pending;

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
};

use bevy::prelude::*;

use self::{
    database::{Database, DatabaseError},
    pending::PendingFile,
};
use super::{Storage, alarm::wake, serving::Server};
use crate::platform::{ArchiveReply, ArchiveRequest};

#[derive(Resource, Deref)]
pub struct Archive {
    folder: PathBuf,
    #[deref]
    server: Server<ArchiveRequest, ArchiveReply>,
}

impl FromWorld for Archive {
    fn from_world(world: &mut World) -> Self {
        let folder = world.resource::<Storage>().folder().to_owned();
        Self {
            folder: folder.clone(),
            server: Server::start(|requests, replies| Worker { folder, replies }.run(requests)),
        }
    }
}

impl Archive {
    /// Where the games are kept, for a message.
    pub fn location(&self) -> String {
        self.folder.join(database::FILE).display().to_string()
    }
}

struct Worker {
    folder: PathBuf,
    replies: mpsc::Sender<ArchiveReply>,
}

impl Worker {
    fn run(self, requests: mpsc::Receiver<ArchiveRequest>) {
        // Any other trouble shows in the reply to the first request.
        self.with_database(Database::check).ok();
        for request in requests {
            self.reply(self.serve(request).unwrap_or_else(|error| ArchiveReply::Failed(error.to_string())));
        }
    }

    fn reply(&self, reply: ArchiveReply) {
        self.replies.send(reply).ok();
        wake();
    }

    fn serve(&self, request: ArchiveRequest) -> Result<ArchiveReply, DatabaseError> {
        let pending = || PendingFile::open(&self.folder);
        Ok(match request {
            ArchiveRequest::Add(row) => {
                // If this fails too, the app still has the row, and asks again.
                pending().and_then(|file| file.add(&row)).ok();
                match self.with_database(|database| database.add(std::slice::from_ref(&row))) {
                    Ok(_) => {
                        pending().and_then(|file| file.remove(&row.id)).ok();
                        ArchiveReply::Added(row.id)
                    }
                    Err(error) => ArchiveReply::NotAdded { id: row.id, cause: error.to_string() },
                }
            }
            ArchiveRequest::ListPending => ArchiveReply::Pending(pending().map(|file| file.rows()).unwrap_or_default()),
            ArchiveRequest::ListAfter(number) => {
                ArchiveReply::Listed(self.with_database(|database| database.summaries_after(number))?)
            }
            ArchiveRequest::Fetch(id) => ArchiveReply::Fetched(self.with_database(|database| database.record(&id))?),
            ArchiveRequest::Export { header } => {
                ArchiveReply::Exported(self.with_database(|database| export::write(database, &header))?)
            }
            ArchiveRequest::Import { bytes, is_packed } => match export::read(&bytes, is_packed) {
                Some((header, rows)) => {
                    ArchiveReply::Imported { header, added: self.with_database(|database| database.add(&rows))? }
                }
                None => ArchiveReply::NotAnExport,
            },
        })
    }

    /// If the file turns out to be damaged, it is set aside and the work is done on a new one.
    fn with_database<T>(&self, work: impl Fn(&mut Database) -> Result<T, DatabaseError>) -> Result<T, DatabaseError> {
        let attempt = |folder: &Path| work(&mut Database::open(folder)?);
        match attempt(&self.folder) {
            Err(DatabaseError::Damaged) => {
                let (kept, rescued) = Database::replace_damaged(&self.folder)?;
                self.reply(ArchiveReply::SetAside { kept: kept.display().to_string(), rescued });
                attempt(&self.folder)
            }
            outcome => outcome,
        }
    }
}
