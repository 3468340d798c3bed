//! The hint and the bot, which help only when asked.

use bevy::prelude::*;
use quartet_core::{
    Message,
    blocks::{
        Stroke,
        bot::{Plan, Suggest},
    },
    message,
};

use super::{
    Blocks,
    components::{Ended, Falling, Hold, InSight, Tally, Terms, Well, well_entity},
    input::Pending,
    pilot::Pilot,
};
use crate::shell::{
    ViewSet,
    flow::{Order, Stage, carry_on, note_help},
    game::{Cause, Step, StepAppExt, StepSet, only},
    thinking::Thought,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Well, Hint>()
        .add_step_systems(Blocks, drop_stale_hint.in_set(StepSet::Outcome))
        .add_systems(Update, poll_hint.before(ViewSet::Panel));
}

#[derive(Component, Default)]
pub struct Hint(Option<Asked>);

struct Asked {
    thought: Thought<Suggest>,
    pieces: u32,
    was_hold_used: bool,
}

impl Hint {
    pub fn is_asked(&self) -> bool {
        self.0.is_some()
    }

    pub fn plan(&self) -> Option<Plan> {
        *self.0.as_ref()?.thought.answer()?
    }
}

/// A hint is for one piece, and ends with a hold that it did not advise.
fn drop_stale_hint(step: Res<Step<Blocks>>, well: Single<(&Tally, &Hold, &mut Hint)>) {
    let (tally, hold, mut hint) = well.into_inner();
    let advises_hold = hint.plan().is_some_and(|plan| plan.holds);
    hint.0.take_if(|asked| {
        let has_strayed = hold.is_used != asked.was_hold_used && !advises_hold;
        step.cause == Cause::Settle || asked.pieces != tally.pieces || has_strayed
    });
}

fn poll_hint(mut hint: Single<&mut Hint>) {
    hint.0.as_mut().map(|asked| asked.thought.poll());
}

#[derive(Clone, Copy, Debug)]
pub enum Ask {
    /// Asking again takes it away.
    Hint,
    /// Gives the keys to the bot, or takes them back.
    Bot,
}

impl Order for Ask {
    fn carry_out(&self, world: &mut World) -> Result<(), Message> {
        if well_entity(world).is_none() || world.resource::<Stage>().studying {
            return Ok(());
        }
        if only::<Ended>(world).0.is_some() {
            return Err(message!("move-after-end"));
        }
        if !only::<Terms>(world).rules().is_modern {
            return Err(message!("blocks-no-bot-in-classic"));
        }
        note_help(world);
        // A player who asks during a pause is playing again.
        if !world.resource::<Stage>().is_playing() {
            carry_on(world);
        }
        let piece = only::<Falling>(world).piece;
        let mut query = world.query::<(InSight, &mut Hint, &mut Pilot, &mut Pending)>();
        let (sight, mut hint, mut pilot, mut pending) = query.single_mut(world).expect("one well");
        match self {
            Self::Hint if hint.is_asked() => hint.0 = None,
            Self::Hint => {
                let thought = Thought::start(Suggest(sight.outlook(piece)));
                hint.0 = Some(Asked { thought, pieces: sight.tally.pieces, was_hold_used: sight.hold.is_used });
            }
            Self::Bot if pilot.is_on => pending.0.extend(pilot.hand_over().map(Stroke::Release)),
            Self::Bot => pilot.is_on = true,
        }
        Ok(())
    }
}
