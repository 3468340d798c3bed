//! How hard a search looks, and the passes by which it gets there.

use std::time::Duration;

/// Below this depth, a search that knows where it will stop leaves out every other pass.
pub const EVERY_DEPTH_FROM: u8 = 7;

/// One pass of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    /// Discs to place. Passing takes none, so as many as there are empty squares reach the end.
    pub depth: u8,
    /// How unlikely a line must be before it is left out. At [`Self::CERTAIN`] none is.
    pub caution: u8,
}

impl Effort {
    pub const CERTAIN: u8 = 3;

    #[inline(always)]
    pub(super) fn covers(self, other: Self) -> bool {
        self.depth >= other.depth && self.caution >= other.caution
    }

    #[inline(always)]
    pub(super) fn after_move(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }
}

/// Where a search stops, if it is not cancelled first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Moves to look ahead in the middle game.
    pub depth: u8,
    /// With this many empty squares or fewer, the search goes on until it is exact.
    pub exact_from: u8,
    pub time: Option<Duration>,
}

impl Limits {
    pub const NONE: Self = Self::fixed(64, 64);

    pub const fn fixed(depth: u8, exact_from: u8) -> Self {
        Self { depth, exact_from, time: None }
    }

    pub const fn within(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Each pass leaves the table knowing which moves the next should try first.
    pub(super) fn passes(self, empties: u8) -> Vec<Effort> {
        let selective = |depth| Effort { depth, caution: 0 };
        if empties > self.exact_from && empties > self.depth {
            let worthwhile = |&depth: &u8| depth == 1 || depth >= EVERY_DEPTH_FROM || depth % 2 == self.depth % 2;
            return (1..=self.depth.max(1)).filter(worthwhile).map(selective).collect();
        }
        let middle_game = (1..=empties.saturating_sub(10).max(1)).filter(|&depth| depth < empties);
        let cautions = match empties {
            0..=16 => &[][..],
            17..=21 => &[0],
            22..=25 => &[0, 1],
            _ => &[0, 1, 2],
        };
        let to_the_end = cautions.iter().chain(&[Effort::CERTAIN]).map(|&caution| Effort { depth: empties, caution });
        middle_game.map(selective).chain(to_the_end).collect()
    }
}
