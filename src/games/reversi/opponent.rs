//! The computer as a player: which side it has, how well it plays, and when its move comes.

use bevy::prelude::*;
use quartet_core::{
    record::Object,
    reversi::{Level, Position, Side, questions::ComputerMove},
};
use serde::{Deserialize, Serialize};

use super::{
    components::Board,
    editor::{Draft, Options},
    orders::Ask,
};
use crate::shell::{
    ViewSet,
    flow::{Loading, Queue, Stage},
    game::Choice,
    pace::Pace,
    thinking::Thought,
};

/// The least time between two moves, so that the eye can follow each.
const PAUSE_SECONDS: f32 = 0.6;
/// After a pass there is also a sentence to read.
const PAUSE_AFTER_PASS_SECONDS: f32 = 1.4;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Reply>().add_systems(Update, reply.before(ViewSet::Panel));
}

/// It is kept in the record's `meta`. A record without it is a game between two people.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opponent {
    /// None when two people play.
    pub side: Option<Side>,
    pub level: Level,
}

impl Opponent {
    pub const META_KEY: &str = "computer";
    /// Holds the next game's opponent, where that is not this game's.
    pub const NEXT_META_KEY: &str = "next_computer";
    const NONE: Self = Self { side: None, level: Level::GENTLE };

    fn under(key: &str, meta: &Object) -> Option<Self> {
        Self::deserialize(meta.get(key)?).ok()
    }

    pub fn of(meta: &Object) -> Self {
        Self::under(Self::META_KEY, meta).unwrap_or(Self::NONE)
    }

    pub fn after(meta: &Object) -> Self {
        Self::under(Self::NEXT_META_KEY, meta).unwrap_or(Self::of(meta))
    }

    /// Who plays the game that follows another, or a new player's first.
    pub fn following(before: Option<(&Object, Choice)>) -> Self {
        match before {
            None => Self { side: Some(Side::White), ..Self::NONE },
            Some((meta, Choice::Classic)) => Self { side: None, ..Self::after(meta) },
            Some((meta, Choice::Larger)) => Self::of(meta).stepped(1),
            Some((meta, Choice::Smaller)) => Self::of(meta).stepped(-1),
            Some((meta, Choice::Restart)) => Self::of(meta),
            Some((meta, _)) => Self::after(meta),
        }
    }

    /// Looking at other people's games must not cost the player their usual opponent.
    pub fn carry_over(opened: &mut Object, replaced: &Object) {
        let usual = Self::after(replaced);
        if !opened.contains_key(Self::META_KEY) && usual != Self::NONE {
            opened.insert(Self::NEXT_META_KEY.into(), serde_json::json!(usual));
        }
    }

    pub fn stepped(self, levels: i8) -> Self {
        Self { level: Level::new(self.level.number().saturating_add_signed(levels)).unwrap_or(self.level), ..self }
    }

    pub fn meta(self) -> Object {
        Object::from_iter([(Self::META_KEY.into(), serde_json::json!(self))])
    }

    pub fn is_to_move(self, position: Position) -> bool {
        self.side == Some(position.to_move()) && !position.is_over()
    }
}

/// Who will play the next game.
#[derive(Component)]
pub struct NextOpponent(pub Opponent);

/// The computer's next move, while it is thought of and then while it waits for its moment.
#[derive(Component, Default)]
pub struct Reply(Option<Pending>);

struct Pending {
    asked: (Position, Opponent),
    thought: Thought<ComputerMove>,
    seconds: f32,
}

impl Reply {
    /// A quick reply shows none, because the bar would only flash.
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().filter(|pending| pending.seconds > PAUSE_SECONDS)?.thought.progress()
    }
}

fn reply(
    board: Single<(&Board, &Opponent, Has<Draft>, Has<Options>, &mut Reply)>,
    stage: Res<Stage>,
    loading: Res<Loading>,
    time: Res<Time>,
    mut queue: ResMut<Queue>,
    mut pace: ResMut<Pace>,
) {
    let (&Board { position, passed, .. }, &opponent, editing, choosing, mut reply) = board.into_inner();
    let is_due = opponent.is_to_move(position)
        && stage.is_playing()
        && !(stage.studying || editing || choosing || loading.is_busy());
    reply.0.take_if(|pending| !is_due || pending.asked != (position, opponent));
    if !is_due {
        return;
    }
    let pending = reply.0.get_or_insert_with(|| {
        let thought = Thought::start(ComputerMove { position, level: opponent.level, seed: rand::random() });
        Pending { asked: (position, opponent), thought, seconds: 0.0 }
    });
    pending.seconds += time.delta_secs();
    let pause = if passed.is_some() { PAUSE_AFTER_PASS_SECONDS } else { PAUSE_SECONDS };
    if pending.seconds <= pause {
        pace.keep_moving();
    }
    // Whatever the player has pressed goes first: it may be an undo.
    if let Some(&Some(square)) = pending.thought.poll()
        && pending.seconds >= pause
        && queue.waiting() == 0
    {
        queue.commands.push_back(Ask::Reply(position, square).into());
    }
}
