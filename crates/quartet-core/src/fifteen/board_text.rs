//! A board as text: rows between slashes, 0 for the blank.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{BLANK, Board, InvalidBoard};
use crate::{Message, limits::FIFTEEN_SIDE, message::excerpt, text::plain};

impl FromStr for Board {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = plain(text);
        let too_many = usize::from(*FIFTEEN_SIDE.end()) + 1;
        let rows = text.split(['/', '\n']).filter(|row| !row.trim().is_empty()).take(too_many);
        let rows: Vec<Vec<&str>> = rows.map(|row| row.split_whitespace().take(too_many).collect()).collect();
        Ok(Self::from_rows(rows)?)
    }
}

impl Board {
    pub(super) fn from_rows(rows: Vec<Vec<&str>>) -> Result<Self, InvalidBoard> {
        let width = rows.first().map_or(0, Vec::len);
        if ![width, rows.len()].iter().all(|&side| u8::try_from(side).is_ok_and(|side| FIFTEEN_SIDE.contains(&side))) {
            return Err(InvalidBoard::Size);
        }
        if let Some(index) = rows.iter().position(|row| row.len() != width) {
            return Err(InvalidBoard::RowLength { row: index + 1, width });
        }

        let last = width * rows.len() - 1;
        let mut cells = Vec::new();
        for word in rows.into_iter().flatten() {
            let tile = if word == "_" { Some(BLANK) } else { word.parse().ok() };
            let tile = tile.filter(|&tile| usize::from(tile) <= last);
            let tile = tile.ok_or_else(|| InvalidBoard::NoSuchTile { tile: excerpt(word), last })?;
            if cells.contains(&tile) {
                return Err(InvalidBoard::RepeatedTile { tile });
            }
            cells.push(tile);
        }
        Self::new(width as u8, cells)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        f.write_str(&self.rows().map(row).collect::<Vec<_>>().join("/"))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
