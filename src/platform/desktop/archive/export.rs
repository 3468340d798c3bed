//! An export: a header and then a line for each finished game, gzipped.

use std::io::{BufRead, BufReader, Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};

use super::database::{Database, DatabaseError};
use crate::platform::{ArchiveRow, EXPORT_START, MOST_UNPACKED_BYTES};

pub fn write(database: &Database, header: &str) -> Result<Vec<u8>, DatabaseError> {
    let mut file = GzEncoder::new(Vec::new(), Compression::default());
    writeln!(file, "{header}")?;
    database.for_each(|row| file.write_all((serde_json::to_string(&row)? + "\n").as_bytes()))?;
    Ok(file.finish()?)
}

/// The header and the games, unless any line is damaged.
pub fn read(bytes: &[u8], is_packed: bool) -> Option<(String, Vec<ArchiveRow>)> {
    let text: Box<dyn Read> = if is_packed { Box::new(GzDecoder::new(bytes)) } else { Box::new(bytes) };
    let lines = BufReader::new(text.take(MOST_UNPACKED_BYTES)).lines();
    let mut lines = lines.filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    let header = lines.next()?.ok().filter(|header| header.trim_start().starts_with(EXPORT_START))?;
    Some((header, lines.map(|line| serde_json::from_str(&line.ok()?).ok()).collect::<Option<_>>()?))
}
