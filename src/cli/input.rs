//! Standard input a line at a time, for programs that wait for each answer before they ask again.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use quartet_core::{
    Message, message, record,
    reversi::{Line, Position},
};

const LONGEST_LINE: usize = 64 << 10;

/// A line past the limit is skipped, and stands as a refusal.
pub struct Lines(Option<Box<dyn BufRead>>);

impl Lines {
    pub fn of_standard_input() -> Self {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin());
        Self(Some(Box::new(BufReader::new(text))))
    }
}

impl Iterator for Lines {
    type Item = Result<String, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let (source, mut line) = (self.0.as_mut()?, Vec::new());
        match source.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(length) if length > LONGEST_LINE && !line.ends_with(b"\n") => {
                _ = source.skip_until(b'\n');
                Some(Err(message!("cli-line-too-long", limit = LONGEST_LINE)))
            }
            Ok(_) => Some(Ok(String::from_utf8_lossy(&line).into_owned())),
            Err(error) => {
                self.0 = None;
                Some(Err(message!("file-unreadable", file = "-", cause = error.to_string())))
            }
        }
    }
}

/// A position of Reversi, or the end of a game's moves.
pub fn read_position(text: &str) -> Result<Position, Message> {
    text.parse().or_else(|not_a_position| {
        let mut entries = record::read(text.as_bytes()).map_err(|_| not_a_position)?;
        match (entries.next(), entries.next()) {
            (Some(entry), None) => Line::of(&entry.record?).map(|(_, end)| end),
            _ => Err(message!("cli-one-position")),
        }
    })
}
