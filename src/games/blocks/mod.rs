//! Blocks, the falling-block game.

pub mod bindings;
pub mod coach;
pub mod components;
pub mod count_in;
pub mod drill;
pub mod editor;
mod input;
mod keys;
pub mod options;
mod pads;
mod panel;
pub mod pilot;
mod play;
mod report;
mod results;
pub mod review;
pub mod scene;
mod sound;
pub mod variants;
mod view;
pub mod wording;

use bevy::prelude::*;
use quartet_core::{
    Message,
    blocks::{self, Figures, KeyEvent, Locking, Mode, Placements, Setup},
    message,
    record::{Object, flags, is_set},
};

use self::{
    components::{
        Action, Chain, Dealer, Ended, Falling, Garbage, HeldKeys, Hold, Locked, Log, Tally, Terms, Turn, Well,
        well_entity,
    },
    drill::Drill,
};
use crate::shell::{
    flow::{Card, Command, Input},
    game::{About, Choice, Game, GameId, Progress, Report, only},
    results::{Category, Outcome},
    settings::Settings,
};

#[derive(Default)]
pub struct Blocks;

impl Plugin for Blocks {
    fn build(&self, app: &mut App) {
        app.add_plugins((play::plugin, input::plugin, view::plugin, sound::plugin, panel::plugin)).add_plugins((
            coach::plugin,
            drill::plugin,
            review::plugin,
            editor::plugin,
            options::plugin,
        ));
    }
}

#[derive(Clone)]
pub struct Snapshot {
    well: (Well, Tally, Log, Dealer, Garbage, HeldKeys, Hold, Chain, Turn, Ended),
    falling: Option<Falling>,
}

impl Snapshot {
    pub fn played(&self) -> (&Figures, &Placements) {
        (&self.well.1, &self.well.2)
    }
}

impl Game for Blocks {
    const ID: GameId = "blocks";
    const ALIASES: &[&str] = &["tetris"];
    const REAL_TIME: bool = true;
    const KEYS_PAGE: Option<Card> = Some(options::KEYS_PAGE);

    type Setup = Setup;
    type Move = KeyEvent;
    type Action = Action;
    type Snapshot = Snapshot;

    fn about() -> About {
        About {
            name: message!("blocks-name"),
            tagline: message!("blocks-tagline"),
            help: message!("blocks-help"),
            challenge: message!("blocks-challenge"),
            accent: scene::ACCENT,
            emblem: scene::emblem,
        }
    }

    fn play_plugin(app: &mut App) {
        play::plugin(app);
    }

    fn first_setup(seed: u64) -> Setup {
        Setup::new(Mode::Marathon, seed)
    }

    fn next_setup(current: &Setup, choice: Choice, seed: u64) -> Option<Setup> {
        variants::next_setup(current, choice, seed)
    }

    fn personalise(setup: &mut Setup, settings: &Settings) {
        if setup.mode.rules().is_modern {
            setup.handling = options::handling(settings);
        }
    }

    fn spawn(world: &mut World, setup: &Setup) {
        let mut stack = setup.stack.clone();
        let mut garbage = blocks::Garbage::new(setup.goal.filter(|_| setup.mode == Mode::Dig).unwrap_or(0), setup.seed);
        garbage.settle(&mut stack, &[]);
        world.spawn((
            Well(stack),
            Terms(setup.clone()),
            Dealer(blocks::Dealer::new(setup)),
            Garbage(garbage),
            Hold { kind: setup.hold, is_used: false },
            Chain(setup.streak),
        ));
    }

    fn capture(world: &mut World) -> Snapshot {
        let well = well_entity(world).expect("one well");
        fn copy<C: Component + Clone>(well: EntityRef) -> C {
            well.get::<C>().expect("a part of the well").clone()
        }
        let it = world.entity(well);
        Snapshot {
            well: (copy(it), copy(it), copy(it), copy(it), copy(it), copy(it), copy(it), copy(it), copy(it), copy(it)),
            falling: world.query::<&Falling>().single(world).ok().copied(),
        }
    }

    fn restore(world: &mut World, snapshot: &Snapshot) {
        let well = well_entity(world).expect("one well");
        world.entity_mut(well).insert((snapshot.well.clone(), Locked(None)));
        if let Ok(piece) = world.query_filtered::<Entity, With<Falling>>().single(world) {
            world.despawn(piece);
        }
        world.spawn_batch(snapshot.falling);
    }

    fn summary(setup: &Setup, snapshot: &Snapshot, _progress: Progress) -> Message {
        let (&Figures { pieces, lines, score, .. }, _) = snapshot.played();
        match setup.mode.rules().is_modern {
            true => message!("blocks-summary-modern", mode = setup.mode.name(), lines = lines, score = score),
            false => message!("blocks-summary", lines = lines, pieces = pieces),
        }
    }

    fn report(_setup: &Setup, snapshot: &Snapshot, _progress: Progress) -> Report {
        let (Well(stack), tally, ..) = &snapshot.well;
        report::report(stack, tally)
    }

    fn fresh_meta(before: Option<(&Object, Choice)>) -> Object {
        let is_drill = match before {
            Some((meta, Choice::Restart | Choice::Again)) => is_set(meta, Drill::META_KEY),
            Some((_, choice)) => choice == variants::DRILL,
            None => false,
        };
        flags(is_drill.then_some(Drill::META_KEY))
    }

    fn read_meta(world: &mut World, meta: &Object) {
        if is_set(meta, Drill::META_KEY) && only::<Terms>(world).mode == Mode::Practice {
            let well = well_entity(world).expect("one well");
            world.entity_mut(well).insert(Drill::default());
        }
    }

    fn undo_length(world: &mut World) -> usize {
        usize::from(only::<Terms>(world).mode == Mode::Practice)
    }

    fn can_rest(world: &mut World) -> bool {
        let mut query = world.query::<(&Terms, &HeldKeys, &pilot::Pilot)>();
        let (terms, held, pilot) = query.single(world).expect("one well");
        terms.rules().locking == Locking::OnHardDrop && held.0.keys().next().is_none() && !pilot.is_on
    }

    fn outcome(setup: &Setup, snapshot: &Snapshot, progress: Progress, _meta: &Object) -> Outcome {
        let ((figures, log), (.., Ended(end))) = (snapshot.played(), &snapshot.well);
        results::outcome(setup, figures, log, *end, progress.clock.as_millis() as u32)
    }

    fn category(key: &str) -> Category {
        results::category(key)
    }

    fn review() -> Command {
        review::Watch::Begin.into()
    }

    fn command_for(input: &Input, world: &mut World) -> Option<Command> {
        keys::command_for(input, world)
    }
}
