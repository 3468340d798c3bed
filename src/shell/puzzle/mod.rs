//! The coach of a puzzle with a shortest way: hints, Solve, the review and the editor.

mod coach;
mod editor;
mod guide;
mod keys;
mod orders;
mod panel;
mod review;

use std::collections::VecDeque;

use bevy::prelude::*;
use quartet_core::{Message, thinking::Question};

pub use self::{
    coach::{Coach, Help},
    editor::{Draft, Editor, paste_into_editor},
    keys::command_for,
    orders::{Ask, Request},
    panel::{Coaching, Page, counters_switch},
    review::{Review, single_moves},
};
use super::{
    ViewSet,
    game::{Game, StepAppExt, StepSet},
    strings::certainty,
};

pub trait Puzzle: Game {
    /// Whether its lesson follows the solver's way, and not a method of its own.
    const TEACHES_THE_WAY: bool;

    /// Whether the fewest moves show during play, and not only at the end.
    const SHOWS_FEWEST: bool;

    /// The component that holds the position.
    type Board: Component;
    type Position: Clone + PartialEq + Send + Sync;
    /// Finds a way to the goal.
    type Search: Question;
    /// Finds how far from the goal each position of a game is.
    type Grading: Question;
    type Draft: Draft<Self::Setup>;

    fn position(board: &Self::Board) -> &Self::Position;
    fn start(setup: &Self::Setup) -> &Self::Position;
    fn after(setup: &Self::Setup, position: &Self::Position, next: Self::Move) -> Option<Self::Position>;

    fn draft(setup: &Self::Setup, position: &Self::Position) -> Self::Draft;

    /// One of the equal moves that a move with a weight above 1 stands for.
    fn single(run: Self::Move) -> Self::Move {
        run
    }

    fn describe(position: &Self::Position, next: Self::Move) -> Message;

    /// A way that takes no search.
    fn way_at_once(_setup: &Self::Setup, _position: &Self::Position) -> Option<Way<Self::Move>> {
        None
    }

    /// The answer is no longer than `known`, if that leads to the goal.
    fn search(setup: &Self::Setup, position: &Self::Position, known: &[Self::Move]) -> Result<Self::Search, Message>;
    fn way_in(answer: &<Self::Search as Question>::Answer) -> Option<Way<Self::Move>>;

    fn grading(setup: &Self::Setup, single_moves: &[Self::Move]) -> Result<Self::Grading, Message>;
    /// One for the start and one after each single move, or none yet.
    fn standings_in(answer: &<Self::Grading as Question>::Answer) -> Vec<Standing<Self::Move>>;
}

#[derive(Clone)]
pub struct Way<M> {
    /// Single moves: all of them, or the first few.
    pub moves: VecDeque<M>,
    pub length: u64,
    /// Otherwise it is only the best found.
    pub is_shortest: bool,
}

#[derive(Clone, Copy)]
pub struct Standing<M> {
    pub distance: u64,
    pub is_exact: bool,
    pub best: Option<M>,
}

impl<M> Standing<M> {
    /// The moves wasted by making so many on the way to a later position.
    pub fn loss(&self, moves: usize, later: &Self) -> u64 {
        (moves as u64 + later.distance).saturating_sub(self.distance)
    }
}

/// After this, the coach has caught up with the board in this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Coached;

pub fn plugin<P: Puzzle>(app: &mut App) {
    let follow = (coach::play_solution::<P>, coach::follow_board::<P>, review::take_in_standings::<P>);
    app.register_required_components::<P::Board, Coach<P>>()
        .add_step_systems(P::default(), coach::give_way::<P>.in_set(StepSet::Outcome))
        .add_systems(Update, follow.chain().in_set(Coached).before(ViewSet::Panel));
}
