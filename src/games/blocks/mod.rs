//! Blocks, the falling-block game.

pub mod components;
mod input;
mod panel;
mod play;
mod report;
pub mod scene;
mod view;

use bevy::prelude::*;
use quartet_core::{
    blocks::{self, KeyEvent, Setup},
    message,
};

use self::components::{Action, Dealer, Falling, HeldKeys, Mode, Tally, Well};
use crate::shell::game::{About, Choice, Game, GameId, Progress, Report, only};

#[derive(Default)]
pub struct Blocks;

impl Plugin for Blocks {
    fn build(&self, app: &mut App) {
        app.add_plugins((play::plugin, input::plugin, view::plugin, panel::plugin));
    }
}

#[derive(Clone)]
pub struct Snapshot {
    well: (Well, Dealer, HeldKeys, Tally),
    falling: Option<Falling>,
}

impl Game for Blocks {
    const ID: GameId = "blocks";
    const ALIASES: &[&str] = &["tetris"];
    const REAL_TIME: bool = true;

    type Setup = Setup;
    type Move = KeyEvent;
    type Action = Action;
    type Snapshot = Snapshot;

    fn about() -> About {
        About {
            name: message!("blocks-name"),
            tagline: message!("blocks-tagline"),
            help: message!("blocks-help"),
            accent: scene::ACCENT,
            emblem: scene::emblem,
        }
    }

    fn play_plugin(app: &mut App) {
        play::plugin(app);
    }

    fn first_setup(seed: u64) -> Setup {
        Setup::classic(seed)
    }

    fn next_setup(_current: &Setup, choice: Choice, seed: u64) -> Option<Setup> {
        matches!(choice, Choice::Restart | Choice::Again | Choice::Classic).then(|| Setup::classic(seed))
    }

    fn spawn(world: &mut World, setup: &Setup) {
        world.spawn((
            Well(setup.stack.clone()),
            Mode(setup.rules),
            Dealer(blocks::Dealer::new(&setup.queue, setup.seed)),
        ));
    }

    fn capture(world: &mut World) -> Snapshot {
        Snapshot {
            well: (
                only::<Well>(world).clone(),
                only::<Dealer>(world).clone(),
                only::<HeldKeys>(world).clone(),
                *only(world),
            ),
            falling: world.query::<&Falling>().single(world).ok().copied(),
        }
    }

    fn restore(world: &mut World, snapshot: &Snapshot) {
        let well = world.query_filtered::<Entity, With<Well>>().single(world).expect("one well");
        world.entity_mut(well).insert(snapshot.well.clone());
        if let Ok(piece) = world.query_filtered::<Entity, With<Falling>>().single(world) {
            world.despawn(piece);
        }
        world.spawn_batch(snapshot.falling);
    }

    fn report(_setup: &Setup, snapshot: &Snapshot, _progress: Progress) -> Report {
        let (Well(stack), _, _, tally) = &snapshot.well;
        report::report(stack, *tally)
    }
}
