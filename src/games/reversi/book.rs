//! What the opening book says of the positions that have been asked about.

use bevy::{platform::collections::HashMap, prelude::*};
use quartet_core::reversi::{Position, engine::Rating, jobs::BookMoves};

use crate::common::{schedule::ViewSet, task::Task};

pub fn plugin(app: &mut App) {
    app.init_resource::<BookScores>().add_systems(Update, take_answer.in_set(ViewSet::Coach));
}

#[derive(Resource, Default)]
pub struct BookScores {
    known: HashMap<Position, Vec<Rating>>,
    asked: Option<(Position, Task<BookMoves>)>,
}

impl BookScores {
    /// The best first, and empty outside the book. None until the answer has come.
    pub fn of(&self, position: Position) -> Option<&[Rating]> {
        self.known.get(&position).map(Vec::as_slice)
    }

    /// Ask in each frame until it is known.
    pub fn ask(&mut self, position: Position) {
        if self.asked.is_none() && !self.known.contains_key(&position) {
            self.asked = Some((position, Task::on_threads(BookMoves(position), 1)));
        }
    }
}

fn take_answer(mut book: ResMut<BookScores>) {
    let BookScores { known, asked } = &mut *book;
    asked.take_if(|(position, task)| task.poll().map(|moves| known.insert(*position, moves.clone())).is_some());
}
