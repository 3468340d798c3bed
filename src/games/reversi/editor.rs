//! Other ways to start: a position that the player sets up, or a random balanced opening.

use bevy::prelude::*;
use quartet_core::{
    record::Record,
    reversi::{Position, Setup, Side, Square, questions::BalancedStart},
};

use super::{Reversi, opponent::Opponent};
use crate::shell::{
    ViewSet,
    flow::{Command, Queue},
    game::Game,
    thinking::Thought,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, start_when_found.before(ViewSet::Panel));
}

/// While the board has this, it is drawn in place of the game, which stays as it is.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub position: Position,
    pub brush: Option<Side>,
    pub opponent: Opponent,
}

impl Draft {
    /// Painting a disc a second time takes it away.
    pub fn paint(&mut self, square: Square) {
        let disc = self.brush.filter(|_| self.position.disc(square) != self.brush);
        self.position = self.position.with_disc(square, disc);
    }

    pub fn with_turn(self, side: Side) -> Self {
        Self { position: if self.position.to_move() == side { self.position } else { self.position.pass() }, ..self }
    }
}

/// While the board has this, the panel shows the options.
#[derive(Component)]
pub struct Options {
    /// For a new game, or for this one if the page is just closed.
    pub opponent: Opponent,
    pub opening: Option<Thought<BalancedStart>>,
}

pub fn start_from(start: Position, opponent: Opponent) -> Command {
    Command::Open(Reversi::ID, Record { meta: opponent.meta(), ..Record::unplayed(Reversi::ID, &Setup { start }) })
}

fn start_when_found(mut options: Single<&mut Options>, mut queue: ResMut<Queue>) {
    if let Some(&start) = options.opening.as_mut().and_then(Thought::poll) {
        options.opening = None;
        queue.commands.push_back(start_from(start, options.opponent));
    }
}
