//! The review: how far from the goal each position of the game was.

use bevy::prelude::*;
use quartet_core::{Message, record::Notation};

use super::{Puzzle, Standing};
use crate::shell::thinking::Thought;

pub fn single_moves<P: Puzzle>(moves: &[P::Move]) -> Vec<P::Move> {
    moves.iter().flat_map(|&run| std::iter::repeat_n(P::single(run), run.weight())).collect()
}

/// While the board has this, it shows a study of the game. Its places count the record's moves, a run as one.
#[derive(Component)]
pub struct Review<P: Puzzle> {
    pub moves: Vec<P::Move>,
    /// The number of single moves before each place, and in all.
    pub singles_before: Vec<usize>,
    /// One for each place and the end, or none yet.
    pub standings: Vec<Standing<P::Move>>,
    /// The places of the moves that are proved to waste any.
    pub marks: Vec<usize>,
    grading: Thought<P::Grading>,
}

impl<P: Puzzle> Review<P> {
    pub fn of(setup: &P::Setup, moves: &[P::Move]) -> Result<Self, Message> {
        let after_each = moves.iter().scan(0, |sum, run| {
            *sum += run.weight();
            Some(*sum)
        });
        Ok(Self {
            grading: Thought::start(P::grading(setup, &single_moves::<P>(moves))?),
            moves: moves.into(),
            singles_before: [0].into_iter().chain(after_each).collect(),
            standings: Vec::new(),
            marks: Vec::new(),
        })
    }

    /// From 0 to 1, until the standings are final.
    pub fn progress(&self) -> Option<f32> {
        self.grading.progress()
    }

    pub fn place_after(&self, single_moves: usize) -> usize {
        self.singles_before.partition_point(|&before| before < single_moves)
    }

    pub fn loss(&self, place: usize) -> Option<u64> {
        Some(self.standings.get(place)?.loss(self.moves.get(place)?.weight(), self.standings.get(place + 1)?))
    }

    /// Estimates show a trend, but are too rough to fault one move.
    pub fn is_marked(&self, place: usize) -> bool {
        self.loss(place) > Some(0) && self.standings[place].is_exact && self.standings[place + 1].is_exact
    }

    pub fn mark_before(&self, place: usize) -> Option<usize> {
        self.marks[..self.marks.partition_point(|&mark| mark < place)].last().copied()
    }

    pub fn mark_after(&self, place: usize) -> Option<usize> {
        self.marks.get(self.marks.partition_point(|&mark| mark <= place)).copied()
    }
}

pub fn take_in_standings<P: Puzzle>(mut review: Single<&mut Review<P>>) {
    if let Some(standings) = review.grading.poll_news().map(P::standings_in) {
        review.standings = review.singles_before.iter().map_while(|&before| standings.get(before).copied()).collect();
        review.marks = (0..review.moves.len()).filter(|&place| review.is_marked(place)).collect();
    }
}
