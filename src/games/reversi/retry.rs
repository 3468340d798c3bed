//! Trying a mistake again: the review goes to the position before it, and hides the better move.

use bevy::prelude::*;
use quartet_core::{
    message,
    reversi::{Position, Square},
};

use super::components::Board;
use crate::{
    coach::review::{Review, ReviewCommand},
    common::notices::Notices,
    session::{commands::PositionChanged, components::Progress},
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(leave_on_undo);
}

#[derive(Component, Clone, Copy)]
pub struct Retry {
    /// How many moves came before the mistake.
    pub place: usize,
    pub is_revealed: bool,
}

impl Retry {
    /// The move that the player has tried.
    pub fn attempt(&self, board: &Board) -> Option<(Position, Square)> {
        board.line.0.get(self.place).copied()
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum RetryCommand {
    /// Goes to the mistake that the board shows, or else the next.
    Start,
    Next,
    Reveal,
    Leave,
}

fn obey(
    command: Trigger<RetryCommand>,
    reviews: Query<(&Review, Option<&Retry>), With<Board>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Ok((review, retry)) = reviews.get(command.target()) else {
        return;
    };
    let (shown, mut session) = (retry.map_or(review.place, |retry| retry.place), commands.entity(command.target()));
    let first_from = |from: usize| review.marks.iter().copied().find(|&place| place >= from);
    let place = match command.event() {
        RetryCommand::Leave => {
            session.remove::<Retry>().trigger(ReviewCommand::GoTo(shown));
            return;
        }
        _ if review.progress.is_some() => return notices.toast(message!("reversi-still-grading")),
        _ if review.marks.is_empty() => return notices.toast(message!("reversi-no-mistakes")),
        RetryCommand::Start => first_from(shown).or(first_from(0)),
        RetryCommand::Next => first_from(shown + 1),
        RetryCommand::Reveal => Some(shown),
    };
    match place {
        Some(place) => {
            let is_revealed = *command.event() == RetryCommand::Reveal;
            session.trigger(ReviewCommand::GoTo(place)).insert(Retry { place, is_revealed });
        }
        None => {
            session.remove::<Retry>();
            notices.toast(message!("reversi-puzzles-done"));
        }
    }
}

fn leave_on_undo(changed: Trigger<PositionChanged>, retries: Query<(&Retry, &Progress)>, mut commands: Commands) {
    if retries.get(changed.target()).is_ok_and(|(retry, progress)| progress.moves < retry.place) {
        commands.entity(changed.target()).remove::<Retry>();
    }
}
