//! How a finished game is filed and ranked.

use std::time::Duration;

use bevy::prelude::*;
use quartet_core::Message;
use serde::{Deserialize, Serialize};

use super::components::Progress;
use crate::common::locale::stopwatch_text;

/// What a game makes of its own ending.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    /// Its mode or size. Only results of one category are compared.
    pub category: String,
    /// In its category's [`Measure`]. A race that was not finished has none.
    pub figure: Option<u64>,
    /// What a daily challenge's par counts, if it was won.
    pub tally: Option<u32>,
    /// In a race, when each part of it was done.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub splits_ms: Vec<u32>,
}

impl Outcome {
    /// A puzzle's figure is its time, and its tally its moves.
    pub fn of_solve(category: String, progress: Progress) -> Self {
        let figure = Some(progress.clock.as_millis() as u64).filter(|&ms| ms > 0);
        Self { category, figure, tally: Some(progress.moves as u32), ..default() }
    }
}

pub struct Category {
    pub name: Message,
    pub measure: Measure,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// Milliseconds, the fewer the better.
    Time,
    Points,
}

impl Measure {
    pub fn text(self, figure: Option<u64>) -> String {
        match (self, figure) {
            (_, None) => "–".into(),
            (Self::Time, Some(ms)) => stopwatch_text(Duration::from_millis(ms)),
            (Self::Points, Some(points)) => points.to_string(),
        }
    }
}
