//! How fast a piece falls, and when it is next due to.

/// Later levels are no faster.
pub const FASTEST_LEVEL: u32 = 20;

/// Microseconds a row at each level L: (0.8 − 0.007 (L − 1))^(L − 1) seconds.
const ROW_US: [u32; FASTEST_LEVEL as usize] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

/// Something that comes a row at a time: the fall, or the soft drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    due_us: u64,
}

impl Fall {
    pub fn row_us(level: u32) -> u32 {
        ROW_US[level.clamp(1, FASTEST_LEVEL) as usize - 1]
    }

    /// Whether a piece reaches the stack before a player can steer it there.
    pub fn outruns_keys(level: u32) -> bool {
        Self::row_us(level) < 50_000
    }

    pub fn starting(now_ms: u32, row_us: u32) -> Self {
        Self { due_us: u64::from(now_ms) * 1000 + u64::from(row_us) }
    }

    /// The rows that have come due. Counting from when each was due keeps the rate exact between ticks.
    pub fn take_rows(&mut self, now_ms: u32, row_us: u32) -> u32 {
        let Some(late_us) = (u64::from(now_ms) * 1000).checked_sub(self.due_us) else {
            return 0;
        };
        let rows = 1 + late_us / u64::from(row_us);
        self.due_us += rows * u64::from(row_us);
        rows as u32
    }
}
