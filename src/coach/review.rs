//! The review: an analysis of a game, with the places of its mistakes and the player's side lines.

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::{
    Message,
    history::{History, SideLine},
    message,
    record::{Moment, Notation, read_moves},
};

use super::help::Help;
use crate::{
    common::{input::Keystroke, notices::NoticeCommand, schedule::ViewSet},
    session::{
        commands::{PositionChanged, SessionCommand, SessionSpawned, ShowSession},
        components::{Analysis, AnalysisOf, Editing, SavedLine, SavedReview, Session, ViewState},
        live::spawn_analysis,
        rules::GameRules,
        timeline::Timeline,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey).add_systems(Update, go_to_first_mistake.after(ViewSet::Coach).before(ViewSet::Interface));
}

pub trait Reviewed: GameRules {
    /// What the game itself finds out about the moves. Its systems keep [`Review::marks`] and `progress` up to date.
    type Grading: Bundle;

    fn begin_review(game: EntityRef) -> Result<(Review, Self::Grading), Message>;
}

pub fn review_plugin<G: Reviewed>(app: &mut App) {
    app.add_observer(open::<G>).add_observer(reopen::<G>).add_observer(follow::<G>);
}

/// A place is the position before a move, or in a real-time game before a piece. The last is the game's end.
#[derive(Component, Default)]
pub struct Review {
    pub length: usize,
    /// In a side line, the place at which it leaves the game. A real-time game keeps this up to date itself.
    pub place: usize,
    /// How far into a side line the board is.
    pub side_moves: usize,
    pub can_go_forward: bool,
    /// What goes to the end of each side line.
    pub side_lines: Vec<SessionCommand>,
    /// Which of them the board was last in.
    pub last_side_line: Option<usize>,
    /// The places of the mistakes, in order.
    pub marks: Vec<usize>,
    /// From 0 to 1, until the marks are final.
    pub progress: Option<f32>,
    /// Whether the board is still at the start, and will go to the first mistake once that is known.
    pub seeks_first_mistake: bool,
    /// Whether a real-time game is being played back.
    pub is_playing: bool,
    /// Where the review went by itself.
    opened_at: usize,
    /// In a real-time game, when each piece began.
    moments: Vec<Moment>,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ReviewCommand {
    Open,
    /// The same, but even a real-time game goes to its first mistake, and is not played back.
    OpenAtFirstMistake,
    Close,
    /// Goes to a place in the game itself.
    GoTo(usize),
    Back,
    Forward,
    PreviousMistake,
    NextMistake,
}

impl Review {
    pub fn of_moves(length: usize) -> Self {
        Self { length, progress: Some(0.0), ..default() }
    }

    pub fn of_moments(moments: Vec<Moment>) -> Self {
        Self { length: moments.len(), moments, ..Self::of_moves(0) }
    }

    pub fn mistake_before(&self) -> Option<usize> {
        // From a side line, the mistake that it branches off at is the one before.
        self.marks.iter().copied().rfind(|&mark| mark < self.place + usize::from(self.side_moves > 0))
    }

    pub fn mistake_after(&self) -> Option<usize> {
        self.marks.iter().copied().find(|&mark| mark > self.place)
    }

