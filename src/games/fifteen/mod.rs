//! The Fifteen puzzle.

pub mod coach;
pub mod components;
pub mod editor;
pub mod input;
mod panel;
pub mod picture;
mod play;
mod report;
pub mod scene;
mod sound;
pub mod times;
pub mod variants;
mod view;

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::{
    Message,
    fifteen::{self, Move, Setup},
    message,
    record::Object,
};

pub use self::report::picture_of;
use self::{
    components::{Board, Runs, Start, Tile},
    times::Timing,
    variants::{SHUFFLED, USUAL_SIDE},
};
use crate::shell::{
    flow::{Command, Input, Stage},
    game::{About, Choice, Game, GameId, Progress, Report, only, only_mut},
    puzzle,
    results::{Category, Measure, Outcome},
};

#[derive(Default)]
pub struct Fifteen;

impl Plugin for Fifteen {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            play::plugin,
            input::plugin,
            view::plugin,
            sound::plugin,
            panel::plugin,
            puzzle::plugin::<Self>,
        ))
        .add_plugins((coach::plugin, times::plugin, picture::plugin));
    }
}

impl Game for Fifteen {
    const ID: GameId = "fifteen";
    const FOLLOWS_POINTER: bool = true;

    type Setup = Setup;
    type Move = Move;
    type Action = Move;
    type Snapshot = (fifteen::Board, Runs);

    fn about() -> About {
        About {
            name: message!("fifteen-name"),
            tagline: message!("fifteen-tagline"),
            help: message!("fifteen-help"),
            challenge: message!("fifteen-challenge"),
            accent: scene::ACCENT,
            emblem: scene::emblem,
        }
    }

    fn play_plugin(app: &mut App) {
        play::plugin(app);
    }

    fn first_setup(seed: u64) -> Setup {
        Setup::shuffled(USUAL_SIDE, seed)
    }

    fn next_setup(current: &Setup, choice: Choice, seed: u64) -> Option<Setup> {
        variants::next_setup(current, choice, seed)
    }

    fn spawn(world: &mut World, setup: &Setup) {
        world.spawn((Board(setup.start.clone()), Start { classic: setup.classic }));
        world.spawn_batch((1..=setup.start.last_tile()).map(Tile));
    }

    fn capture(world: &mut World) -> Self::Snapshot {
        (only::<Board>(world).0.clone(), *only(world))
    }

    fn restore(world: &mut World, (board, runs): &Self::Snapshot) {
        only_mut::<Board>(world).0.clone_from(board);
        *only_mut(world) = *runs;
    }

    fn summary(_setup: &Setup, (board, _): &Self::Snapshot, progress: Progress) -> Message {
        message!("fifteen-summary", moves = progress.moves, width = board.width(), height = board.height())
    }

    fn report(_setup: &Setup, (board, _): &Self::Snapshot, progress: Progress) -> Report {
        report::report(board, progress)
    }

    fn is_seen(next: &Setup, choice: Choice) -> bool {
        choice == Choice::Restart && !next.classic
    }

    fn read_meta(world: &mut World, meta: &Object) {
        *only_mut(world) = Timing::of(meta);
    }

    fn outcome(setup: &Setup, _snapshot: &Self::Snapshot, progress: Progress, _meta: &Object) -> Outcome {
        Outcome::of_solve(times::category_key(&setup.start, setup.classic), progress)
    }

    fn category(key: &str) -> Category {
        let (size, start) = key.split_once('-').unwrap_or((key, ""));
        Category {
            name: message!("fifteen-subtitle", size = size.replace('x', "×"), start = start),
            measure: Measure::Time,
        }
    }

    fn review() -> Command {
        puzzle::Ask::Review.of::<Self>()
    }

    fn command_for(input: &Input, world: &mut World) -> Option<Command> {
        let is_space = matches!(input, Input::KeyDown(stroke) if stroke.key == Key::Space);
        let reshuffles = is_space && world.resource::<Stage>().shows_board() && !only::<Start>(world).classic;
        puzzle::command_for::<Self>(input, world).or(reshuffles.then_some(Command::Start(Self::ID, SHUFFLED)))
    }

    fn take_arrival(bytes: &[u8], world: &mut World) -> bool {
        picture::open(bytes, world) || puzzle::paste_into_editor::<Self>(bytes, world)
    }
}
