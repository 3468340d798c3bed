//! The stack, the falling piece, its ghost, and the coach's outlines.

use bevy::prelude::*;
use quartet_core::blocks::{Fill, Locking, Piece, WIDTH};

use super::{Scenery, effects::Effects};
use crate::{
    games::blocks::{
        coach::Hint,
        components::{Ended, Falling, Lock, Locked, Tally, Well},
        drill::Drill,
        editor::Draft,
        review::Review,
        scene::{Scene, fill_paint},
    },
    shell::{
        drawing::Drawing,
        game::Progress,
        theme::{self, Paint, legible, mix},
    },
};

pub fn draw_stack(scenery: Scenery, well: Single<(&Well, &Locked, &Effects, Option<&Draft>, &mut Drawing)>) {
    let (scene, (well, locked, effects, draft, mut shown)) = (scenery.scene(), well.into_inner());
    let lock = locked.0.as_ref().filter(|_| effects.lock < 1.0 && draft.is_none());
    let mut drawing = Drawing::default();
    scene.draw_well(&mut drawing, mix(theme::line(), theme::mistake(), 0.75 * effects.danger));
    lock.into_iter().for_each(|lock| draw_lock(&scene, &mut drawing, lock, effects.lock));

    let moved = (2.0 * effects.lock - 1.0).max(0.0).powi(2);
    for ((column, row), fill) in draft.map_or(&well.0, |draft| &draft.setup.stack).cells() {
        let before_lock = lock.map_or(row, |lock| {
            lock.rows.iter().fold(row - lock.risen as i32, |row, &gone| row + i32::from(gone <= row))
        });
        let is_new = lock.is_some_and(|lock| lock.piece.cells().contains(&(column, before_lock)));
        let paint = mix(fill_paint(fill), Paint::WHITE, if is_new { 0.45 * (1.0 - effects.lock) } else { 0.0 });
        let place = (column, (before_lock as f32).lerp(row as f32, moved));
        scene.draw_cell(&mut drawing, place, fill, mix(paint, theme::line(), 0.55 * effects.fade));
    }
    if let Some(cursor) = draft.and_then(|draft| draft.cursor) {
        drawing.outline(scene.cell(cursor.x, cursor.y as f32), scene.grid.pitch / 6.0, 2.0, theme::text());
    }
    shown.set_if_neq(drawing);
}

/// A hard drop leaves a trail, and cleared rows flash. `age` goes from 0 to 1.
fn draw_lock(scene: &Scene, drawing: &mut Drawing, lock: &Lock, age: f32) {
    let paint = mix(theme::depths(), fill_paint(Fill::Piece(lock.piece.kind)), 0.12 * (1.0 - age).powi(2));
    let cells = lock.piece.cells();
    for &(column, row) in cells.iter().filter(|&&(column, row)| !cells.contains(&(column, row + 1))) {
        let top = (row + lock.dropped).min(scene.rules.rim - 1);
        if top > row {
            drawing.fill(scene.cell(column, row as f32).union(scene.cell(column, top as f32)), 0.0, paint);
        }
    }
    for (column, &row) in lock.rows.iter().flat_map(|row| (0..WIDTH).map(move |column| (column, row))) {
        scene.draw_cell(drawing, (column, row as f32), Fill::Garbage, mix(theme::text(), theme::ground(), age.powi(2)));
    }
}

/// The piece is drawn exactly where it is: easing would show it somewhere that it cannot be steered from.
pub fn draw_piece(
    scenery: Scenery,
    progress: Res<Progress>,
    well: Single<(&Well, &Tally, &Ended, &Hint, Option<&Review>, Option<&Drill>, Has<Draft>)>,
    piece: Single<(&Falling, &mut Drawing)>,
) {
    let (scene, (Well(stack), tally, ended, hint, review, drill, is_editing)) = (scenery.scene(), *well);
    let (falling, mut shown) = piece.into_inner();
    let mut drawing = Drawing::on_layer(1);
    if is_editing {
        shown.set_if_neq(drawing);
        return;
    }
    let mut outline = |piece: Piece, tint: f32| {
        let paint = fill_paint(Fill::Piece(piece.kind));
        scene.draw_outline(
            &mut drawing,
            piece,
            mix(legible(paint), theme::depths(), 0.25),
            mix(theme::depths(), paint, tint),
        );
    };
    let place = tally.pieces as usize;
    let paused_at = review.filter(|review| !review.is_playing).and_then(|review| review.game.get(place));
    match paused_at {
        Some(placement) => outline(placement.piece, 0.3),
        None if scene.rules.is_modern && ended.0.is_none() => outline(stack.terrain().landing(falling.piece), 0.0),
        None => {}
    }
    let advice = match review {
        Some(review) => paused_at.and(review.better_than(place)).map(|plan| plan.piece),
        None => hint.plan().map(|plan| plan.piece).or(drill.and_then(|drill| Some(drill.fault_at(place)?.piece))),
    };
    advice.into_iter().for_each(|piece| draw_advice(&scene, &mut drawing, piece));

    // It dims as its time on the ground runs out.
    let is_timed = scene.rules.locking == Locking::OnTimer;
    let spent = if is_timed { falling.timer.spent(progress.clock.as_millis() as u32) } else { 0.0 };
    let fill = Fill::Piece(falling.piece.kind);
    for (column, row) in falling.piece.cells() {
        scene.draw_cell(&mut drawing, (column, row as f32), fill, mix(fill_paint(fill), theme::depths(), 0.35 * spent));
    }
    shown.set_if_neq(drawing);
}

/// White, and dotted, so that it is not taken for the ghost.
fn draw_advice(scene: &Scene, drawing: &mut Drawing, piece: Piece) {
    scene.draw_outline(drawing, piece, theme::text(), Paint::TRANSPARENT);
    for (column, row) in piece.cells().into_iter().filter(|&(_, row)| row < scene.rows) {
        drawing.circle(scene.cell(column, row as f32).center(), scene.grid.pitch / 9.0, theme::text());
    }
}
