//! What Reversi's own buttons and keys do.

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    reversi::{Position, Side, Square, questions::BalancedStart},
};

use super::{
    coach::Coach,
    components::Board,
    editor::{Draft, Options, start_from},
    opponent::{NextOpponent, Opponent},
    review::{Grades, Puzzle, Review},
};
use crate::shell::{
    flow::{Card, Order, Queue, Stage, note_help, play_written, set_meta, study},
    game::{entity_with, only, only_mut},
    thinking::Thought,
};

#[derive(Clone, Copy, Debug)]
pub enum Ask {
    /// The computer's move, if the position is still this one.
    Reply(Position, Square),
    /// Gives the computer a side, or none.
    ComputerPlays(Option<Side>),
    StepLevel(i8),
    Hint,
    Scores,

    Options,
    RandomOpening,
    /// Opens the editor, or changes what is in it.
    Edit(Draft),
    StartFromDraft,

    Review,
    /// Goes to the mistake that the board shows or else the next, as a puzzle.
    TryAgain,
    NextPuzzle,
    Reveal,

    /// Leaves the puzzle, the review, the editor or the options.
    Close,
}

impl Order for Ask {
    fn carry_out(&self, world: &mut World) -> Result<(), Message> {
        entity_with::<Board>(world).map_or(Ok(()), |board| self.obey(world, board))
    }
}

impl Ask {
    fn obey(self, world: &mut World, board: Entity) -> Result<(), Message> {
        let (position, opponent) = (only::<Board>(world).position, *only::<Opponent>(world));
        let Stage { studying, card, .. } = *world.resource();
        // The panel's buttons stay within reach of a paused player, who is then playing again.
        if card == Some(Card::Pause) && !matches!(self, Self::Reply(..)) {
            world.resource_mut::<Stage>().card = None;
        }
        match self {
            Self::Reply(asked, square) if asked == position && !studying && card.is_none() => {
                play_written(world, &square.to_string());
            }
            Self::Reply(..) => {}
            Self::ComputerPlays(_) | Self::StepLevel(_) if studying => {}
            Self::ComputerPlays(side) => change_opponent(world, board, |before| Opponent { side, ..before }),
            Self::StepLevel(levels) => change_opponent(world, board, |before| before.stepped(levels)),
            Self::Hint if position.is_over() => return Err(message!("move-after-end")),
            Self::Hint if opponent.is_to_move(position) && !studying => return Err(message!("reversi-not-your-turn")),
            Self::Hint => {
                only_mut::<Coach>(world).toggle_hint(position);
                note_help(world);
            }
            Self::Scores => {
                only_mut::<Coach>(world).shows_scores ^= true;
                note_help(world);
            }

            Self::Options => {
                let opponent = if position.is_over() { only::<NextOpponent>(world).0 } else { opponent };
                world.entity_mut(board).insert(Options { opponent, opening: None });
            }
            Self::RandomOpening => {
                if let Some(mut options) = world.get_mut::<Options>(board) {
                    options.opening = Some(Thought::start(BalancedStart { seed: rand::random() }));
                }
            }
            Self::Edit(draft) => _ = world.entity_mut(board).remove::<Options>().insert(draft),
            Self::StartFromDraft => match world.get::<Draft>(board).copied() {
                Some(draft) if draft.position.is_over() => return Err(message!("reversi-draft-is-over")),
                Some(draft) => {
                    world.resource_mut::<Queue>().commands.push_back(start_from(draft.position, draft.opponent))
                }
                None => {}
            },

            Self::Review if studying => {}
            Self::Review => begin_review(world, board, opponent)?,
            Self::TryAgain | Self::NextPuzzle if studying => pose_puzzle(world, matches!(self, Self::NextPuzzle))?,
            Self::TryAgain | Self::NextPuzzle => {}
            Self::Reveal => {
                if let Some(puzzle) =
                    world.get_mut::<Review>(board).and_then(|review| review.into_inner().puzzle.as_mut())
                {
                    puzzle.is_revealed = true;
                    let place = puzzle.place;
                    study::seek(world, place);
                }
            }
            Self::Close => close(world, board),
        }
        Ok(())
    }
}

fn change_opponent(world: &mut World, board: Entity, change: impl Fn(Opponent) -> Opponent) {
    if let Some(mut options) = world.get_mut::<Options>(board) {
        return options.opponent = change(options.opponent);
    }
    let before = *only::<Opponent>(world);
    let (opponent, &Board { position, ref line, .. }) = (change(before), only::<Board>(world));
    // A result stays as it was earned.
    if position.is_over() {
        only_mut::<NextOpponent>(world).0 = opponent;
        return set_meta(world, Opponent::NEXT_META_KEY, serde_json::json!(opponent));
    }
    if opponent != before {
        // Both sides have moved by then, so the result is no longer that of one player against one level.
        if line.0.len() > 2 {
            note_help(world);
        }
        world.entity_mut(board).insert((opponent, NextOpponent(opponent)));
        set_meta(world, Opponent::META_KEY, serde_json::json!(opponent));
        set_meta(world, Opponent::NEXT_META_KEY, serde_json::Value::Null);
    }
}

fn begin_review(world: &mut World, board: Entity, opponent: Opponent) -> Result<(), Message> {
    let game = only::<Board>(world).line.clone();
    if game.0.is_empty() {
        return Err(message!("nothing-to-review"));
    }
    note_help(world);
    study::begin(world);
    world.entity_mut(board).remove::<(Options, Draft)>().insert(Review::new(game, opponent.side.map(|side| !side)));
    Ok(())
}

fn pose_puzzle(world: &mut World, after_this_one: bool) -> Result<(), Message> {
    let (board, review, grades) = world.query::<(&Board, &Review, &Grades)>().single(world).expect("one review");
    if review.progress(grades).is_some() {
        return Err(message!("reversi-still-grading"));
    }
    let mistakes = review.mistakes(grades);
    let from = match review.puzzle {
        Some(puzzle) => puzzle.place + usize::from(after_this_one),
        None => review.shared_moves(board).saturating_sub(1),
    };
    let next = mistakes.iter().find(|&&place| place >= from);
    let Some(&place) = next.or(mistakes.first().filter(|_| !after_this_one)) else {
        only_mut::<Review>(world).puzzle = None;
        return Err(if mistakes.is_empty() {
            message!("reversi-no-mistakes")
        } else {
            message!("reversi-puzzles-done")
        });
    };
    only_mut::<Review>(world).puzzle = Some(Puzzle { place, is_revealed: false });
    study::seek(world, place);
    Ok(())
}

fn close(world: &mut World, board: Entity) {
    match world.get_mut::<Review>(board).and_then(|mut review| review.puzzle.take()) {
        Some(puzzle) => study::seek(world, puzzle.place + 1),
        None => {
            // Scores that were asked for in a review must not follow the player back into the game.
            let was_studying = world.resource::<Stage>().studying;
            only_mut::<Coach>(world).shows_scores &= !was_studying;
            world.entity_mut(board).remove::<(Review, Draft)>();
            study::end(world);
            if let Some(options) = world.entity_mut(board).take::<Options>() {
                change_opponent(world, board, |_| options.opponent);
            }
        }
    }
}
