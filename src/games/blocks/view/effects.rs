//! What a lock sets off and how it fades, and the words on and beside the well.

use bevy::prelude::*;
use quartet_core::{
    blocks::{Clear, Fill, Kind, Spin},
    message,
};

use super::{Scenery, Words};
use crate::{
    games::blocks::{
        components::{Ended, Locked, Well},
        count_in::CountIn,
        editor::Draft,
        scene::fill_paint,
        wording::announcement,
    },
    shell::{
        drawing::{Drawing, approach},
        flow::Stage,
        game::Progress,
        pace::Pace,
        preferences::motion_seconds,
        strings::words,
        theme::{self, legible},
    },
};

const LOCK_SECONDS: f32 = 0.2;
const FADE_SECONDS: f32 = 0.25;
const ANNOUNCEMENT_SECONDS: f32 = 1.6;
/// A stack within this many rows of the rim is in danger.
const DANGER_ROWS: i32 = 4;

/// Each number goes from 0 to 1.
#[derive(Component, Default)]
pub struct Effects {
    /// The flash, the trail and the rows that sink or rise after a lock.
    pub lock: f32,
    /// The stack dims when the game is over.
    pub fade: f32,
    pub danger: f32,
    announced: Option<(Clear, f32)>,
}

pub fn age_effects(
    time: Res<Time>,
    mut pace: ResMut<Pace>,
    scenery: Scenery,
    well: Single<(&Well, Ref<Locked>, &Ended, Has<Draft>, &mut Effects)>,
) {
    let (Well(stack), locked, ended, is_editing, mut effects) = well.into_inner();
    let (elapsed, rules) = (time.delta_secs(), scenery.terms.rules());
    effects.lock =
        approach(if locked.is_changed() { 0.0 } else { effects.lock }, 1.0, motion_seconds(&time) / LOCK_SECONDS);
    let is_over = ended.0.is_some();
    effects.fade = approach(effects.fade, f32::from(is_over && !is_editing), elapsed / FADE_SECONDS);
    let is_in_danger = rules.is_modern && !is_over && !is_editing && stack.terrain().top() > rules.rim - DANGER_ROWS;
    effects.danger = approach(effects.danger, f32::from(is_in_danger), elapsed / FADE_SECONDS);

    let aged = effects.announced.map(|(clear, age)| (clear, age + elapsed / ANNOUNCEMENT_SECONDS));
    let fresh = locked.0.as_ref().filter(|lock| locked.is_changed() && announcement(lock.clear).0.is_some());
    let announced = fresh.map(|lock| (lock.clear, 0.0)).or(aged);
    effects.announced = announced.filter(|&(_, age)| age < 1.0 && locked.0.is_some() && rules.is_modern);
    if effects.announced.is_some() {
        pace.keep_moving();
    }
}

pub fn draw_words(
    scenery: Scenery,
    (stage, progress): (Res<Stage>, Res<Progress>),
    well: Single<(&Effects, &CountIn)>,
    mut shown: Single<&mut Drawing, With<Words>>,
) {
    let (scene, (effects, count_in)) = (scenery.scene(), *well);
    let (walls, pitch) = (scene.walls(), scene.grid.pitch);
    let mut drawing = Drawing::on_layer(2);

    // A run that may still set a best is not to be studied with the clock stopped.
    if stage.waiting && scenery.terms.mode.is_timed() && progress.counts() {
        drawing.fill(scene.area, 0.0, theme::ground());
        scene.draw_well(&mut drawing, theme::line());
        shown.set_if_neq(drawing);
        return;
    }
    if let Some((clear, age)) = effects.announced {
        let opacity = ((1.0 - age) * 5.0).min(1.0);
        let (name, extras) = announcement(clear);
        let paint = match clear.spin {
            Spin::None if clear.is_hard() => legible(fill_paint(Fill::Piece(Kind::I))),
            Spin::None => theme::text(),
            _ => legible(fill_paint(Fill::Piece(Kind::T))),
        };
        // On a narrow screen there is no room but the well's own upper part.
        let (mut centre, size) = match scene.is_wide() {
            true => (Vec2::new(walls.min.x - 100.0, scene.hold_box().max.y + 72.0), 19.0),
            false => (Vec2::new(walls.center().x, walls.min.y + 4.0 * pitch), pitch.min(16.0)),
        };
        name.into_iter().for_each(|name| drawing.caption(words(&name), centre, size, paint.gamma_multiply(opacity)));
        for (index, extra) in extras.iter().enumerate() {
            centre.y += size * 1.35;
            let paint = if index == 0 && clear.empties_well { theme::warning() } else { theme::muted() };
            drawing.caption(words(extra), centre, size * 0.8, paint.gamma_multiply(opacity));
        }
    }
    if effects.danger > 0.0 {
        let corner = Vec2::new(walls.min.x + 1.6 * pitch, walls.min.y - 0.5 * pitch);
        drawing.caption(
            words(&message!("blocks-danger")),
            corner,
            pitch * 0.55,
            theme::mistake().gamma_multiply(effects.danger),
        );
    }
    if let Some((number, left)) = count_in.beat().filter(|_| !stage.studying && !stage.waiting && !progress.over) {
        let centre = Vec2::new(walls.center().x, walls.min.y + walls.height() * 0.36);
        drawing.circle(centre, pitch * 1.9, theme::depths().gamma_multiply(0.85));
        drawing.caption(number, centre, pitch * 2.4, theme::text().gamma_multiply(0.45 + 0.55 * left));
    }
    shown.set_if_neq(drawing);
}
