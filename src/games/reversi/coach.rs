//! The hint, and the scores on the squares. Both speak only when asked.

use bevy::prelude::*;
use quartet_core::reversi::{
    Position,
    engine::Rating,
    questions::{Hint, Scores},
};

use super::{components::Board, editor::Draft, opponent::Opponent, review::Review};
use crate::shell::{ViewSet, flow::Stage, thinking::Thought};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Coach>().add_systems(Update, follow_board.before(ViewSet::Panel));
}

#[derive(Component, Default)]
pub struct Coach {
    pub shows_scores: bool,
    pub hint: Option<Thought<Hint>>,
    pub scores: Option<Thought<Scores>>,
    /// What the two thoughts are about.
    position: Option<Position>,
}

impl Coach {
    /// Asking again takes the hint away.
    pub fn toggle_hint(&mut self, position: Position) {
        self.turn_to(Some(position));
        self.hint = self.hint.is_none().then(|| Thought::start(Hint(position)));
    }

    pub fn hinted(&self) -> Option<Rating> {
        *self.hint.as_ref()?.answer()?
    }

    /// Best first, once every move has one.
    pub fn ratings(&self) -> &[Rating] {
        let ratings = self.scores.as_ref().and_then(Thought::so_far);
        ratings.filter(|ratings| ratings.iter().all(|rating| rating.depth > 0)).map_or(&[], Vec::as_slice)
    }

    fn turn_to(&mut self, position: Option<Position>) {
        if self.position != position {
            (self.position, self.hint, self.scores) = (position, None, None);
        }
    }
}

fn follow_board(board: Single<(&Board, &Opponent, Option<&Review>, Has<Draft>, &mut Coach)>, stage: Res<Stage>) {
    let (&Board { position, .. }, opponent, review, editing, mut coach) = board.into_inner();
    let may_speak = review.map_or(!opponent.is_to_move(position), |review| review.puzzle.is_none());
    coach.turn_to((may_speak && stage.shows_board() && !editing && !position.is_over()).then_some(position));
    // Otherwise an undo after the end would bring scores that were never counted as help.
    coach.shows_scores &= review.is_some() || !position.is_over();
    match coach.position.filter(|_| coach.shows_scores) {
        Some(position) => _ = coach.scores.get_or_insert_with(|| Thought::start(Scores(position))).poll(),
        None => coach.scores = None,
    }
    coach.hint.as_mut().map(Thought::poll);
}
