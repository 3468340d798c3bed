//! The SQLite file, which keeps finished games whole through two windows at once and a kill in mid-write.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::platform::{ArchiveRow, plain_cause};

pub const FILE: &str = "results.sqlite";

const TABLE: &str = "CREATE TABLE IF NOT EXISTS results
    (number INTEGER PRIMARY KEY, id TEXT UNIQUE NOT NULL, summary TEXT NOT NULL, record TEXT NOT NULL)";

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("the file is damaged")]
    Damaged,
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error("{}", plain_cause(.0))]
    Io(#[from] io::Error),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged,
            _ => Self::Sqlite(error),
        }
    }
}

pub struct Database(Connection);

impl Database {
    pub fn open(folder: &Path) -> Result<Self, DatabaseError> {
        fs::create_dir_all(folder)?;
        Self::open_file(&folder.join(FILE))
    }

    fn open_file(path: &Path) -> Result<Self, DatabaseError> {
        let connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_secs(30))?;
        connection.execute(TABLE, ())?;
        Ok(Self(connection))
    }

    /// Finds damage that listing the summaries would not meet.
    pub fn check(&mut self) -> Result<(), DatabaseError> {
        let verdict: String = self.0.query_row("PRAGMA quick_check(1)", (), |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(DatabaseError::Damaged) }
    }

    /// Adds all or none. Returns how many were new.
    pub fn add(&mut self, rows: &[ArchiveRow]) -> Result<usize, DatabaseError> {
        const INSERT: &str = "INSERT OR IGNORE INTO results (id, summary, record) VALUES (?, ?, ?)";
        let transaction = self.0.transaction()?;
        let insert = |row: &ArchiveRow| transaction.execute(INSERT, (&row.id, &row.summary, &row.record));
        let added = rows.iter().map(insert).sum::<Result<_, _>>()?;
        transaction.commit()?;
        Ok(added)
    }

    pub fn summaries_after(&self, number: u32) -> Result<Vec<(u32, String)>, DatabaseError> {
        let mut query = self.0.prepare("SELECT number, summary FROM results WHERE number > ? ORDER BY number")?;
        Ok(query.query_map([number], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    pub fn record(&self, id: &str) -> Result<String, DatabaseError> {
        Ok(self.0.query_row("SELECT record FROM results WHERE id = ?", [id], |row| row.get(0))?)
    }

    /// The oldest first.
    pub fn for_each(&self, mut visit: impl FnMut(ArchiveRow) -> io::Result<()>) -> Result<(), DatabaseError> {
        let mut query = self.0.prepare("SELECT id, summary, record FROM results ORDER BY number")?;
        for row in query.query_map((), read_row)? {
            visit(row?)?;
        }
        Ok(())
    }

    /// Renames the file, and puts in its place one with the games that can still be read.
    /// Returns the old file's new path, and the number of those games.
    pub fn replace_damaged(folder: &Path) -> Result<(PathBuf, usize), DatabaseError> {
        let path = folder.join(FILE);
        let mut names = (1..).map(|number| folder.join(format!("results.unreadable-{number}.sqlite")));
        let kept = names.find(|name| !name.exists()).expect("a free name");
        // The new file is made first: on a full disk nothing changes, and the rescue is tried again later.
        let new = folder.join("results.rescued.sqlite");
        fs::File::create(&new)?;
        let rescued = Self::open_file(&new)?.add(&readable_rows(&path).unwrap_or_default())?;
        fs::rename(&path, &kept)?;
        fs::rename(&new, &path)?;
        Ok((kept, rescued))
    }
}

fn read_row(row: &rusqlite::Row) -> rusqlite::Result<ArchiveRow> {
    Ok(ArchiveRow { id: row.get(0)?, summary: row.get(1)?, record: row.get(2)? })
}

/// Each row is looked up by itself, because a scan would stop at the first bad page.
fn readable_rows(path: &Path) -> Result<Vec<ArchiveRow>, DatabaseError> {
    /// No row takes less room, so the file's size bounds their numbers.
    const SMALLEST_ROW: u64 = 128;
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // This makes SQLite read a file that is shorter than its header says.
    connection.pragma_update(None, "writable_schema", true)?;
    let mut query = connection.prepare("SELECT id, summary, record FROM results WHERE number = ?")?;
    let numbers = 1..=path.metadata()?.len() / SMALLEST_ROW;
    Ok(numbers.filter_map(|number| query.query_row([number], read_row).ok()).collect())
}
