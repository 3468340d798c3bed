//! The list of games, and the game in progress of each.

use std::any::Any;

use bevy::prelude::*;
use quartet_core::{
    Message,
    daily::Day,
    message,
    message::excerpt,
    record::{Object, Record, Setup},
};

use super::{About, Export, Game, Progress, Replaying, Table, replay::Replay, session::Session};
use crate::shell::{
    flow::{Card, Command, Input},
    results::Category,
    settings::Settings,
};

pub type GameId = &'static str;

/// A [`Game`] with its types erased, so that games can stand in one list.
pub struct GameKind {
    pub id: GameId,
    pub aliases: &'static [&'static str],
    pub real_time: bool,
    pub can_rest: fn(&mut World) -> bool,
    pub keys_page: Option<Card>,
    pub about: fn() -> About,
    pub exports: &'static [Export],
    pub inherit_meta: fn(&mut Object, &Object),
    pub caption: fn(&Record) -> Message,
    pub command_for: fn(&Input, &mut World) -> Option<Command>,
    pub follows_pointer: bool,
    pub take_arrival: fn(&[u8], &mut World) -> bool,
    pub install: fn(&mut App),
    /// Starts a new player's game from a seed.
    pub first_table: fn(u64, &Settings) -> Box<dyn Table>,
    /// Starts a daily challenge from its set-up.
    pub challenge: fn(Day, Object, &Settings) -> Result<Box<dyn Table>, Message>,
    pub category: fn(&str) -> Category,
    pub review: fn() -> Command,
    pub replay: fn(Record) -> Result<Box<dyn Replaying>, Message>,
}

impl GameKind {
    pub const fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            aliases: G::ALIASES,
            real_time: G::REAL_TIME,
            can_rest: G::can_rest,
            keys_page: G::KEYS_PAGE,
            about: G::about,
            exports: G::EXPORTS,
            inherit_meta: G::inherit_meta,
            caption: G::caption,
            command_for: G::command_for,
            follows_pointer: G::FOLLOWS_POINTER,
            take_arrival: G::take_arrival,
            install: |app| {
                app.add_plugins(G::default());
            },
            first_table: Session::<G>::first,
            challenge: |day, setup, settings| Ok(Session::<G>::challenge(day, G::Setup::from_object(setup)?, settings)),
            category: G::category,
            review: G::review,
            replay: |record| Ok(Box::new(Replay::<G>::begin(record)?)),
        }
    }

    /// The game with this id or alias, in any case.
    pub fn named(kinds: &'static [Self], name: &str) -> Result<&'static Self, Message> {
        let matches = |known: &&str| known.eq_ignore_ascii_case(name);
        kinds.iter().find(|kind| matches(&kind.id) || kind.aliases.iter().any(matches)).ok_or_else(|| {
            let known: Vec<_> = kinds.iter().map(|kind| kind.id).collect();
            message!("game-unknown", game = excerpt(name), known = known.join(", "))
        })
    }
}

#[derive(Resource)]
pub struct Games {
    pub kinds: &'static [GameKind],
    pub slots: Vec<Slot>,
}

pub struct Slot {
    pub kind: &'static GameKind,
    pub table: Option<Box<dyn Table>>,
    /// The game that `table` replaced, in case that was a slip.
    pub previous: Option<Box<dyn Table>>,
    /// Whether the player has had a hand in `table`. One that was only looked at never displaces `previous`.
    pub is_own: bool,
    /// A copy of `table` that is on the screen in its place.
    pub study: Option<Box<dyn Table>>,
}

impl Slot {
    /// Makes `table` the game in progress. Returns whether an unfinished game had to make way.
    pub fn put(&mut self, table: Box<dyn Table>) -> bool {
        let was_own = std::mem::take(&mut self.is_own);
        let Some(replaced) = self.table.replace(table) else {
            return false;
        };
        let Progress { moves, can_redo, over, .. } = replaced.progress();
        let was_played = (moves > 0 || can_redo) && (was_own || self.previous.is_none());
        if was_played {
            self.previous = Some(replaced);
        }
        was_played && !over
    }
}

impl Games {
    pub fn new(kinds: &'static [GameKind]) -> Self {
        Self {
            kinds,
            slots: kinds
                .iter()
                .map(|kind| Slot { kind, table: None, previous: None, is_own: false, study: None })
                .collect(),
        }
    }

    pub fn slot(&self, id: GameId) -> &Slot {
        self.slots.iter().find(|slot| slot.kind.id == id).expect("a listed game")
    }

    /// The set-up and the moves so far of a game that is on the screen, or of its study.
    pub fn shown<G: Game>(&self) -> (&G::Setup, &[G::Move]) {
        let slot = self.slot(G::ID);
        line_of::<G>(slot.study.as_deref().or(slot.table.as_deref()).expect("a game on the screen"))
    }

    pub fn slot_mut(&mut self, id: GameId) -> &mut Slot {
        self.slots.iter_mut().find(|slot| slot.kind.id == id).expect("a listed game")
    }
}

/// The set-up and the moves of a table that is known to be of this game.
pub fn line_of<G: Game>(table: &dyn Table) -> (&G::Setup, &[G::Move]) {
    (table as &dyn Any).downcast_ref::<Session<G>>().expect("a table of this game").line()
}
