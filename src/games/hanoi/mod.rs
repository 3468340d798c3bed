//! The Tower of Hanoi.

mod coach;
pub mod components;
pub mod editor;
mod input;
mod panel;
mod play;
mod report;
pub mod scene;
mod sound;
pub mod variants;
mod view;

use bevy::prelude::*;
use quartet_core::{
    Message,
    hanoi::{Position, Setup, Transfer},
    message,
    record::Object,
};

use self::{
    components::{Action, Board, Disc, Start},
    variants::Variant,
};
use crate::shell::{
    flow::{Command, Input},
    game::{About, Choice, Game, GameId, Progress, Report, only, only_mut},
    puzzle,
    results::{Category, Measure, Outcome},
};

#[derive(Default)]
pub struct Hanoi;

impl Plugin for Hanoi {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            play::plugin,
            input::plugin,
            view::plugin,
            sound::plugin,
            panel::plugin,
            puzzle::plugin::<Self>,
        ));
    }
}

impl Game for Hanoi {
    const ID: GameId = "hanoi";

    type Setup = Setup;
    type Move = Transfer;
    type Action = Action;
    type Snapshot = Position;

    fn about() -> About {
        About {
            name: message!("hanoi-name"),
            tagline: message!("hanoi-tagline"),
            help: message!("hanoi-help"),
            challenge: message!("hanoi-challenge"),
            accent: scene::ACCENT,
            emblem: scene::emblem,
        }
    }

    fn play_plugin(app: &mut App) {
        play::plugin(app);
    }

    fn first_setup(_seed: u64) -> Setup {
        Setup::tower(Setup::CLASSIC_DISCS)
    }

    fn next_setup(current: &Setup, choice: Choice, seed: u64) -> Option<Setup> {
        variants::next_setup(*current, choice, seed)
    }

    fn spawn(world: &mut World, setup: &Setup) {
        world.spawn((Board(setup.start), Start(*setup)));
        world.spawn_batch((1..=setup.start.discs()).map(Disc));
    }

    fn capture(world: &mut World) -> Position {
        only::<Board>(world).0
    }

    fn restore(world: &mut World, snapshot: &Position) {
        only_mut::<Board>(world).0 = *snapshot;
    }

    fn summary(_setup: &Setup, position: &Position, progress: Progress) -> Message {
        message!("hanoi-summary", moves = progress.moves, discs = position.discs())
    }

    fn report(setup: &Setup, position: &Position, progress: Progress) -> Report {
        report::report(setup, *position, progress)
    }

    fn is_seen(next: &Setup, choice: Choice) -> bool {
        choice == Choice::Restart && !next.is_tower()
    }

    fn outcome(setup: &Setup, _position: &Position, progress: Progress, _meta: &Object) -> Outcome {
        Outcome::of_solve(Variant::of(*setup).key(), progress)
    }

    fn category(key: &str) -> Category {
        Category { name: Variant::name_of(key), measure: Measure::Time }
    }

    fn review() -> Command {
        puzzle::Ask::Review.of::<Self>()
    }

    fn command_for(input: &Input, world: &mut World) -> Option<Command> {
        puzzle::command_for::<Self>(input, world)
    }

    fn take_arrival(bytes: &[u8], world: &mut World) -> bool {
        puzzle::paste_into_editor::<Self>(bytes, world) || editor::open_position(bytes, world)
    }
}
