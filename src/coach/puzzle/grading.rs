//! How far from the goal each position of a game was.

use bevy::prelude::*;
use quartet_core::{Message, record::Notation};

use super::rules::{Puzzle, Standing};
use crate::{
    coach::review::Review,
    common::task::Task,
    session::{components::Viewport, timeline::Timeline},
};

pub fn single_moves<P: Puzzle>(moves: &[P::Move]) -> Vec<P::Move> {
    moves.iter().flat_map(|&run| std::iter::repeat_n(P::single(run), run.weight())).collect()
}

/// Its places count the record's moves, a run of tiles as one.
#[derive(Component)]
pub struct Grading<P: Puzzle> {
    pub moves: Vec<P::Move>,
    /// The number of single moves before each place, and in all.
    pub singles_before: Vec<usize>,
    /// One for each place and the end, or none yet.
    pub standings: Vec<Standing<P::Move>>,
    /// It is started when the review is first on the screen.
    job: Option<P::GradingJob>,
    task: Option<Task<P::GradingJob>>,
}

pub fn begin_grading<P: Puzzle>(game: EntityRef) -> Result<(Review, Grading<P>), Message> {
    let Timeline { setup, history, .. } = game.components::<&Timeline<P>>();
    let moves = history.played();
    let after_each = moves.iter().scan(0, |sum, run| {
        *sum += run.weight();
        Some(*sum)
    });
    let grading = Grading {
        moves: moves.into(),
        singles_before: [0].into_iter().chain(after_each).collect(),
        standings: Vec::new(),
        job: Some(P::grading(setup, &single_moves::<P>(moves))?),
        task: None,
    };
    Ok((Review::of_moves(moves.len()), grading))
}

impl<P: Puzzle> Grading<P> {
    pub fn loss(&self, place: usize) -> Option<u64> {
        Some(self.standings.get(place)?.loss(self.moves.get(place)?.weight(), self.standings.get(place + 1)?))
    }

    /// Estimates show a trend, but are too rough to fault one move.
    fn is_mistake(&self, place: usize) -> bool {
        self.loss(place) > Some(0) && self.standings[place].is_exact && self.standings[place + 1].is_exact
    }
}

pub(super) fn poll_grading<P: Puzzle>(reviews: Query<(&mut Review, &mut Grading<P>), With<Viewport>>) {
    for (mut review, grading) in reviews {
        let grading = grading.into_inner();
        let task = grading.task.get_or_insert_with(|| Task::start(grading.job.take().expect("a job or its task")));
        if let Some(standings) = task.poll_update().map(P::standings_in) {
            review.progress = task.progress();
            grading.standings = grading.singles_before.iter().map_while(|&it| standings.get(it).copied()).collect();
            review.marks = (0..grading.moves.len()).filter(|&place| grading.is_mistake(place)).collect();
        }
    }
}
