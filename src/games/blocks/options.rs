//! The player's choices: the mode, handling, keys and marks.

use bevy::prelude::*;
use quartet_core::{
    Message,
    blocks::{Handling, Mode, Rules},
    message,
    record::{Fields, Object},
};
use serde_json::Value;

use super::{
    Blocks,
    bindings::{Bindings, Function},
    components::{Ended, Tally, Terms, well_entity},
    drill::Drill,
    editor::{open_practice, present_position},
};
use crate::shell::{
    flow::{Card, Command, Notices, Order, Queue, Stage},
    game::{Choice, Game, only},
    settings::Settings,
};

pub const MODE_PAGE: Card = Card::Options(0);
pub const HANDLING_PAGE: Card = Card::Options(1);
pub const KEYS_PAGE: Card = Card::Options(2);
pub const MARKS: &str = "blocks.marks";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_card.before(crate::shell::ViewSet::Panel));
}

/// A value that makes no sense falls back alone.
pub fn handling(settings: &Settings) -> Handling {
    let read = |fields: Object| Handling::read(&mut Fields::new(fields));
    let stored = |(name, _): (&str, Value)| {
        let is_sound = |value: &Value| read(Object::from_iter([(name.into(), value.clone())])).is_ok();
        Some((name.to_owned(), settings.get_if(&format!("blocks.{name}"), is_sound)?))
    };
    read(Handling::default().write().into_iter().filter_map(stored).collect()).unwrap_or_default()
}

/// Whether each kind of piece has a sign of its own besides its colour.
pub fn shows_marks(settings: &Settings) -> bool {
    settings.get(MARKS).unwrap_or(true)
}

/// The next key pressed is for this function.
#[derive(Component)]
pub struct Listening(pub Function);

/// The handling was changed on the card that is open.
#[derive(Component)]
struct NewHandling;

#[derive(Clone, Copy, Debug)]
pub enum Change {
    Handling(Handling),
    Listen(Option<Function>),
    Bind(Function, KeyCode),
    UsualKeys,
}

impl Order for Change {
    fn carry_out(&self, world: &mut World) -> Result<(), Message> {
        let Some(well) = well_entity(world) else {
            return Ok(());
        };
        world.entity_mut(well).remove::<Listening>();
        let mut settings = world.resource_mut::<Settings>();
        match *self {
            Self::Handling(handling) => {
                handling.write().into_iter().for_each(|(name, value)| settings.set(&format!("blocks.{name}"), value));
                world.entity_mut(well).insert(NewHandling);
            }
            Self::Listen(function) => {
                function.into_iter().for_each(|it| _ = world.entity_mut(well).insert(Listening(it)))
            }
            Self::Bind(function, code) => Bindings::of(&Rules::MODERN, &settings).bind(function, code, &mut settings),
            Self::UsualKeys => Bindings::reset(&mut settings),
        }
        Ok(())
    }
}

fn follow_card(world: &mut World) {
    let (Some(well), Stage { card, .. }) = (well_entity(world), *world.resource()) else {
        return;
    };
    if card != Some(KEYS_PAGE) {
        world.entity_mut(well).remove::<Listening>();
    }
    if card.is_none() && world.entity_mut(well).take::<NewHandling>().is_some() {
        adopt_handling(world, well);
    }
}

/// A record has one handling. So a game takes up another only where starting a new record loses nothing.
fn adopt_handling(world: &mut World, well: Entity) {
    let wanted = handling(world.resource());
    let (has_begun, has_ended) = (only::<Tally>(world).pieces > 0, only::<Ended>(world).0.is_some());
    let terms = only::<Terms>(world);
    if terms.handling == wanted || terms.mode == Mode::Classic || has_ended {
        return;
    }
    if terms.mode == Mode::Practice && has_begun {
        let (setup, is_drill) = (present_position(world), world.get::<Drill>(well).is_some());
        open_practice(world, setup, is_drill);
    } else if has_begun {
        world.resource_mut::<Notices>().say(message!("blocks-handling-later"));
    } else {
        world.resource_mut::<Queue>().commands.push_back(Command::Start(Blocks::ID, Choice::Restart));
    }
}
