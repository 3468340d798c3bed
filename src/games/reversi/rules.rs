//! How a game of Reversi starts, is stored and is reported.

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    record::Object,
    reversi::{Level, Line, Ply, Setup, Side},
};
use serde_json::json;

use super::{Reversi, components::Board, opponent::Opponent, play};
use crate::{
    common::screen::GameId,
    session::{
        components::{Meta, Progress, Seats},
        outcome::Outcome,
        rules::{Choice, GameRules, Report},
    },
};

impl GameRules for Reversi {
    const ID: GameId = "reversi";

    type Setup = Setup;
    type Move = Ply;
    type Action = Ply;
    type Snapshot = Board;

    fn rules_plugin(app: &mut App) {
        play::plugin(app);
    }

    fn spawn(session: &mut EntityWorldMut, setup: &Setup) {
        session.insert(Board { position: setup.start, line: Line::default(), passed: None });
    }

    fn capture(world: &World, session: Entity) -> Board {
        world.entity(session).components::<&Board>().clone()
    }

    fn restore(session: &mut EntityWorldMut, board: &Board) {
        session.insert(board.clone());
    }

    fn first_setup(_seed: u64) -> Setup {
        Setup::CLASSIC
    }

    fn next_setup(current: &Setup, choice: Choice, _seed: u64) -> Option<Setup> {
        match choice {
            Choice::Restart => Some(*current),
            Choice::Again | Choice::Classic | Choice::Larger | Choice::Smaller => Some(Setup::CLASSIC),
            Choice::Named(_) => None,
        }
    }

    fn fresh_meta(before: Option<(&Object, Choice)>) -> Object {
        // Restarting the practice of an opening practises it again.
        let again = before
            .filter(|(meta, choice)| *choice == Choice::Restart && meta.contains_key(Opponent::PRACTICE_META_KEY));
        let keys = [Opponent::PRACTICE_META_KEY, Opponent::NEXT_META_KEY, Meta::HELPED];
        let kept = keys.into_iter().filter_map(|key| Some((key.into(), again?.0.get(key)?.clone())));
        Opponent::following(before).meta().into_iter().chain(kept).collect()
    }

    fn challenge_meta() -> Object {
        Opponent { side: Some(Side::White), level: Level::STRONGEST }.meta()
    }

    fn inherit_meta(opened: &mut Object, before: &Object) {
        Opponent::carry_over(opened, before);
    }

    fn seats(meta: &Object) -> Seats {
        Opponent::of(meta).seats()
    }

    fn summary(_setup: &Setup, board: &Board, _progress: Progress) -> Message {
        let discs = |side| board.position.discs(side).len();
        message!("reversi-summary", black = discs(Side::Black), white = discs(Side::White))
    }

    fn outcome(_setup: &Setup, board: &Board, _progress: Progress, meta: &Object) -> Outcome {
        let Opponent { side: Some(computer), level } = Opponent::of(meta) else {
            return Outcome::default();
        };
        // Only a win against perfect play meets a challenge.
        let margin = u32::try_from(board.position.margin(!computer)).ok();
        let tally = margin.filter(|&margin| margin > 0 && level == Level::STRONGEST);
        let figure = Some(board.position.score(!computer).into());
        Outcome { category: level.number().to_string(), figure, tally, ..default() }
    }

    fn report(_setup: &Setup, &Board { position, .. }: &Board, progress: Progress) -> Report {
        let (black, white) = (position.discs(Side::Black).len(), position.discs(Side::White).len());
        let mut fields =
            json!({"board": position.to_string(), "moves": progress.moves, "black": black, "white": white});
        if progress.over {
            fields["black_score"] = position.score(Side::Black).into();
        }
        Report { fields, picture: position.picture() }
    }
}
