//! The games on offer, and the way from one to another.

use std::ops::RangeInclusive;

use quartet_core::fifteen::{Board, Setup};

use crate::session::rules::Choice;

pub const USUAL_SIDE: u8 = 4;
pub const SHUFFLED: Choice = Choice::Named("shuffled");
pub const DESCENDING: Choice = Choice::Named("descending");
pub const WIDER: Choice = Choice::Named("wider");
pub const NARROWER: Choice = Choice::Named("narrower");
pub const TALLER: Choice = Choice::Named("taller");
pub const SHORTER: Choice = Choice::Named("shorter");

pub fn sides(classic: bool) -> RangeInclusive<u8> {
    if classic { Setup::CLASSIC_SIDES } else { Setup::SHUFFLED_SIDES }
}

pub fn next_setup(current: &Setup, choice: Choice, seed: u64) -> Option<Setup> {
    let (width, height) = (current.start.width(), current.start.height());
    let (wanted, classic) = match choice {
        Choice::Restart => return Some(current.clone()),
        Choice::Classic => return Some(Setup::classic(USUAL_SIDE)),
        Choice::Again => ([width, height], current.classic),
        Choice::Larger => ([width + 1, height + 1], current.classic),
        Choice::Smaller => ([width - 1, height - 1], current.classic),
        SHUFFLED => ([width, height], false),
        DESCENDING => ([width, width], true),
        WIDER => ([width + 1, height], false),
        NARROWER => ([width - 1, height], false),
        TALLER => ([width, height + 1], false),
        SHORTER => ([width, height - 1], false),
        Choice::Named(_) => return None,
    };
    // A record may have brought a size that is not on offer.
    let (least, most) = sides(classic).into_inner();
    let offered = wanted.map(|side| side.clamp(least, most));
    if offered != wanted && offered == [width, height] {
        return None;
    }
    Some(if classic { Setup::classic(offered[0]) } else { Setup::shuffled_oblong(offered[0], offered[1], seed) })
}

pub fn category_key(board: &Board, classic: bool) -> String {
    format!("{}x{}-{}", board.width(), board.height(), if classic { "descending" } else { "shuffled" })
}
