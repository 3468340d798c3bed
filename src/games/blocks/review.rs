//! The replay: watching a game at any speed, with the bot's verdict on each piece, and taking it over.

use bevy::prelude::*;
use quartet_core::{
    Message,
    blocks::{
        Placement, Placements,
        bot::{Judge, LEAST_MARKED_HARM, Plan, Verdict, worst},
    },
    message,
    record::{Moment, TICK_MS},
};

use super::{
    components::{Log, Tally, Terms, well_entity},
    drill::Repeat,
    editor::{Draft, check_playable, open_practice, present_position},
};
use crate::shell::{
    ViewSet,
    flow::{Order, Queue, Stage, note_help, study},
    game::{Progress, only, only_mut},
    pace::Pace,
    thinking::Thought,
};

pub const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const USUAL_SPEED: usize = 3;
/// Enough to be worth sending to a worker, and few enough to show progress.
const PIECES_PER_QUESTION: usize = 24;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (play_on, judge_pieces).before(ViewSet::Panel));
}

/// While the well has this, it shows a study of the game.
#[derive(Component)]
pub struct Review {
    pub game: Placements,
    pub length_ms: u32,
    pub is_playing: bool,
    /// A place in [`SPEEDS`].
    pub speed: usize,
    /// Of the first pieces. Classic gets none, because the bot does not play it.
    pub verdicts: Vec<Option<Verdict>>,
    /// The pieces that hurt most, once all are judged.
    pub marks: Vec<usize>,
    judging: Option<Thought<Judge>>,
    /// Game time that is due, but less than a tick.
    owed_ms: f32,
}

impl Review {
    /// From 0 to 1, until every piece is judged.
    pub fn progress(&self) -> Option<f32> {
        (self.verdicts.len() < self.game.len()).then(|| self.verdicts.len() as f32 / self.game.len() as f32)
    }

    /// What the bot would have done with a piece, if that is clearly better.
    pub fn better_than(&self, place: usize) -> Option<Plan> {
        self.verdicts.get(place)?.filter(|verdict| verdict.harm >= LEAST_MARKED_HARM).map(|verdict| verdict.best)
    }

    pub fn faults(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.game.iter().enumerate().filter(|(_, placement)| placement.finesse.wasted() > 0).map(|(place, _)| place)
    }

    /// The bot's marks or, without any, the finesse faults.
    pub fn stops(&self) -> Vec<usize> {
        if self.marks.is_empty() { self.faults().collect() } else { self.marks.clone() }
    }
}

fn play_on(world: &mut World) {
    let (elapsed_ms, is_shown) =
        (world.resource::<Time>().delta_secs() * 1000.0, world.resource::<Stage>().shows_board());
    let now_ms = world.resource::<Progress>().clock.as_millis() as u32;
    let Ok(mut review) = world.query::<&mut Review>().single_mut(world) else {
        return;
    };
    review.is_playing &= now_ms < review.length_ms;
    if review.is_playing && is_shown {
        let due_ms = review.owed_ms + elapsed_ms * SPEEDS[review.speed];
        review.owed_ms = due_ms % TICK_MS as f32;
        world.resource_mut::<Pace>().keep_moving();
        study::play_on(world, due_ms as u32 / TICK_MS);
    }
}

fn judge_pieces(well: Single<(&Terms, &mut Review)>) {
    let (terms, review) = well.into_inner();
    let review = review.into_inner();
    if let Some(verdicts) = review.judging.as_mut().and_then(Thought::poll) {
        review.verdicts.extend(verdicts);
        review.marks = if review.progress().is_none() { worst(&review.verdicts) } else { Vec::new() };
        review.judging = None;
    }
    if !terms.rules().is_modern {
        review.verdicts.resize(review.game.len(), None);
    } else if review.judging.is_none() && review.progress().is_some() {
        let places = (review.verdicts.len()..review.game.len()).take(PIECES_PER_QUESTION);
        review.judging = Some(Thought::start(Judge(places.map(|place| review.game[place].to_judge()).collect())));
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Watch {
    Begin,
    PlayOrPause,
    /// Goes to where so many pieces had locked.
    GoTo(usize),
    Speed(usize),
    TakeOver,
    /// Takes over as a drill, at the fault that the well shows or else the next.
    Drill,
    Close,
}

impl Order for Watch {
    fn carry_out(&self, world: &mut World) -> Result<(), Message> {
        match (self, well_entity(world).map(|well| (well, world.get::<Review>(well).is_some()))) {
            (Self::Begin, Some((well, false))) => begin(world, well),
            (_, Some((well, true))) => self.obey(world, well),
            _ => Ok(()),
        }
    }
}

fn begin(world: &mut World, well: Entity) -> Result<(), Message> {
    if only::<Log>(world).is_empty() {
        return Err(message!("nothing-to-review"));
    }
    note_help(world);
    study::begin(world);
    world.resource_mut::<Stage>().card = None;
    let review = Review {
        game: only::<Log>(world).0.clone(),
        length_ms: world.resource::<Progress>().clock.as_millis() as u32,
        is_playing: true,
        speed: USUAL_SPEED,
        verdicts: Vec::new(),
        marks: Vec::new(),
        judging: None,
        owed_ms: 0.0,
    };
    world.entity_mut(well).remove::<Draft>().insert(review);
    study::go_to(world, Moment::default());
    Ok(())
}

impl Watch {
    fn obey(self, world: &mut World, well: Entity) -> Result<(), Message> {
        let shown = only::<Tally>(world).pieces as usize;
        let now_ms = world.resource::<Progress>().clock.as_millis() as u32;
        let mut review = only_mut::<Review>(world);
        match self {
            Self::Begin => {}
            Self::PlayOrPause => {
                review.is_playing ^= true;
                if now_ms >= review.length_ms {
                    study::go_to(world, Moment::default());
                }
            }
            Self::GoTo(place) => {
                review.is_playing = false;
                let moment = review.game.get(place).map_or(Moment::at(u32::MAX), |placement| placement.began);
                study::go_to(world, moment);
            }
            Self::Speed(speed) => review.speed = speed.min(SPEEDS.len() - 1),
            Self::TakeOver => take_over(world, None)?,
            Self::Drill => {
                let place = review.faults().find(|&place| place >= shown).or(review.faults().next());
                let fault = review.game[place.ok_or(message!("blocks-no-faults"))?].clone();
                study::go_to(world, fault.began);
                take_over(world, Some(fault))?;
            }
            Self::Close => {
                world.entity_mut(well).remove::<Review>();
                study::end(world);
            }
        }
        Ok(())
    }
}

fn take_over(world: &mut World, fault: Option<Placement>) -> Result<(), Message> {
    let setup = present_position(world);
    check_playable(&setup)?;
    open_practice(world, setup, fault.is_some());
    world.resource_mut::<Queue>().commands.extend(fault.map(|fault| Repeat(fault).into()));
    Ok(())
}
