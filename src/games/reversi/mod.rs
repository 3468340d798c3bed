//! Reversi, for two people at one board.

pub mod components;
mod input;
mod panel;
mod play;
mod report;
pub mod scene;
mod view;

use bevy::prelude::*;
use quartet_core::{
    message,
    reversi::{Ply, Setup},
};

use self::components::Board;
use crate::shell::game::{About, Choice, Game, GameId, Progress, Report, only, only_mut};

#[derive(Default)]
pub struct Reversi;

impl Plugin for Reversi {
    fn build(&self, app: &mut App) {
        app.add_plugins((play::plugin, input::plugin, view::plugin, panel::plugin));
    }
}

impl Game for Reversi {
    const ID: GameId = "reversi";
    const ALIASES: &[&str] = &["othello"];

    type Setup = Setup;
    type Move = Ply;
    type Action = Ply;
    type Snapshot = Board;

    fn about() -> About {
        About {
            name: message!("reversi-name"),
            tagline: message!("reversi-tagline"),
            help: message!("reversi-help"),
            accent: scene::ACCENT,
            emblem: scene::emblem,
        }
    }

    fn play_plugin(app: &mut App) {
        play::plugin(app);
    }

    fn first_setup(_seed: u64) -> Setup {
        Setup::CLASSIC
    }

    fn next_setup(current: &Setup, choice: Choice, _seed: u64) -> Option<Setup> {
        match choice {
            Choice::Restart => Some(*current),
            // Nothing else leads from a pasted position back to the usual start.
            Choice::Again | Choice::Classic => Some(Setup::CLASSIC),
            _ => None,
        }
    }

    fn spawn(world: &mut World, setup: &Setup) {
        world.spawn(Board { position: setup.start, last_move: None, passed: None });
    }

    fn capture(world: &mut World) -> Board {
        *only(world)
    }

    fn restore(world: &mut World, snapshot: &Board) {
        *only_mut(world) = *snapshot;
    }

    fn report(_setup: &Setup, board: &Board, progress: Progress) -> Report {
        report::report(board.position, progress)
    }
}
