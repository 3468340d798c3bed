//! The count before a timed game and after a pause. Game time stands still, and keys that are held charge.

use bevy::prelude::*;
use quartet_core::{
    blocks::{Key, Locking, Stroke},
    record::TICK_MS,
};

use super::{
    Blocks,
    bindings::{Bindings, Function},
    components::Terms,
    input::{Holder, Holders, Holding, Pending},
};
use crate::shell::{
    flow::Queue,
    game::{Cause, Step},
    settings::Settings,
};

const BEAT_MS: u32 = 400;
const BEATS: u32 = 3;

#[derive(Component, Default)]
pub struct CountIn {
    left_ms: u32,
}

impl CountIn {
    pub fn is_running(&self) -> bool {
        self.left_ms > 0
    }

    /// The number to show, and how much of its beat is left, from 1 to 0.
    pub fn beat(&self) -> Option<(u32, f32)> {
        let left_ms = self.left_ms.checked_sub(1)?;
        Some((left_ms / BEAT_MS + 1, (left_ms % BEAT_MS) as f32 / BEAT_MS as f32))
    }
}

pub fn count(
    mut step: ResMut<Step<Blocks>>,
    well: Single<(&Terms, &mut CountIn, &mut Holders, &mut Pending)>,
    queue: Res<Queue>,
    settings: Res<Settings>,
) {
    let (terms, mut count_in, mut holders, mut pending) = well.into_inner();
    let begins = match step.cause {
        Cause::Settle => terms.mode.is_timed(),
        Cause::Resume => terms.rules().locking == Locking::OnTimer,
        _ => false,
    };
    if begins {
        count_in.left_ms = BEATS * BEAT_MS;
        let bindings = Bindings::of(terms.rules(), &settings);
        for &code in queue.keys_down() {
            bindings.function(code).and_then(Function::play_key).map(|key| holders.press(Holder::Keyboard(code), key));
        }
    } else if count_in.is_running() && step.is_tick() {
        count_in.left_ms -= TICK_MS;
        holders.0.iter_mut().for_each(|held| held.charge_ms = held.charge_ms.saturating_add(TICK_MS as u16));
        if count_in.is_running() {
            step.stand_still();
        } else {
            pending.0.extend(holders.0.iter().filter_map(|held| first_stroke(held, terms, step.now_ms == 0)));
        }
    }
}

/// What a key that is down as the count ends does.
fn first_stroke(&Holding { key, charge_ms, .. }: &Holding, terms: &Terms, is_new_piece: bool) -> Option<Stroke> {
    let applies = match key {
        Key::Left | Key::Right => return Some(Stroke::Charged(key, charge_ms.min(terms.handling.das_ms as u16))),
        Key::Soft => true,
        Key::Hard => false,
        Key::Hold => is_new_piece && terms.handling.initial_hold,
        _ => is_new_piece && terms.handling.initial_turn,
    };
    applies.then_some(Stroke::Press(key))
}
