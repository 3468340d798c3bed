//! Finished games that the database has yet to take, a line of JSON for each.
//!
//! The file is padded with spaces and written in place, so it has room even when the disk is full.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::Path,
};

use crate::platform::ArchiveRow;

/// Room for about a thousand games of Reversi, or five long ones of Blocks.
const RESERVED_BYTES: usize = 512 << 10;

/// Other windows wait while this is open.
pub struct PendingFile {
    file: File,
    text: Vec<u8>,
}

impl PendingFile {
    pub fn open(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let path = folder.join("results.pending");
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.lock()?;
        let mut text = Vec::new();
        file.read_to_end(&mut text)?;
        // If the disk is full already, whatever room the file has is still of use.
        file.write_all(&vec![b' '; RESERVED_BYTES.saturating_sub(text.len())]).ok();
        Ok(Self { file, text })
    }

    /// Each row, with the bytes that it takes. A line that a kill has cut short is passed over.
    fn lines(&self) -> impl Iterator<Item = (ArchiveRow, Range<usize>)> {
        let mut end = 0;
        self.text.split_inclusive(|&byte| byte == b'\n').filter_map(move |line| {
            end += line.len();
            Some((serde_json::from_slice(line).ok()?, end - line.len()..end))
        })
    }

    pub fn rows(&self) -> Vec<ArchiveRow> {
        self.lines().map(|(row, _)| row).collect()
    }

    pub fn add(self, row: &ArchiveRow) -> io::Result<()> {
        if self.lines().any(|(other, _)| other.id == row.id) {
            return Ok(());
        }
        let end = self.lines().last().map_or(0, |(_, bytes)| bytes.end);
        // The first line break parts it from a line that lost its own.
        self.write_at(end, format!("\n{}\n", serde_json::to_string(row)?).as_bytes())
    }

    pub fn remove(self, id: &str) -> io::Result<()> {
        let Some((_, bytes)) = self.lines().find(|(row, _)| row.id == id) else {
            return Ok(());
        };
        self.write_at(bytes.start, &vec![b' '; bytes.len()])
    }

    fn write_at(mut self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(offset as u64))?;
        self.file.write_all(bytes)?;
        self.file.sync_data()
    }
}
