//! How a game of Hanoi starts, where it ends, and under which rule.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Peg, Position, Rule};
use crate::{Message, limits, message, record, record::Fields, rng::Rng};

/// The start and the goal have the same discs and the same pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub start: Position,
    pub goal: Position,
    pub rule: Rule,
}

/// Whether the start, the goal or both are random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Random {
    Start,
    Goal,
    Both,
}

impl Setup {
    pub const CLASSIC_DISCS: u8 = 3;

    pub fn new(start: Position, goal: Position, rule: Rule) -> Result<Self, Message> {
        if goal.peg_count() != start.peg_count() {
            return Err(message!("hanoi-goal-pegs", goal = goal.peg_count(), start = start.peg_count()));
        }
        if goal.discs() != start.discs() {
            return Err(message!("hanoi-goal-discs", goal = goal.discs(), start = start.discs()));
        }
        Ok(Self { start, goal, rule })
    }

    /// The classic puzzle.
    pub fn tower(discs: u8) -> Self {
        Self::towers(discs, 3, Rule::Free)
    }

    /// From a tower on the first peg to a tower on the last.
    pub fn towers(discs: u8, pegs: u8, rule: Rule) -> Self {
        let tower_on = |peg| Position::tower_on(peg, discs, pegs);
        Self { start: tower_on(Peg::START), goal: tower_on(Peg(pegs - 1)), rule }
    }

    /// Whether it goes from a tower on the first peg to a tower on the last.
    pub fn is_tower(self) -> bool {
        self == self.usual()
    }

    /// The start and the goal come out different, and otherwise uniform.
    pub fn randomised(mut self, ends: Random, rng: &mut Rng) -> Self {
        let (discs, pegs) = (self.start.discs(), self.start.peg_count());
        loop {
            if ends != Random::Goal {
                self.start = Position::random(discs, pegs, rng);
            }
            if ends != Random::Start {
                self.goal = Position::random(discs, pegs, rng);
            }
            if self.start != self.goal {
                return self;
            }
        }
    }

    fn usual(self) -> Self {
        Self::towers(self.start.discs(), self.start.peg_count(), self.rule)
    }
}

impl record::Setup for Setup {
    fn read(fields: &mut Fields) -> Result<Self, Message> {
        let pegs = fields.number("pegs", Peg::COUNTS)?;
        let rule = fields.text("rule")?.map(|rule| rule.parse()).transpose()?;
        let discs = fields.number("discs", limits::HANOI_DISCS)?;
        let mut position = |field| -> Result<Option<Position>, Message> {
            let Some(position) = fields.text(field)?.map(|text| text.parse::<Position>()).transpose()? else {
                return Ok(None);
            };
            for (name, stated, found) in [("discs", discs, position.discs()), ("pegs", pegs, position.peg_count())] {
                if stated.is_some_and(|stated| stated != found) {
                    return Err(message!("fields-disagree", first = name, second = field));
                }
            }
            Ok(Some(position))
        };
        let (start, goal) = (position("board")?, position("goal")?);
        let usual = Self::towers(
            start.or(goal).map(Position::discs).or(discs).unwrap_or(Self::CLASSIC_DISCS),
            start.or(goal).map(Position::peg_count).or(pegs).unwrap_or(3),
            rule.unwrap_or_default(),
        );
        Self::new(start.unwrap_or(usual.start), goal.unwrap_or(usual.goal), usual.rule)
    }

    fn write(&self) -> Value {
        let usual = self.usual();
        let mut fields = if *self == usual {
            json!({"discs": self.start.discs()})
        } else {
            json!({"board": self.start.to_string()})
        };
        if self.goal != usual.goal {
            fields["goal"] = self.goal.to_string().into();
        }
        fields["pegs"] = self.start.peg_count().into();
        fields["rule"] = self.rule.name().into();
        fields
    }
}
