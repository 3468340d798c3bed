//! The computer as a player: which side it has, and how well it plays.

use bevy::prelude::*;
use quartet_core::{
    record::{Object, Record},
    reversi::{Level, Position, Setup, Side},
};
use serde::{Deserialize, Serialize};

use super::Reversi;
use crate::session::{
    components::{Controller, Seat, Seats},
    rules::{Choice, GameRules},
};

/// It is kept in the record's `meta`. A record without it is a game between two people.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opponent {
    /// None when two people play.
    pub side: Option<Side>,
    pub level: Level,
}

impl Opponent {
    pub const META_KEY: &str = "computer";
    /// Holds the next game's opponent, where that is not this game's.
    pub const NEXT_META_KEY: &str = "next_computer";
    /// Holds the moves of a line that the computer is to follow.
    pub const PRACTICE_META_KEY: &str = "practice";
    const NONE: Self = Self { side: None, level: Level::GENTLE };

    fn under(key: &str, meta: &Object) -> Option<Self> {
        Self::deserialize(meta.get(key)?).ok()
    }

    pub fn of(meta: &Object) -> Self {
        Self::under(Self::META_KEY, meta).unwrap_or(Self::NONE)
    }

    pub fn after(meta: &Object) -> Self {
        Self::under(Self::NEXT_META_KEY, meta).unwrap_or(Self::of(meta))
    }

    /// Who plays the game that follows another, or a new player's first.
    pub fn following(before: Option<(&Object, Choice)>) -> Self {
        match before {
            None => Self { side: Some(Side::White), ..Self::NONE },
            Some((meta, Choice::Classic)) => Self { side: None, ..Self::after(meta) },
            Some((meta, Choice::Larger)) => Self::of(meta).stepped(1),
            Some((meta, Choice::Smaller)) => Self::of(meta).stepped(-1),
            Some((meta, Choice::Restart)) => Self::of(meta),
            Some((meta, _)) => Self::after(meta),
        }
    }

    /// Looking at other people's games must not cost the player their usual opponent.
    pub fn carry_over(opened: &mut Object, replaced: &Object) {
        let usual = Self::after(replaced);
        if (!opened.contains_key(Self::META_KEY) || opened.contains_key(Self::PRACTICE_META_KEY)) && usual != Self::NONE
        {
            opened.insert(Self::NEXT_META_KEY.into(), serde_json::json!(usual));
        }
    }

    pub fn stepped(self, levels: i8) -> Self {
        Self { level: Level::new(self.level.number().saturating_add_signed(levels)).unwrap_or(self.level), ..self }
    }

    pub fn meta(self) -> Object {
        Object::from_iter([(Self::META_KEY.into(), serde_json::json!(self))])
    }

    pub fn seats(self) -> Seats {
        let seat = |side| if self.side == Some(side) { Seat::Bot } else { Seat::Player(Controller::Any) };
        Seats(vec![seat(Side::Black), seat(Side::White)])
    }

    /// A new game against it.
    pub fn record(self, start: Position) -> Record {
        Record { meta: self.meta(), ..Record::unplayed(Reversi::ID, &Setup { start }) }
    }
}
