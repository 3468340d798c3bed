//! What the coach is doing: teaching or solving. It speaks only when asked.

use bevy::prelude::*;

use super::{
    grading::single_moves,
    guide::Guide,
    rules::{Puzzle, Solution},
};
use crate::{
    coach::{help::Help, hint::HintAsked, review::Review},
    common::{notices::Notices, redraw::Redraw},
    session::{
        commands::SessionCommand,
        components::{AnalysisOf, ClockStopped, Editing, Progress, RunState, Viewport},
        step::{Cause, Step},
        timeline::Timeline,
    },
    storage::loading::Loading,
};

/// Moves a second.
pub const SOLVE_SPEEDS: [u16; 8] = [1, 2, 4, 8, 16, 50, 200, 1000];
const USUAL_SPEED: usize = 2;
/// How long Solve waits for a shorter solution before it sets out on the best so far.
const PATIENCE_SECONDS: f32 = 3.0;
const MOST_MOVES_A_FRAME: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    None,
    Lesson,
    Solving,
    /// Solving, but paused.
    Stepping,
}

#[derive(Component)]
pub struct PuzzleCoach<P: Puzzle> {
    pub activity: Activity,
    /// Whether the game is over, and Solve made its last move.
    pub has_solved: bool,
    /// A place in [`SOLVE_SPEEDS`].
    pub speed: usize,
    /// From the position on the board.
    pub(super) guide: Option<Guide<P>>,
    /// From the start, once that is to be shown.
    pub(super) fewest: Option<Guide<P>>,
    /// Moves that Solve has yet to play, or a part of one.
    pub(super) owed: f32,
    /// Seconds for which Solve will still wait for a shorter solution.
    pub(super) patience: f32,
}

impl<P: Puzzle> Default for PuzzleCoach<P> {
    fn default() -> Self {
        Self {
            activity: Activity::None,
            has_solved: false,
            speed: USUAL_SPEED,
            guide: None,
            fewest: None,
            owed: 0.0,
            patience: 0.0,
        }
    }
}

impl<P: Puzzle> PuzzleCoach<P> {
    pub fn is_solving(&self) -> bool {
        matches!(self.activity, Activity::Solving | Activity::Stepping)
    }

    /// Whether Solve plays too fast for moves to be animated.
    pub fn is_hurried(&self) -> bool {
        self.activity == Activity::Solving && SOLVE_SPEEDS[self.speed] > 8
    }

    pub fn solution(&self) -> Option<&Solution<P::Move>> {
        self.guide.as_ref()?.solution.as_ref()
    }

    pub(super) fn begin_solving(&mut self) {
        (self.activity, self.owed, self.patience) = (Activity::Solving, 0.0, PATIENCE_SECONDS);
    }

