//! What the coach needs to know of a puzzle.

use std::collections::VecDeque;

use bevy::prelude::*;
use quartet_core::{Message, job::Job};

use crate::{coach::editor::Draft, session::rules::GameRules};

pub trait Puzzle: GameRules {
    /// Whether its lesson follows the solver's solution, and not a method of its own.
    const TEACHES_SOLUTION: bool;

    /// Whether the fewest moves show during play, and not only at the end.
    const SHOWS_FEWEST: bool;

    /// The component that holds the position.
    type Board: Component;
    type Position: Clone + PartialEq + Send + Sync;
    /// Finds a solution.
    type Search: Job;
    /// Finds how far from the goal each position of a game is.
    type GradingJob: Job + Sync;
    type Draft: Draft<Game = Self>;

    fn position(board: &Self::Board) -> &Self::Position;
    fn start(setup: &Self::Setup) -> &Self::Position;
    fn after(setup: &Self::Setup, position: &Self::Position, next: Self::Move) -> Option<Self::Position>;

    /// One of the equal moves that a move with a weight above 1 stands for.
    fn single(run: Self::Move) -> Self::Move {
        run
    }

    fn describe(position: &Self::Position, next: Self::Move) -> Message;

    /// A solution that takes no search.
    fn solution_at_once(_setup: &Self::Setup, _position: &Self::Position) -> Option<Solution<Self::Move>> {
        None
    }

    /// The answer is no longer than `known`, if that leads to the goal.
    fn search(setup: &Self::Setup, position: &Self::Position, known: &[Self::Move]) -> Result<Self::Search, Message>;
    fn solution_in(answer: &<Self::Search as Job>::Output) -> Option<Solution<Self::Move>>;

    fn grading(setup: &Self::Setup, single_moves: &[Self::Move]) -> Result<Self::GradingJob, Message>;
    /// One for the start and one after each single move, or none yet.
    fn standings_in(answer: &<Self::GradingJob as Job>::Output) -> Vec<Standing<Self::Move>>;
}

#[derive(Clone)]
pub struct Solution<M> {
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
