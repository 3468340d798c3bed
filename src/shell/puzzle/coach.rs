//! What the coach is doing: giving a hint, teaching or solving. It speaks only when asked.

use bevy::prelude::*;

use super::{Puzzle, guide::Guide, single_moves};
use crate::shell::{
    flow::{Loading, Notices, Stage, play_written},
    game::{Cause, Games, Progress, Step},
    pace::Pace,
};

/// Moves a second.
pub const SPEEDS: [u16; 8] = [1, 2, 4, 8, 16, 50, 200, 1000];
const USUAL_SPEED: usize = 2;
/// How long Solve waits for a shorter way before it sets out on the best so far.
const PATIENCE_SECONDS: f32 = 3.0;
const MOST_MOVES_A_FRAME: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    None,
    /// For this position only.
    Hint,
    Lesson,
    Solving,
    /// Solving, but paused.
    Stepping,
}

#[derive(Component)]
pub struct Coach<P: Puzzle> {
    pub help: Help,
    /// A place in [`SPEEDS`].
    pub speed: usize,
    /// From the position on the board.
    pub(super) guide: Option<Guide<P>>,
    /// From the start, once that is to be shown.
    pub(super) fewest: Option<Guide<P>>,
    /// Moves that Solve has yet to play, or a part of one.
    pub(super) owed: f32,
    /// Seconds for which Solve will still wait for a shorter way.
    pub(super) patience: f32,
}

impl<P: Puzzle> Default for Coach<P> {
    fn default() -> Self {
        Self { help: Help::None, speed: USUAL_SPEED, guide: None, fewest: None, owed: 0.0, patience: 0.0 }
    }
}

impl<P: Puzzle> Coach<P> {
    pub fn is_solving(&self) -> bool {
        matches!(self.help, Help::Solving | Help::Stepping)
    }

    /// Whether Solve plays too fast for moves to be animated.
    pub fn is_hurried(&self) -> bool {
        self.help == Help::Solving && SPEEDS[self.speed] > 8
    }

    pub fn way(&self) -> Option<&super::Way<P::Move>> {
        self.guide.as_ref()?.way.as_ref()
    }

    pub(super) fn begin_solving(&mut self) {
        (self.help, self.owed, self.patience) = (Help::Solving, 0.0, PATIENCE_SECONDS);
    }

    fn wants_way(&self) -> bool {
        match self.help {
            Help::None => false,
            Help::Hint => true,
            Help::Lesson => P::TEACHES_THE_WAY,
            Help::Solving | Help::Stepping => self.patience > 0.0 || self.way().is_none(),
        }
    }
}

/// A player who reaches for the board takes it over. Undo pauses.
pub fn give_way<P: Puzzle>(step: Res<Step<P>>, mut coach: Single<&mut Coach<P>>) {
    match step.cause {
        Cause::Input(_) if step.action.is_some() && coach.is_solving() => coach.help = Help::None,
        Cause::Settle if coach.is_solving() => {
            coach.begin_solving();
            coach.help = Help::Stepping;
        }
        _ => {}
    }
}

pub fn follow_board<P: Puzzle>(
    board: Single<(&P::Board, &mut Coach<P>)>,
    (games, progress): (Res<Games>, Res<Progress>),
    mut stage: ResMut<Stage>,
    mut notices: ResMut<Notices>,
) {
    let ((board, coach), (setup, moves)) = (board.into_inner(), games.shown::<P>());
    let (position, coach) = (P::position(board), coach.into_inner());
    let guide = coach.guide.get_or_insert_with(|| Guide::at(position.clone()));
    if guide.position != *position {
        guide.move_to(setup, position);
        if coach.help == Help::Hint {
            coach.help = Help::None;
        }
    }
    if progress.over || stage.studying {
        coach.help = Help::None;
    }
    stage.stops_clock = coach.help == Help::Stepping;
    let wants_way = coach.wants_way();
    let guide = coach.guide.as_mut().expect("just made");
    if !wants_way {
        guide.stop_looking();
    } else if let Err(why_not) = guide.look(setup, Vec::new) {
        coach.help = Help::None;
        *guide = Guide::at(position.clone());
        notices.say(why_not);
    }

    if stage.studying {
        coach.fewest.iter_mut().for_each(Guide::stop_looking);
    } else if progress.over || P::SHOWS_FEWEST {
        // Where the fewest can't be found, the result card leaves them out.
        let fewest = coach.fewest.get_or_insert_with(|| Guide::at(P::start(setup).clone()));
        fewest.look(setup, || single_moves::<P>(moves)).ok();
    } else {
        coach.fewest = None;
    }
}

pub fn play_solution<P: Puzzle>(world: &mut World) {
    let (elapsed, stage) = (world.resource::<Time>().delta_secs(), *world.resource::<Stage>());
    let mut query = world.query::<(&P::Board, &mut Coach<P>)>();
    let may_play = stage.is_playing() && !world.resource::<Loading>().is_busy();
    let Some((_, mut coach)) = query.single_mut(world).ok().filter(|(_, coach)| may_play && coach.is_solving()) else {
        return;
    };
    let is_searching = coach.guide.as_ref().is_none_or(|guide| guide.way.is_none() || guide.progress().is_some());
    coach.patience = if is_searching { coach.patience - elapsed } else { 0.0 };
    if coach.help == Help::Solving && coach.patience <= 0.0 && coach.way().is_some() {
        coach.owed = (coach.owed + elapsed * f32::from(SPEEDS[coach.speed])).min(MOST_MOVES_A_FRAME);
    }
    if coach.help == Help::Solving || coach.owed >= 1.0 {
        world.resource_mut::<Pace>().keep_moving();
    }
    loop {
        let (board, coach) = query.single_mut(world).expect("one board");
        let coach = coach.into_inner();
        // The player may have moved since the guide last looked.
        let guide = coach.guide.as_ref().filter(|guide| coach.owed >= 1.0 && guide.position == *P::position(board));
        let Some(next) = guide.and_then(Guide::next_move) else {
            return;
        };
        (coach.owed, coach.patience) = (coach.owed - 1.0, 0.0);
        play_written(world, &next.to_string().to_lowercase());
        world.run_system_cached(follow_board::<P>).expect("the board is there");
    }
}
