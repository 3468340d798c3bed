//! The Fifteen puzzle.

pub mod components;
mod input;
mod panel;
mod play;
mod report;
pub mod scene;
mod view;

use bevy::prelude::*;
use quartet_core::{
    fifteen::{self, Move, Setup},
    message,
};

use self::components::{Board, Start, Tile};
use crate::shell::game::{About, Choice, Game, GameId, Progress, Report, only, only_mut};

const SHUFFLED: Choice = Choice::Named("shuffled");
const DESCENDING: Choice = Choice::Named("descending");
const USUAL_SIDE: u8 = 4;

#[derive(Default)]
pub struct Fifteen;

impl Plugin for Fifteen {
    fn build(&self, app: &mut App) {
        app.add_plugins((play::plugin, input::plugin, view::plugin, panel::plugin));
    }
}

impl Game for Fifteen {
    const ID: GameId = "fifteen";

    type Setup = Setup;
    type Move = Move;
    type Action = Move;
    type Snapshot = fifteen::Board;

    fn about() -> About {
        About {
            name: message!("fifteen-name"),
            tagline: message!("fifteen-tagline"),
            help: message!("fifteen-help"),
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
        let (least, most) = Setup::CLASSIC_SIDES.into_inner();
        let side = current.start.width();
        let (side, classic) = match choice {
            Choice::Restart => return Some(current.clone()),
            Choice::Again => (side, current.classic),
            Choice::Classic => (USUAL_SIDE, true),
            Choice::Larger if side < most => (side + 1, current.classic),
            Choice::Smaller if side > least => (side - 1, current.classic),
            SHUFFLED => (side, false),
            DESCENDING => (side, true),
            _ => return None,
        };
        // A record may have brought a size that is not on offer.
        let side = side.clamp(least, most);
        Some(if classic { Setup::classic(side) } else { Setup::shuffled(side, seed) })
    }

    fn spawn(world: &mut World, setup: &Setup) {
        world.spawn((Board(setup.start.clone()), Start { classic: setup.classic }));
        world.spawn_batch((1..=setup.start.last_tile()).map(Tile));
    }

    fn capture(world: &mut World) -> fifteen::Board {
        only::<Board>(world).0.clone()
    }

    fn restore(world: &mut World, snapshot: &fifteen::Board) {
        only_mut::<Board>(world).0.clone_from(snapshot);
    }

    fn report(_setup: &Setup, board: &fifteen::Board, progress: Progress) -> Report {
        report::report(board, progress)
    }
}
