//! A start and a goal being set up, and a position that is pasted.

use bevy::prelude::*;
use quartet_core::{
    Message,
    hanoi::{Position, Setup},
    message,
    record::{self, Record},
};

use super::{
    Hanoi,
    scene::{Areas, Scene},
};
use crate::shell::{
    flow::{Command, Input, Notices, Order, Queue},
    game::{Game, Games},
    puzzle::{self, Editor},
};

const LONGEST_POSITION: usize = 256;

pub struct Draft {
    pub setup: Setup,
    /// Whether the goal is on the stand, and not the start.
    pub is_on_goal: bool,
    /// The disc that was chosen, and that the next peg chosen gets.
    pub chosen: Option<u8>,
}

/// Turns the editor to the goal, or back to the start.
#[derive(Debug)]
pub struct EditGoal(pub bool);

impl Order for EditGoal {
    fn carry_out(&self, world: &mut World) -> Result<(), Message> {
        if let Ok(mut editor) = world.query::<&mut Editor<Hanoi>>().single_mut(world) {
            let draft = editor.draft_mut();
            (draft.is_on_goal, draft.chosen) = (self.0, None);
        }
        Ok(())
    }
}

impl Draft {
    pub fn new(setup: Setup) -> Self {
        Self { setup, is_on_goal: false, chosen: None }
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

impl puzzle::Draft<Setup> for Draft {
    fn text(&self) -> String {
        self.shown().to_string()
    }

    fn read(&mut self, text: &str) -> Result<(), Message> {
        self.chosen = None;
        text.parse().map(|position| self.show(position))
    }

    /// A disc is dragged to a peg, or the two are clicked in turn. It slips into its place by size.
    fn handle(&mut self, input: &Input, board_area: Rect) -> bool {
        let (position, scene) = (self.shown(), Scene::new(Areas::new(board_area, true).stand, self.shown()));
        match (input, self.chosen) {
            (Input::KeyDown(stroke), _) if stroke.character() == Some('g') => {
                (self.is_on_goal, self.chosen) = (!self.is_on_goal, None);
            }
            (Input::KeyDown(stroke), _) => return stroke.arrow().inspect(|&arrow| self.steer(arrow)).is_some(),
            (&Input::PointerDown(point), None) => self.chosen = scene.disc_at(point),
            (&Input::PointerDown(point) | &Input::PointerUp(point), Some(disc)) => {
                match scene.peg_at(point).filter(|&peg| peg != position.peg_of(disc)) {
                    Some(peg) => {
                        self.show(position.with_disc_on(disc, peg));
                        self.chosen = None;
                    }
                    None if input.is_press() => self.chosen = scene.disc_at(point).filter(|&other| other != disc),
                    None => {}
                }
            }
            _ => return false,
        }
        true
    }

    fn setup(&self) -> Result<Setup, Message> {
        (self.setup.start != self.setup.goal).then_some(self.setup).ok_or(message!("puzzle-solved-already"))
    }
}

/// A position that is pasted starts a game under the rule in use. Returns whether the text was meant for one.
pub fn open_position(bytes: &[u8], world: &mut World) -> bool {
    if bytes.len() > LONGEST_POSITION || bytes.contains(&b'{') {
        return false;
    }
    let text = record::decode(bytes);
    match text.parse::<Position>() {
        Ok(start) => {
            let record = Record::unplayed(Hanoi::ID, &with_start(*world.resource::<Games>().shown::<Hanoi>().0, start));
            world.resource_mut::<Queue>().commands.push_front(Command::Open(Hanoi::ID, record));
        }
        Err(cause) => {
            // A board of Fifteen has a mark for its gap.
            let is_disc = |word: &str| word.is_empty() || word.parse::<u8>().is_ok_and(|disc| disc > 0);
            if !text.contains('/') || !text.split(|c: char| c.is_whitespace() || "/,".contains(c)).all(is_disc) {
                return false;
            }
            world.resource_mut::<Notices>().say(message!("open-refused", cause = cause));
        }
    }
    true
}
