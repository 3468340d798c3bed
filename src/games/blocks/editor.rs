//! A position being set up: the stack is painted, and the queue and the hold are chosen.

use bevy::{input::keyboard::Key, prelude::*};
use quartet_core::{
    Message,
    blocks::{self, Fill, Kind, Mode, Rules, Setup, WIDTH},
    record::{Record, Setup as _},
};
use serde_json::{Value, json};

use super::{
    Blocks,
    bindings::pad_key,
    board_layout::BoardLayout,
    drill::Drill,
    practice::{check_playable, practice_record, present_position},
};
use crate::{
    coach::editor::Draft,
    common::input::{Input, Keystroke},
    session::components::Meta,
};

const LONGEST_QUEUE: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct BlocksDraft {
    pub setup: Setup,
    /// Whether the player has set the queue. Bags from their start then follow it.
    pub has_own_queue: bool,
    /// For painting by keyboard, once an arrow has been pressed.
    pub cursor: Option<IVec2>,
    is_drill: bool,
    /// While the pointer is down: what it paints, and the cell that it was last on.
    stroke: Option<(Option<Fill>, IVec2)>,
}

impl BlocksDraft {
    /// With one more piece in its queue, or with `None` one fewer.
    pub fn with_queued(&self, kind: Option<Kind>) -> Self {
        let mut setup = self.setup.clone();
        if !self.has_own_queue {
            (setup.queue, setup.skip) = (Vec::new(), 0);
        }
        match kind {
            Some(kind) => setup.queue.push(kind),
            None => _ = setup.queue.pop(),
        }
        setup.queue.truncate(LONGEST_QUEUE);
        Self { setup, has_own_queue: true, ..*self }
    }

    pub fn cleared(&self) -> Self {
        Self { setup: Setup::new(Mode::Practice, self.setup.seed), has_own_queue: true, ..*self }
    }

    fn hold_next_kind(&mut self) {
        self.setup.hold = Kind::ALL.get(self.setup.hold.map_or(0, |kind| kind as usize + 1)).copied();
    }

    fn opposite_of(&self, cell: IVec2) -> Option<Fill> {
        (!self.setup.stack.terrain().is_filled(cell.into())).then_some(Fill::Garbage)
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

    fn press(&mut self, stroke: &Keystroke) {
        match (&stroke.key, stroke.arrow(), stroke.character()) {
            (Key::Space | Key::Enter, ..) => {
                let cell = *self.cursor.get_or_insert_default();
                self.setup.stack.set(cell.into(), self.opposite_of(cell));
            }
            _ if stroke.pad_button().and_then(pad_key) == Some(blocks::Key::Hold) => self.hold_next_kind(),
            (Key::Backspace, ..) => *self = self.with_queued(None),
            (Key::Delete, ..) => *self = self.cleared(),
            (_, Some(arrow), _) => {
                self.cursor =
                    Some(self.cursor.map_or(IVec2::ZERO, |cursor| within_well(cursor + arrow.with_y(-arrow.y))));
            }
            (.., Some('c')) => self.hold_next_kind(),
            (.., letter) => {
                if let Some(kind) = letter.and_then(Kind::from_letter) {
                    *self = self.with_queued(Some(kind));
                }
            }
        }
    }
}

fn within_well(cell: IVec2) -> IVec2 {
    cell.clamp(IVec2::ZERO, IVec2::new(WIDTH, Rules::MODERN.rim) - 1)
}

impl Draft for BlocksDraft {
    type Game = Blocks;

    fn of(world: &World, session: Entity) -> Self {
        let is_drill = world.entity(session).components::<&Meta>().is_set(Drill::META_KEY);
        Self { setup: present_position(world, session), has_own_queue: false, cursor: None, is_drill, stroke: None }
    }

    /// A press fills or empties a cell, and does the same to those that the pointer is then dragged over.
    fn handle(&mut self, input: &Input, board: Rect) {
        let layout = BoardLayout::new(board, &Rules::MODERN);
        match *input {
            Input::PointerDown(point) if layout.hold_box().contains(point) => self.hold_next_kind(),
            Input::PointerDown(point) => {
                let cell = layout.cell_at(point);
                (self.stroke, self.cursor) =
                    ((within_well(cell) == cell).then(|| (self.opposite_of(cell), cell)), None);
                self.paint_to(cell);
            }
            Input::PointerMoved(point) => self.paint_to(layout.cell_at(point)),
            Input::PointerUp(point) => {
                self.paint_to(layout.cell_at(point));
                self.stroke = None;
            }
            Input::KeyDown(ref stroke) => self.press(stroke),
            _ => {}
        }
    }

    fn check(&self) -> Result<(), Message> {
        check_playable(&self.setup)
    }

    fn record(&self, world: &World) -> Record {
        practice_record(world, self.setup.clone(), self.is_drill)
    }

    fn save(&self) -> Value {
        json!({"setup": self.setup.to_object(), "own_queue": self.has_own_queue, "drill": self.is_drill})
    }

    fn load(saved: &Value) -> Option<Self> {
        let setup = Setup::from_object(saved["setup"].as_object()?.clone()).ok()?;
        let (has_own_queue, is_drill) = (saved["own_queue"] == true, saved["drill"] == true);
        (setup.mode == Mode::Practice).then_some(Self { setup, has_own_queue, cursor: None, is_drill, stroke: None })
    }
}
