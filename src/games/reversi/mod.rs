//! Reversi, against the computer or for two people at one board, with a coach.

pub mod coach;
pub mod components;
pub mod editor;
mod input;
mod keys;
mod marks;
pub mod opponent;
pub mod orders;
mod panel;
mod play;
mod report;
pub mod review;
pub mod scene;
mod sharing;
mod sound;
mod view;

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    record::{Object, Record},
    reversi::{Level, Line, Ply, Setup, Side},
};

use self::{
    components::{Board, NamedPlayers},
    opponent::{NextOpponent, Opponent},
};
use crate::shell::{
    flow::{Command, Input},
    game::{About, Choice, Export, Game, GameId, Progress, Report, entity_with, only, only_mut},
    results::{Category, Measure, Outcome},
};

#[derive(Default)]
pub struct Reversi;

impl Plugin for Reversi {
    fn build(&self, app: &mut App) {
        app.add_plugins((play::plugin, input::plugin, view::plugin, sound::plugin, panel::plugin));
        app.add_plugins((opponent::plugin, coach::plugin, review::plugin, editor::plugin));
    }
}

impl Game for Reversi {
    const ID: GameId = "reversi";
    const ALIASES: &[&str] = &["othello"];
    const EXPORTS: &[Export] = sharing::EXPORTS;

    type Setup = Setup;
    type Move = Ply;
    type Action = Ply;
    type Snapshot = Board;

    fn about() -> About {
        About {
            name: message!("reversi-name"),
            tagline: message!("reversi-tagline"),
            help: message!("reversi-help"),
            challenge: message!("reversi-challenge"),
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
            Choice::Again | Choice::Classic | Choice::Larger | Choice::Smaller => Some(Setup::CLASSIC),
            _ => None,
        }
    }

    fn spawn(world: &mut World, setup: &Setup) {
        world.spawn(Board { position: setup.start, line: Line::default(), passed: None });
    }

    fn capture(world: &mut World) -> Board {
        only::<Board>(world).clone()
    }

    fn restore(world: &mut World, snapshot: &Board) {
        *only_mut(world) = snapshot.clone();
    }

    fn summary(_setup: &Setup, board: &Board, _progress: Progress) -> Message {
        let discs = |side| board.position.discs(side).len();
        message!("reversi-summary", black = discs(Side::Black), white = discs(Side::White))
    }

    fn report(_setup: &Setup, board: &Board, progress: Progress) -> Report {
        report::report(board.position, progress)
    }

    fn fresh_meta(before: Option<(&Object, Choice)>) -> Object {
        Opponent::following(before).meta()
    }

    fn inherit_meta(opened: &mut Object, replaced: &Object) {
        Opponent::carry_over(opened, replaced);
    }

    fn read_meta(world: &mut World, meta: &Object) {
        let board = entity_with::<Board>(world).expect("one board");
        world.entity_mut(board).insert((
            Opponent::of(meta),
            NextOpponent(Opponent::after(meta)),
            NamedPlayers(sharing::players(meta)),
        ));
    }

    fn undo_length(world: &mut World) -> usize {
        let computer = only::<Opponent>(world).side;
        only::<Board>(world).undo_length(computer)
    }

    fn awaits_player(world: &mut World) -> bool {
        let position = only::<Board>(world).position;
        !only::<Opponent>(world).is_to_move(position)
    }

    fn outcome(_setup: &Setup, board: &Board, _progress: Progress, meta: &Object) -> Outcome {
        let Opponent { side: Some(computer), level } = Opponent::of(meta) else {
            return Outcome::default();
        };
        // Only a win against perfect play meets a challenge.
        let margin = u32::try_from(board.position.margin(!computer))
            .ok()
            .filter(|&margin| margin > 0 && level == Level::STRONGEST);
        let figure = Some(board.position.score(!computer).into());
        Outcome { category: level.number().to_string(), figure, tally: margin, ..default() }
    }

    fn category(key: &str) -> Category {
        let against = |level: u8| message!("reversi-category", level = level);
        Category { name: key.parse().map_or(message!("reversi-subtitle"), against), measure: Measure::Points }
    }

    fn review() -> Command {
        orders::Ask::Review.into()
    }

    fn challenge_meta() -> Object {
        Opponent { side: Some(Side::White), level: Level::STRONGEST }.meta()
    }

    fn command_for(input: &Input, world: &mut World) -> Option<Command> {
        keys::command_for(input, world)
    }

    fn caption(record: &Record) -> Message {
        sharing::caption(record)
    }
}
