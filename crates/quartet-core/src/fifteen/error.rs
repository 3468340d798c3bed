//! Why a slide is illegal, and why tiles make no board.

use super::{Arrangement, Direction};
use crate::{Message, limits::FIFTEEN_SIDE, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalSlide {
    #[error("there is no tile {tile}: the last is {last}")]
    NoSuchTile { tile: u16, last: u8 },
    #[error("tile {tile} does not touch the blank")]
    NotTouching { tile: u16 },
    #[error("only {count} tiles can slide {direction:?}")]
    TooFewTiles { count: usize, direction: Direction },
}

impl From<IllegalSlide> for Message {
    fn from(error: IllegalSlide) -> Self {
        match error {
            IllegalSlide::NoSuchTile { tile, last } => message!("fifteen-no-such-tile", tile = tile, last = last),
            IllegalSlide::NotTouching { tile } => message!("fifteen-not-touching", tile = tile),
            IllegalSlide::TooFewTiles { count, direction } => {
                message!("fifteen-too-few", count = count, direction = direction.letter().to_string())
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidBoard {
    #[error("a side is too short or too long")]
    Size,
    #[error("row {row} does not have {width} cells")]
    RowLength { row: usize, width: usize },
    #[error("there is no tile {tile}: the last is {last}")]
    NoSuchTile { tile: String, last: usize },
    #[error("tile {tile} appears twice")]
    RepeatedTile { tile: u8 },
    #[error("the board cannot be solved")]
    Unsolvable(Arrangement),
}

impl From<InvalidBoard> for Message {
    fn from(error: InvalidBoard) -> Self {
        match error {
            InvalidBoard::Size => {
                message!("fifteen-board-size", least = *FIFTEEN_SIDE.start(), most = *FIFTEEN_SIDE.end())
            }
            InvalidBoard::RowLength { row, width } => message!("fifteen-row-length", row = row, width = width),
            InvalidBoard::NoSuchTile { tile, last } => message!("fifteen-no-such-tile", tile = tile, last = last),
            InvalidBoard::RepeatedTile { tile } => message!("fifteen-tile-twice", tile = tile),
            InvalidBoard::Unsolvable(_) => message!("fifteen-unsolvable"),
        }
    }
}
