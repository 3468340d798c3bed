//! What the coach's buttons and keys do.

use std::{fmt, marker::PhantomData};

use bevy::prelude::*;
use quartet_core::{Message, message, record::Record};

use super::{Coach, Editor, Help, Puzzle, Review, coach::SPEEDS};
use crate::shell::{
    flow::{Command, Input, Order, Queue, Stage, interrupt, note_help, study},
    game::{Games, Progress, entity_with, only, only_mut},
    layout::Layout,
};

#[derive(Clone, Debug)]
pub enum Ask {
    /// Each of these two is taken back by asking again.
    Hint,
    Lesson,
    /// Starts Solve, pauses it, or lets it go on.
    Solve,
    Step,
    Speed(usize),
    Review,
    Edit,
    ToEditor(Input),
    PlayDraft,
    /// Leaves Solve, the review or the editor.
    Close,
}

/// An [`Ask`] of one puzzle's coach.
pub struct Request<P>(Ask, PhantomData<P>);

impl Ask {
    pub fn of<P: Puzzle>(self) -> Command {
        Request::<P>(self, PhantomData).into()
    }
}

impl<P: Puzzle> fmt::Debug for Request<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} in {}", self.0, P::ID)
    }
}

impl<P: Puzzle> Order for Request<P> {
    fn carry_out(&self, world: &mut World) -> Result<(), Message> {
        entity_with::<P::Board>(world).map_or(Ok(()), |board| obey::<P>(&self.0, world, board))
    }
}

fn obey<P: Puzzle>(ask: &Ask, world: &mut World, board: Entity) -> Result<(), Message> {
    // The buttons stay within reach of a paused player, who is then playing again.
    world.resource_mut::<Stage>().card = None;
    let is_busy = world.resource::<Stage>().studying || world.get::<Editor<P>>(board).is_some();
    match ask {
        Ask::Hint | Ask::Lesson | Ask::Solve | Ask::Step | Ask::Review if is_busy => {}
        Ask::Hint | Ask::Lesson | Ask::Solve | Ask::Step if world.resource::<Progress>().over => {
            return Err(message!("move-after-end"));
        }
        Ask::Hint | Ask::Lesson | Ask::Solve | Ask::Step => {
            note_help(world);
            help(ask, &mut only_mut::<Coach<P>>(world));
        }
        Ask::Speed(speed) => only_mut::<Coach<P>>(world).speed = (*speed).min(SPEEDS.len() - 1),
        Ask::Review => {
            let (setup, moves) = world.resource::<Games>().shown::<P>();
            let review =
                (!moves.is_empty()).then(|| Review::<P>::of(setup, moves)).ok_or(message!("nothing-to-review"))??;
            note_help(world);
            study::begin(world);
            world.entity_mut(board).insert(review);
        }
        Ask::Edit => {
            close::<P>(world, board);
            interrupt(world);
            let position = P::position(only::<P::Board>(world)).clone();
            let (setup, _) = world.resource::<Games>().shown::<P>();
            let draft = P::draft(setup, if world.resource::<Progress>().over { P::start(setup) } else { &position });
            world.entity_mut(board).insert(Editor::<P>::new(draft));
        }
        Ask::ToEditor(input) => {
            let area = world.resource::<Layout>().board;
            world.get_mut::<Editor<P>>(board).into_iter().for_each(|mut editor| editor.handle(input, area));
        }
        Ask::PlayDraft => {
            if let Some(setup) = world.get::<Editor<P>>(board).map(Editor::setup).transpose()? {
                world.resource_mut::<Queue>().commands.push_back(Command::Open(P::ID, Record::unplayed(P::ID, &setup)));
            }
        }
        Ask::Close => close::<P>(world, board),
    }
    Ok(())
}

fn help<P: Puzzle>(ask: &Ask, coach: &mut Coach<P>) {
    match (ask, coach.help) {
        (Ask::Hint, Help::Hint) | (Ask::Lesson, Help::Lesson) => coach.help = Help::None,
        (Ask::Hint, _) => coach.help = Help::Hint,
        (Ask::Lesson, _) => coach.help = Help::Lesson,
        (Ask::Step, Help::Stepping) => coach.owed += 1.0,
        (Ask::Step, _) => (coach.help, coach.owed) = (Help::Stepping, 1.0),
        (_, Help::Solving) => (coach.help, coach.owed) = (Help::Stepping, 0.0),
        (_, Help::Stepping) => coach.help = Help::Solving,
        _ => coach.begin_solving(),
    }
}

fn close<P: Puzzle>(world: &mut World, board: Entity) {
    only_mut::<Coach<P>>(world).help = Help::None;
    world.entity_mut(board).remove::<(Review<P>, Editor<P>)>();
    study::end(world);
}
