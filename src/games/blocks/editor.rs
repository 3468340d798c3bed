//! Practice from any position: the editor that paints one, and the record that starts from it.

use bevy::prelude::*;
use quartet_core::{
    Message,
    blocks::{Dealer, Fill, Kind, Mode, Rules, Setup, WIDTH},
    message,
    record::{Record, flags},
};

use super::{
    Blocks,
    components::{Falling, InSight, Well, well_entity},
    drill::Drill,
    options::handling,
    pilot::Pilot,
    scene::Scene,
};
use crate::shell::{
    ViewSet,
    flow::{Command, Order, Pointer, Queue, Stage, carry_on, interrupt},
    game::{Game, only_mut},
    layout::Layout,
};

const LONGEST_QUEUE: usize = 100;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_under_pointer.before(ViewSet::Panel));
}

/// Practice from what the well shows, with the same pieces to come. The falling piece starts again at the top.
pub fn present_position(world: &mut World) -> Setup {
    let falling = world.query::<&Falling>().single(world).ok().map(|falling| falling.piece.kind);
    let sight = world.query::<InSight>().single(world).expect("one well");
    let (queue, skip) = sight.dealer.0.remainder();
    Setup {
        queue: falling.iter().chain(queue).copied().collect(),
        skip,
        stack: sight.well.0.in_well_of(Rules::MODERN.height),
        hold: sight.hold.kind,
        streak: sight.chain.0,
        ..Setup::new(Mode::Practice, sight.terms.seed)
    }
}

pub fn open_practice(world: &mut World, setup: Setup, is_drill: bool) {
    let setup = Setup { handling: handling(world.resource()), ..setup };
    let record = Record { meta: flags(is_drill.then_some(Drill::META_KEY)), ..Record::unplayed(Blocks::ID, &setup) };
    world.resource_mut::<Queue>().commands.push_back(Command::Open(Blocks::ID, record));
}

/// Refuses a position in which there would be nothing to do.
pub fn check_playable(setup: &Setup) -> Result<(), Message> {
    let (terrain, first) = (setup.stack.terrain(), Dealer::new(setup).deal());
    if terrain.full_rows() != 0 {
        return Err(message!("blocks-draft-full-row"));
    }
    terrain.fits(Rules::MODERN.start(terrain, first, None)).then_some(()).ok_or(message!("blocks-draft-no-room"))
}

/// While the well has this, it shows the editor. The game stays as it is until the draft is played.
#[derive(Component)]
pub struct Draft {
    pub setup: Setup,
    /// Whether the player has set the queue. Bags from their start then follow it.
    pub has_own_queue: bool,
    /// For painting by keyboard, once an arrow has been pressed.
    pub cursor: Option<IVec2>,
    /// While the pointer is down: what it paints, and the cell that it was last on.
    stroke: Option<(Option<Fill>, IVec2)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Begin,
    /// Fills or empties a cell, and does the same to those that the pointer is then dragged over.
    PutDown(IVec2),
    Lift(IVec2),
    MoveCursor(IVec2),
    FlipAtCursor,
    Append(Kind),
    Backspace,
    NextHold,
    Clear,
    Play,
    Cancel,
}

impl Order for Edit {
    fn carry_out(&self, world: &mut World) -> Result<(), Message> {
        let Some(well) = well_entity(world).filter(|_| !world.resource::<Stage>().studying) else {
            return Ok(());
        };
        match (self, world.get_mut::<Draft>(well)) {
            (Self::Begin, None) => {
                only_mut::<Pilot>(world).hand_over();
                interrupt(world);
                let setup = present_position(world);
                world.entity_mut(well).insert(Draft { setup, has_own_queue: false, cursor: None, stroke: None });
                carry_on(world);
            }
            (Self::Cancel, _) => _ = world.entity_mut(well).remove::<Draft>(),
            (Self::Play, Some(draft)) => {
                let setup = draft.setup.clone();
                check_playable(&setup)?;
                open_practice(world, setup, world.get::<Drill>(well).is_some());
            }
            (&edit, Some(mut draft)) => draft.change(edit),
            (_, None) => {}
        }
        Ok(())
    }
}

impl Draft {
    fn change(&mut self, edit: Edit) {
        let opposite =
            |setup: &Setup, cell: IVec2| (!setup.stack.terrain().is_filled(cell.into())).then_some(Fill::Garbage);
        match edit {
            Edit::PutDown(cell) => {
                (self.stroke, self.cursor) = (Some((opposite(&self.setup, cell), cell)), None);
                self.paint_to(cell);
            }
            Edit::Lift(cell) => {
                self.paint_to(cell);
                self.stroke = None;
            }
            Edit::MoveCursor(by) => {
                self.cursor = Some(self.cursor.map_or(IVec2::ZERO, |cursor| within_well(cursor + by)))
            }
            Edit::FlipAtCursor => {
                let cell = *self.cursor.get_or_insert_default();
                self.setup.stack.set(cell.into(), opposite(&self.setup, cell));
            }
            Edit::Append(_) | Edit::Backspace => {
                if !std::mem::replace(&mut self.has_own_queue, true) {
                    (self.setup.queue, self.setup.skip) = (Vec::new(), 0);
                }
                match edit {
                    Edit::Append(kind) => self.setup.queue.push(kind),
                    _ => _ = self.setup.queue.pop(),
                }
                self.setup.queue.truncate(LONGEST_QUEUE);
            }
            Edit::NextHold => {
                self.setup.hold = Kind::ALL.get(self.setup.hold.map_or(0, |kind| kind as usize + 1)).copied();
            }
            Edit::Clear => {
                self.setup = Setup::new(Mode::Practice, self.setup.seed);
                self.has_own_queue = true;
            }
            Edit::Begin | Edit::Play | Edit::Cancel => {}
        }
    }

    /// Every cell on the way, since a quick drag passes several in a frame.
    fn paint_to(&mut self, cell: IVec2) {
        if let Some((fill, last)) = &mut self.stroke {
            let (from, to) = (std::mem::replace(last, within_well(cell)), within_well(cell));
            let steps = (to - from).abs().max_element().max(1);
            for step in 0..=steps {
                let between = from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32);
                self.setup.stack.set(between.round().as_ivec2().into(), *fill);
            }
        }
    }
}

pub fn within_well(cell: IVec2) -> IVec2 {
    cell.clamp(IVec2::ZERO, IVec2::new(WIDTH, Rules::MODERN.rim) - 1)
}

fn paint_under_pointer(
    mut draft: Single<&mut Draft, With<Well>>,
    pointer: Res<Pointer>,
    layout: Res<Layout>,
    stage: Res<Stage>,
) {
    draft.stroke.take_if(|_| !stage.shows_board() || stage.unfocused);
    if let Some(point) = pointer.0 {
        draft.paint_to(Scene::new(layout.board, &Rules::MODERN).cell_at(point));
    }
}
