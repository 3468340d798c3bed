//! The Daily Quartet: four short challenges that follow from the date alone.

mod challenges;

use std::fmt;

pub use challenges::{Challenge, Challenges};
use chrono::DateTime;
use serde::{Deserialize, Serialize};

const DAY_SECONDS: u64 = 86_400;

/// Days since 1970, in UTC, so that everyone has the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn at(seconds_since_1970: u64) -> Self {
        Self(u32::try_from(seconds_since_1970 / DAY_SECONDS).unwrap_or(u32::MAX))
    }

    /// The days in a row that are done, up to this one. While it is not done yet, the streak still stands.
    pub fn streak(self, is_done: impl Fn(Self) -> bool) -> usize {
        (0..self.0).rev().map(Self).take_while(|&day| is_done(day)).count() + usize::from(is_done(self))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let midnight = DateTime::from_timestamp((u64::from(self.0) * DAY_SECONDS) as i64, 0).unwrap_or_default();
        midnight.date_naive().fmt(f)
    }
}
