//! A start and a goal being set up, and a position that is pasted.

use bevy::prelude::*;
use quartet_core::{
    Message,
    hanoi::{Position, Setup},
    message,
    record::{self, Record, Setup as _},
};
use serde_json::{Value, json};

use super::{
    Hanoi,
    board_layout::{Areas, BoardLayout},
    components::{Board, Start},
};
use crate::{
    coach::editor::Draft,
    common::{input::Input, notices::Notices, queue::InputQueue},
    session::{
        commands::{GameCommand, OfferFile},
        components::Editing,
        rules::GameRules,
    },
};

const LONGEST_POSITION: usize = 256;

pub fn plugin(app: &mut App) {
    app.add_observer(open_position);
}

#[derive(Clone, Debug, PartialEq)]
pub struct HanoiDraft {
    pub setup: Setup,
    /// Whether the goal is on the stand, and not the start.
    pub is_on_goal: bool,
    /// The disc that was chosen, and that the next peg chosen gets.
    pub chosen: Option<u8>,
}

impl HanoiDraft {
    pub fn new(setup: Setup, is_on_goal: bool) -> Self {
        Self { setup, is_on_goal, chosen: None }
    }

    pub fn shown(&self) -> Position {
        if self.is_on_goal { self.setup.goal } else { self.setup.start }
    }

    /// Up and down choose a smaller or a larger disc. Left and right move it.
    fn steer(&mut self, arrow: IVec2) {
        let position = self.shown();
        let disc = self.chosen.map_or(1, |disc| disc.saturating_add_signed(arrow.y as i8).clamp(1, position.discs()));
        let index = (position.peg_of(disc).index() as i32 + arrow.x).rem_euclid(position.peg_count().into());
        position.pegs().nth(index as usize).inspect(|&peg| self.show(position.with_disc_on(disc, peg)));
        self.chosen = Some(disc);
    }

    fn show(&mut self, position: Position) {
        self.setup = if self.is_on_goal { with_goal(self.setup, position) } else { with_start(self.setup, position) };
    }
}

/// With other discs or pegs than before, the goal becomes the usual tower.
fn with_start(setup: Setup, start: Position) -> Setup {
    let usual = Setup::towers(start.discs(), start.peg_count(), setup.rule);
    Setup::new(start, setup.goal, setup.rule).unwrap_or(Setup { start, ..usual })
}

fn with_goal(setup: Setup, goal: Position) -> Setup {
    let usual = Setup::towers(goal.discs(), goal.peg_count(), setup.rule);
    Setup::new(setup.start, goal, setup.rule).unwrap_or(Setup { goal, ..usual })
}

impl Draft for HanoiDraft {
    type Game = Hanoi;

    fn of(world: &World, session: Entity) -> Self {
        let (&Board(start), &Start(setup)) = world.entity(session).components::<(&Board, &Start)>();
        Self::new(Setup { start, ..setup }, false)
    }

    fn text(&self) -> Option<String> {
        Some(self.shown().to_string())
    }

    fn read(&mut self, text: &str) -> Result<(), Message> {
        self.chosen = None;
        self.show(text.parse()?);
        Ok(())
    }

    /// A disc is dragged to a peg, or the two are clicked in turn. It slips into its place by size.
    fn handle(&mut self, input: &Input, board_area: Rect) {
        let (position, layout) = (self.shown(), BoardLayout::new(Areas::new(board_area, true).stand, self.shown()));
        match (input, self.chosen) {
            (Input::KeyDown(stroke), _) if stroke.character() == Some('g') => {
                (self.is_on_goal, self.chosen) = (!self.is_on_goal, None);
            }
            (Input::KeyDown(stroke), _) => stroke.arrow().into_iter().for_each(|arrow| self.steer(arrow)),
            (&Input::PointerDown(point), None) => self.chosen = layout.disc_at(point),
            (&Input::PointerDown(point) | &Input::PointerUp(point), Some(disc)) => {
                match layout.peg_at(point).filter(|&peg| peg != position.peg_of(disc)) {
                    Some(peg) => {
                        self.show(position.with_disc_on(disc, peg));
                        self.chosen = None;
                    }
                    None if input.is_press() => self.chosen = layout.disc_at(point).filter(|&other| other != disc),
                    None => {}
                }
            }
            _ => {}
        }
    }

    fn check(&self) -> Result<(), Message> {
        if self.setup.start == self.setup.goal { Err(message!("puzzle-solved-already")) } else { Ok(()) }
    }

    fn record(&self, _world: &World) -> Record {
        Record::unplayed(Hanoi::ID, &self.setup)
    }

    fn save(&self) -> Value {
        json!({"setup": self.setup.to_object(), "on_goal": self.is_on_goal})
    }

    fn load(saved: &Value) -> Option<Self> {
        Some(Self::new(Setup::from_object(saved["setup"].as_object()?.clone()).ok()?, saved["on_goal"] == true))
    }
}

/// A position that is pasted starts a game under the rule in use.
fn open_position(
    mut offer: Trigger<OfferFile>,
    starts: Query<&Start, Without<Editing>>,
    mut queue: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
) {
    let may_be_position = offer.bytes.len() <= LONGEST_POSITION && !offer.bytes.contains(&b'{');
    let Some(&Start(setup)) = starts.get(offer.target()).ok().filter(|_| may_be_position) else {
        return;
    };
    let text = record::decode(&offer.bytes).to_string();
    // A board of Fifteen has a mark for its gap.
    let is_disc = |word: &str| word.is_empty() || word.parse::<u8>().is_ok_and(|disc| disc > 0);
    let lists_discs = text.contains('/') && text.split(|c: char| c.is_whitespace() || "/,".contains(c)).all(is_disc);
    match text.parse::<Position>() {
        Ok(start) => {
            queue.push_next(GameCommand::Open(Hanoi::ID, Record::unplayed(Hanoi::ID, &with_start(setup, start))));
        }
        Err(cause) if lists_discs => notices.toast(message!("open-refused", cause = cause)),
        Err(_) => return,
    }
    offer.is_taken = true;
}
