//! A line of play: where some placements lead, and what they are worth.

use super::{Plan, each_place, evaluation::evaluate, style::Style};
use crate::blocks::{Clear, Kind, MOST_ROWS, Outlook, Piece, Rules, Spin, Streak, Terrain};

/// The cost of ending the game: more than any stack's.
const LOSS: i32 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Line {
    pub first: Plan,
    pub value: i32,
    /// The part of the value that the placements earned. The rest is the stack's.
    earned: i32,
    terrain: Terrain,
    /// The piece that can be placed instead of the next in the [`queue`].
    spare: Kind,
    streak: Streak,
    garbage_rows: u32,
    is_lost: bool,
}

/// The pieces that come after the first placement. An empty hold offers the same choices as one that holds the first
/// preview, so that preview counts as the spare.
pub fn queue(outlook: &Outlook) -> &[Kind] {
    &outlook.previews[usize::from(outlook.hold.is_none())..]
}

impl Line {
    /// Every first placement, those without a hold first.
    pub fn openings(outlook: &Outlook, style: &Style) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut open = |holds, from| {
            each_place(&outlook.terrain, from, |piece, spin| {
                lines.push(Self::opening(outlook, Plan { holds, piece, spin }, style));
            });
        };
        open(false, outlook.piece);
        if outlook.may_hold && outlook.terrain.fits(outlook.piece) {
            open(true, Rules::MODERN.start(&outlook.terrain, outlook.hold.unwrap_or(outlook.previews[0]), None));
        }
        lines
    }

    pub fn opening(outlook: &Outlook, first: Plan, style: &Style) -> Self {
        let Outlook { terrain, streak, previews, hold, .. } = *outlook;
        let spare = if first.holds { outlook.piece.kind } else { hold.unwrap_or(previews[0]) };
        let garbage_rows = outlook.garbage_rows.min(MOST_ROWS as u32);
        let start = Self { first, value: 0, earned: 0, terrain, spare, streak, garbage_rows, is_lost: false };
        start.then(first.piece, first.spin, Some(previews[usize::from(first.holds && hold.is_none())]), style)
    }

    /// Visits each line that is one placement longer. `coming` is what is left of the queue.
    pub fn extend(&self, coming: &[Kind], style: &Style, mut visit: impl FnMut(Self)) {
        if self.is_lost {
            return;
        }
        let choices = [(coming[0], self.spare), (self.spare, coming[0])];
        for &(placed, spare) in &choices[..if coming[0] == self.spare { 1 } else { 2 }] {
            each_place(&self.terrain, Rules::MODERN.start(&self.terrain, placed, None), |piece, spin| {
                visit(Self { spare, ..*self }.then(piece, spin, coming.get(1).copied(), style));
            });
        }
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.value - self.earned == other.value - other.earned
            && (self.spare, self.streak.was_hard) == (other.spare, other.streak.was_hard)
            && self.terrain == other.terrain
    }

    fn then(mut self, piece: Piece, spin: Spin, next: Option<Kind>, style: &Style) -> Self {
        let is_roofed = piece.cells().into_iter().any(|(x, y)| self.terrain.columns()[x as usize] >> y != 0);
        self.terrain.lock(piece);
        let (mut lines, mut dug) = (0, 0);
        if self.terrain.full_rows() != 0 {
            let rows = self.terrain.clear();
            (lines, dug) = (rows.count_ones(), (rows & ((1 << self.garbage_rows) - 1)).count_ones());
        }
        let top = self.terrain.top();
        let clear = self.streak.extend(lines, spin, top == 0);
        let is_blocked = |kind| !self.terrain.fits(Rules::MODERN.start(&self.terrain, kind, None));
        self.is_lost = Rules::MODERN.is_above_rim(piece) || top > Rules::MODERN.rim && next.is_some_and(is_blocked);
        self.garbage_rows -= dug;
        self.earned += reward(clear, piece.kind, style) + style.garbage_row * dug as i32
            - style.garbage_left * i32::from(self.garbage_rows > 0)
            - style.soft_drop * i32::from(is_roofed || spin != Spin::None)
            - LOSS * i32::from(self.is_lost);
        self.value = self.earned
            + style.back_to_back * i32::from(self.streak.was_hard)
            + evaluate(&self.terrain, self.garbage_rows, style);
        self
    }
}

fn reward(clear: Clear, kind: Kind, style: &Style) -> i32 {
    let by_lines = |table: &[i32]| table[(clear.lines as usize).min(table.len()) - 1];
    let wasted = style.wasted_t * i32::from(kind == Kind::T);
    let base = match (clear.lines, clear.spin) {
        (0, _) => -wasted,
        (_, Spin::Full) => by_lines(&style.spin_clear),
        _ => by_lines(&style.clear) - wasted,
    };
    base + style.back_to_back * i32::from(clear.is_back_to_back) + style.empty_well * i32::from(clear.empties_well)
}
