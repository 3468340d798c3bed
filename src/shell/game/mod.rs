//! What the shell asks of a game, and what it then does for it: steps, history, clock and records.

mod history;
mod registry;
mod replay;
mod session;
mod step;
mod table;

use bevy::{ecs::component::Mutable, prelude::*};
use quartet_core::{
    Message, message,
    message::excerpt,
    record::{self, Notation, Object, Record},
};

pub use self::{
    registry::{GameId, GameKind, Games, Slot, line_of},
    replay::{Replaying, replay_json, replay_to_snapshot, replay_whole},
    step::{Cause, OnTable, Step, StepAppExt, StepSet},
    table::{Feedback, Progress, Table, Travel},
};
use super::{
    drawing::Drawing,
    flow::{Card, Command, Input},
    results::{Category, Outcome},
    settings::Settings,
    theme::Paint,
};

/// A game. As a plugin it adds everything that the window needs, [`Game::play_plugin`] included.
pub trait Game: Plugin + Default {
    /// Its name in records, in saves and on the command line.
    const ID: GameId;
    const ALIASES: &[&str] = &[];
    /// Whether ticks change it. If so its moves carry times, and it pauses when left.
    const REAL_TIME: bool = false;
    /// Whether it is told of every [`Input::PointerMoved`].
    const FOLLOWS_POINTER: bool = false;
    /// The page of its options on which keys are chosen, if they can be.
    const KEYS_PAGE: Option<Card> = None;
    /// Ways to write it for other programs.
    const EXPORTS: &[Export] = &[];

    type Setup: record::Setup;
    /// What goes into the record.
    type Move: Notation;
    /// What a step carries out: any move, and parts of one such as lifting a disc.
    type Action: From<Self::Move> + Copy + Send + Sync;
    type Snapshot: Clone + Send + Sync;

    fn about() -> About;

    /// The systems that apply the rules. They need no window.
    fn play_plugin(app: &mut App);

    /// The set-up that a new player gets.
    fn first_setup(seed: u64) -> Self::Setup;

    /// The set-up that a choice leads to, if there is one.
    fn next_setup(current: &Self::Setup, choice: Choice, seed: u64) -> Option<Self::Setup>;

    /// Whether a choice leads to a start that the player has had a look at, and that therefore sets no best.
    fn is_seen(_next: &Self::Setup, _choice: Choice) -> bool {
        false
    }

    /// Makes the set-up of a new game suit the player.
    fn personalise(_setup: &mut Self::Setup, _settings: &Settings) {}

    /// Spawns the board and its pieces, each with [`OnTable`]. A [`Cause::Settle`] step follows.
    fn spawn(world: &mut World, setup: &Self::Setup);

    fn capture(world: &mut World) -> Self::Snapshot;

    /// Writes a snapshot into the entities that are there. A [`Cause::Settle`] step follows.
    fn restore(world: &mut World, snapshot: &Self::Snapshot);

    /// A few words, for the menu too.
    fn summary(setup: &Self::Setup, snapshot: &Self::Snapshot, progress: Progress) -> Message;

    /// For the command line alone, so it may take longer than a frame.
    fn report(setup: &Self::Setup, snapshot: &Self::Snapshot, progress: Progress) -> Report;

    /// What is kept of a game that has ended, beside its record.
    fn outcome(setup: &Self::Setup, snapshot: &Self::Snapshot, progress: Progress, meta: &Object) -> Outcome;

    /// What an [`Outcome::category`] stands for. It may be any text, since results can be imported.
    fn category(key: &str) -> Category;

    /// What opens its review.
    fn review() -> Command;

    /// What the `meta` of its daily challenge starts with.
    fn challenge_meta() -> Object {
        Object::new()
    }

    /// What a new game's `meta` starts with. `before` is that of the game it follows, and why it does.
    fn fresh_meta(_before: Option<(&Object, Choice)>) -> Object {
        Object::new()
    }

    /// Adds to the `meta` of a record that is opened what should outlast the game that it replaces.
    fn inherit_meta(_opened: &mut Object, _replaced: &Object) {}

    /// Gives the board, once it is on the screen, what `meta` says of it.
    fn read_meta(_world: &mut World, _meta: &Object) {}

    /// How many turns one undo takes back. With none, there is nothing that the player may take back.
    fn undo_length(_world: &mut World) -> usize {
        1
    }

    /// Whether the next move is the player's. Redo goes on until it is.
    fn awaits_player(_world: &mut World) -> bool {
        true
    }

    /// Whether a real-time game would stand as it is until the next input. Frames are then few.
    fn can_rest(_world: &mut World) -> bool {
        false
    }

    /// What an input means if it is not for a step: a hint, say, or a move through a review.
    fn command_for(_input: &Input, _world: &mut World) -> Option<Command> {
        None
    }

    /// While it is on the screen, it gets the first look at a paste or a file. Returns whether it took it.
    fn take_arrival(_bytes: &[u8], _world: &mut World) -> bool {
        false
    }

    /// A line that tells a record from the others in its file.
    fn caption(record: &Record) -> Message {
        message!("shelf-game", game = Self::about().name, moves = excerpt(&record.moves))
    }
}

pub struct Export {
    pub name: fn() -> Message,
    pub extension: &'static str,
    /// Whether it writes the position on the screen rather than the game.
    pub is_of_board: bool,
    pub write: fn(&Record) -> Result<String, Message>,
}

/// How the menu and the help present a game.
pub struct About {
    pub name: Message,
    pub tagline: Message,
    pub help: Message,
    /// What its daily challenge asks, and what the par counts.
    pub challenge: Message,
    pub accent: Paint,
    /// Draws a picture of the game in an area.
    pub emblem: fn(Rect) -> Drawing,
}

/// A way to start another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// From the same start.
    Restart,
    /// The same kind of game, with fresh chance.
    Again,
    Classic,
    Larger,
    Smaller,
    /// An option that only the game knows.
    Named(&'static str),
}

/// Where a game stands.
pub struct Report {
    /// A JSON object: the game's own fields of `quartet replay --json`.
    pub fields: serde_json::Value,
    /// The board, for a terminal.
    pub picture: String,
}

/// The component that only the board has.
pub fn only<C: Component>(world: &mut World) -> &C {
    world.query::<&C>().single(world).expect("one board")
}

pub fn only_mut<C: Component<Mutability = Mutable>>(world: &mut World) -> Mut<'_, C> {
    world.query::<&mut C>().single_mut(world).expect("one board")
}

/// The board, if its game is on the screen.
pub fn entity_with<C: Component>(world: &mut World) -> Option<Entity> {
    world.query_filtered::<Entity, With<C>>().single(world).ok()
}