    fn wants_solution(&self) -> bool {
        match self.activity {
            Activity::None => false,
            Activity::Lesson => P::TEACHES_SOLUTION,
            Activity::Solving | Activity::Stepping => self.patience > 0.0 || self.solution().is_none(),
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum SolverCommand {
    /// Asking again ends it.
    Lesson,
    /// Starts Solve, pauses it, or lets it go on.
    Solve,
    Step,
    Speed(usize),
    Stop,
}

pub(super) fn obey<P: Puzzle>(
    command: Trigger<SolverCommand>,
    mut coaches: Query<&mut PuzzleCoach<P>, (Without<AnalysisOf>, Without<Editing>)>,
    mut help: Help,
) {
    let Ok(mut coach) = coaches.get_mut(command.target()) else {
        return;
    };
    match (*command.event(), coach.activity) {
        (SolverCommand::Speed(speed), _) => coach.speed = speed.min(SOLVE_SPEEDS.len() - 1),
        (SolverCommand::Stop, _) | (SolverCommand::Lesson, Activity::Lesson) => coach.activity = Activity::None,
        _ if !help.ask(command.target()) => {}
        (SolverCommand::Lesson, _) => coach.activity = Activity::Lesson,
        (SolverCommand::Step, Activity::Stepping) => coach.owed += 1.0,
        (SolverCommand::Step, _) => (coach.activity, coach.owed) = (Activity::Stepping, 1.0),
        (SolverCommand::Solve, Activity::Solving) => (coach.activity, coach.owed) = (Activity::Stepping, 0.0),
        (SolverCommand::Solve, Activity::Stepping) => coach.activity = Activity::Solving,
        (SolverCommand::Solve, _) => coach.begin_solving(),
    }
    help.commands.entity(command.target()).remove::<HintAsked>();
}

/// A player who reaches for the board takes it over. Undo pauses.
pub(super) fn give_way<P: Puzzle>(sessions: Query<(&Step<P>, &mut PuzzleCoach<P>)>) {
    for (step, mut coach) in sessions {
        match step.cause {
            Cause::Input(_) if step.action.is_some() && coach.is_solving() => coach.activity = Activity::None,
            Cause::Settle if coach.is_solving() => {
                coach.begin_solving();
                coach.activity = Activity::Stepping;
            }
            _ => {}
        }
    }
}

pub(super) fn follow_board<P: Puzzle>(
    sessions: Query<(
        Entity,
        (&P::Board, &Timeline<P>, &Progress, Option<&Review>),
        (Has<Viewport>, Has<Editing>, Has<HintAsked>, Has<ClockStopped>),
        &mut PuzzleCoach<P>,
    )>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for (session, (board, timeline, progress, review), (is_shown, is_editing, has_hint, was_stopped), coach) in sessions
    {
        let (position, setup, coach) = (P::position(board), &timeline.setup, coach.into_inner());
        coach.has_solved = progress.over && (coach.has_solved || coach.is_solving());
        if progress.over || is_editing || !is_shown {
            coach.activity = Activity::None;
        }
        match (coach.activity == Activity::Stepping, was_stopped) {
            (true, false) => _ = commands.entity(session).insert(ClockStopped),
            (false, true) => _ = commands.entity(session).remove::<ClockStopped>(),
            _ => {}
        }
        // A side line has no grades, so the coach measures it.
        let is_in_side_line = review.is_some_and(|review| review.side_moves > 0) && !progress.over;
        let wants_solution = is_shown && (coach.wants_solution() || has_hint || is_in_side_line);
        let guide = coach.guide.get_or_insert_with(|| Guide::at(position.clone()));
        if guide.position != *position {
            guide.move_to(setup, position);
        }
        if !wants_solution {
            guide.stop_looking();
        } else if let Err(why_not) = guide.look(setup, Vec::new) {
            *guide = Guide::at(position.clone());
            coach.activity = Activity::None;
            commands.entity(session).remove::<HintAsked>();
            notices.toast(why_not);
        }

        if review.is_some() || !is_shown {
            coach.fewest.iter_mut().for_each(Guide::stop_looking);
        } else if progress.over || P::SHOWS_FEWEST {
            // Where the fewest can't be found, the result card leaves them out.
            let fewest = coach.fewest.get_or_insert_with(|| Guide::at(P::start(setup).clone()));
            fewest.look(setup, || single_moves::<P>(timeline.history.played())).ok();
        } else {
            coach.fewest = None;
        }
    }
}

pub(super) fn play_solution<P: Puzzle>(
    sessions: Query<(Entity, &Timeline<P>, &Progress, &RunState, &mut PuzzleCoach<P>)>,
    (time, loading): (Res<Time>, Res<Loading>),
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (session, Timeline { setup, .. }, progress, &state, coach) in sessions {
        if state != RunState::Running || loading.is_busy() || !coach.is_solving() {
            continue;
        }
        let (coach, elapsed) = (coach.into_inner(), time.delta_secs());
        let guide = coach.guide.as_mut().expect("it has followed the board");
        let is_searching = guide.solution.is_none() || guide.progress().is_some();
        coach.patience = if is_searching { coach.patience - elapsed } else { 0.0 };
        if coach.activity == Activity::Solving && coach.patience <= 0.0 && guide.solution.is_some() {
            coach.owed = (coach.owed + elapsed * f32::from(SOLVE_SPEEDS[coach.speed])).min(MOST_MOVES_A_FRAME);
        }
        if coach.activity == Activity::Solving || coach.owed >= 1.0 {
            redraw.request();
        }
        for after in progress.moves.. {
            let next = guide.next_move().filter(|_| coach.owed >= 1.0);
            let Some((next, reached)) = next.and_then(|next| Some((next, P::after(setup, &guide.position, next)?)))
            else {
                break;
            };
            (coach.owed, coach.patience) = (coach.owed - 1.0, 0.0);
            commands.trigger_targets(SessionCommand::Play { after, written: next.to_string().to_lowercase() }, session);
            guide.move_to(setup, &reached);
            guide.solution = guide.solution.take().or_else(|| P::solution_at_once(setup, &reached));
        }
    }
}