    fn seek(&self, place: usize) -> SessionCommand {
        SessionCommand::Seek(match self.moments.get(place) {
            _ if self.moments.is_empty() => Moment { moves: place.min(self.length), ms: 0 },
            Some(&moment) => moment,
            None => Moment::at(u32::MAX),
        })
    }
}

/// The keys that every review has.
pub fn review_key(stroke: &Keystroke) -> Option<ReviewCommand> {
    Some(match stroke.key {
        Key::Escape => ReviewCommand::Close,
        Key::ArrowLeft => ReviewCommand::Back,
        Key::ArrowRight => ReviewCommand::Forward,
        Key::ArrowUp => ReviewCommand::PreviousMistake,
        Key::ArrowDown => ReviewCommand::NextMistake,
        Key::Home => ReviewCommand::GoTo(0),
        Key::End => ReviewCommand::GoTo(usize::MAX),
        _ => return None,
    })
}

fn obey(
    command: Trigger<ReviewCommand>,
    mut reviews: Query<(&mut Review, &AnalysisOf)>,
    mut views: Query<&mut ViewState>,
    mut commands: Commands,
) {
    let Ok((mut review, &AnalysisOf(game))) = reviews.get_mut(command.target()) else {
        return;
    };
    let is_real_time = !review.moments.is_empty();
    let travel = match *command.event() {
        ReviewCommand::Open | ReviewCommand::OpenAtFirstMistake => return,
        ReviewCommand::Close => {
            let saved = &mut views.get_mut(game).expect("a session").into_inner().review;
            let kept = saved.take().filter(|saved| !saved.side_lines.is_empty());
            *saved = kept.map(|saved| SavedReview { is_open: false, place: None, ..saved });
            commands.entity(command.target()).despawn();
            commands.trigger_targets(ShowSession, game);
            if saved.is_some() {
                commands.trigger(NoticeCommand::Toast(message!("side-lines-kept")));
            }
            return;
        }
        ReviewCommand::GoTo(place) => review.seek(place),
        ReviewCommand::Back if is_real_time => review.seek(review.place.saturating_sub(1)),
        ReviewCommand::Forward if is_real_time => review.seek(review.place + 1),
        ReviewCommand::Back => SessionCommand::Undo,
        ReviewCommand::Forward => SessionCommand::Redo,
        ReviewCommand::PreviousMistake => review.seek(review.mistake_before().unwrap_or(0)),
        ReviewCommand::NextMistake => review.seek(review.mistake_after().unwrap_or(usize::MAX)),
    };
    (review.seeks_first_mistake, review.is_playing) = (false, false);
    commands.trigger_targets(travel, command.target());
}

fn go_to_first_mistake(mut reviews: Query<(Entity, &mut Review)>, mut commands: Commands) {
    for (analysis, mut review) in &mut reviews {
        if review.seeks_first_mistake && review.progress.is_none() {
            (review.seeks_first_mistake, review.opened_at) = (false, review.marks.first().copied().unwrap_or(0));
            commands.trigger_targets(review.seek(review.opened_at), analysis);
        }
    }
}

fn open<G: Reviewed>(
    command: Trigger<ReviewCommand>,
    games: Query<(), (With<Timeline<G>>, Without<AnalysisOf>, Without<Analysis>, Without<Editing>)>,
    mut commands: Commands,
) {
    let game = command.target();
    if matches!(command.event(), ReviewCommand::Open | ReviewCommand::OpenAtFirstMistake) && games.contains(game) {
        commands.run_system_cached_with(begin::<G>, (game, Some(*command.event())));
    }
}

/// A review that was open when its game was stored is open again.
fn reopen<G: Reviewed>(
    spawned: Trigger<SessionSpawned>,
    games: Query<&ViewState, With<Timeline<G>>>,
    mut commands: Commands,
) {
    if games.get(spawned.target()).is_ok_and(|view| view.review.as_ref().is_some_and(|review| review.is_open)) {
        commands.run_system_cached_with(begin::<G>, (spawned.target(), None));
    }
}

fn begin<G: Reviewed>(
    In((game, command)): In<(Entity, Option<ReviewCommand>)>,
    sessions: Query<EntityRef, With<Session>>,
    mut help: Help,
) {
    let (session, is_asked) = (sessions.get(game).expect("a session"), command.is_some());
    let (mut review, grading) = match G::begin_review(session) {
        Ok((review, _)) if review.length == 0 => return help.notices.toast(message!("nothing-to-review")),
        Ok(_) if is_asked && !(help.confirm(game, ReviewCommand::Open) && help.ask_to_look_back(game)) => return,
        Ok(parts) => parts,
        Err(cause) => return help.notices.toast(cause),
    };
    let mut saved = session.components::<&ViewState>().review.clone().unwrap_or_default();
    saved.place.take_if(|_| saved.length != review.length);
    review.is_playing = G::REAL_TIME && command == Some(ReviewCommand::Open);
    review.seeks_first_mistake = saved.place.is_none() && !review.is_playing;
    let start = review.seek(saved.place.as_ref().map_or(0, |place| place.after));

    help.commands.trigger_targets(SessionCommand::Pause, game);
    help.commands.queue(move |world: &mut World| {
        let analysis = spawn_analysis::<G>(world, game, (review, grading));
        let history = &mut world.get_mut::<Timeline<G>>(analysis).expect("a session").into_inner().history;
        let start = restore_side_lines(history, &saved).unwrap_or(start);
        world.commands().trigger_targets(start, analysis);
        if is_asked {
            world.commands().trigger_targets(ShowSession, game);
        }
    });
}

/// Returns what goes to the saved place, if that is in one of them.
fn restore_side_lines<M: Notation>(history: &mut History<M>, saved: &SavedReview) -> Option<SessionCommand> {
    let length = history.played().len();
    let mut add = |line: &SavedLine| {
        let moves = read_moves::<M>(&line.moves).ok().filter(|moves| !moves.is_empty() && line.after <= length)?;
        history.seek_main_line(line.after);
        moves.into_iter().for_each(|next| history.play(next));
        Some(SessionCommand::SeekLine { end: history.end()?, moves: history.played().len() })
    };
    saved.side_lines.iter().for_each(|line| _ = add(line));
    let place = saved.place.as_ref().and_then(add);
    history.seek_main_line(length);
    place
}

fn follow<G: Reviewed>(
    changed: Trigger<PositionChanged>,
    mut reviews: Query<(&Timeline<G>, &mut Review)>,
    mut commands: Commands,
) {
    let Ok((Timeline { history, .. }, mut review)) = reviews.get_mut(changed.target()) else {
        return;
    };
    if !G::REAL_TIME {
        review.place = history.shared_with_main_line();
        review.side_moves = history.played().len() - review.place;
        let go_to_end = |line: SideLine<_>| SessionCommand::SeekLine { end: line.end, moves: usize::MAX };
        let side_lines = history.side_lines();
        let followed = side_lines.iter().position(|line| Some(line.end) == history.end());
        review.last_side_line = followed.or(review.last_side_line);
        review.side_lines = side_lines.into_iter().map(go_to_end).collect();
    }
    // By then a real-time game has set its place.
    commands.run_system_cached_with(remember::<G>, changed.target());
}

fn remember<G: Reviewed>(
    In(analysis): In<Entity>,
    mut reviews: Query<(&Timeline<G>, &mut Review, &AnalysisOf)>,
    mut views: Query<&mut ViewState>,
) {
    let Ok((Timeline { history, .. }, mut review, &AnalysisOf(game))) = reviews.get_mut(analysis) else {
        return;
    };
    review.can_go_forward = if G::REAL_TIME { review.place < review.length } else { !history.ahead().is_empty() };
    review.seeks_first_mistake &= review.place + review.side_moves == 0;

    let line = |after, moves: &[G::Move]| SavedLine { after, moves: G::Move::write_all(moves.iter().copied()) };
    let side_moves = &history.played()[history.played().len() - review.side_moves..];
    let has_moved = review.place != review.opened_at || !side_moves.is_empty();
    views.get_mut(game).expect("a session").review = Some(SavedReview {
        is_open: true,
        length: review.length,
        place: has_moved.then(|| line(review.place, side_moves)),
        side_lines: history.side_lines().iter().map(|side| line(side.after, &side.moves)).collect(),
    });
}
