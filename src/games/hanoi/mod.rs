//! The Tower of Hanoi.

pub mod components;
mod input;
mod panel;
mod play;
mod report;
pub mod scene;
mod view;

use bevy::prelude::*;
use quartet_core::{
    hanoi::{Position, Setup, Transfer},
    message,
};

use self::components::{Action, Board, Disc, Start};
use crate::shell::game::{About, Choice, Game, GameId, Progress, Report, only, only_mut};

/// The largest tower on offer. A record may hold a larger one.
const MOST_DISCS: u8 = 12;

#[derive(Default)]
pub struct Hanoi;

impl Plugin for Hanoi {
    fn build(&self, app: &mut App) {
        app.add_plugins((play::plugin, input::plugin, view::plugin, panel::plugin));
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
        let discs = current.start.discs();
        match choice {
            Choice::Restart | Choice::Again => Some(*current),
            Choice::Classic => Some(Self::first_setup(seed)),
            Choice::Larger => (discs < MOST_DISCS).then(|| Setup::tower(discs + 1)),
            Choice::Smaller => (discs > 1).then(|| Setup::tower(MOST_DISCS.min(discs - 1))),
            Choice::Named(_) => None,
        }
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

    fn report(setup: &Setup, position: &Position, progress: Progress) -> Report {
        report::report(setup, *position, progress)
    }
}
