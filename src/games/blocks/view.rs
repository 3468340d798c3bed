//! Draws the well and the piece. Cleared rows flash, and the rows above them sink.

use bevy::prelude::*;
use quartet_core::blocks::{Fill, WIDTH};

use super::{
    components::{Cleared, Falling, HeldKeys, Well},
    scene::{Scene, fill_paint},
};
use crate::shell::{
    ViewSet,
    debug::{DebugOverlay, debugging},
    drawing::{Drawing, approach},
    game::Progress,
    layout::Layout,
    theme::{GROUND, LINE, TEXT, mix},
};

const CLEAR_SECONDS: f32 = 0.24;
const FADE_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Well, Drawing>()
        .register_required_components::<Well, Effects>()
        .register_required_components::<Falling, Drawing>()
        .add_systems(Update, (draw_well, draw_piece, outline.run_if(debugging)).in_set(ViewSet::Draw));
}

/// Each goes from 0 to 1.
#[derive(Component, Default)]
struct Effects {
    clear: f32,
    /// The stack dims when the game is over.
    fade: f32,
}

fn draw_well(
    layout: Res<Layout>,
    time: Res<Time>,
    progress: Res<Progress>,
    well: Single<(&Well, Ref<Cleared>, &HeldKeys, &mut Effects, &mut Drawing)>,
) {
    let (Well(stack), cleared, held, mut effects, mut shown) = well.into_inner();
    effects.clear =
        if cleared.is_changed() { 0.0 } else { approach(effects.clear, 1.0, time.delta_secs() / CLEAR_SECONDS) };
    effects.fade = approach(effects.fade, f32::from(progress.over), time.delta_secs() / FADE_SECONDS);
    let sunk = (2.0 * effects.clear - 1.0).max(0.0).powi(2);

    let scene = Scene::new(layout.board, stack.height());
    let mut drawing = Drawing::default();
    scene.draw_well(&mut drawing);
    scene.draw_pads(&mut drawing, |key| !progress.over && held.0.keys().any(|down| down == key));
    for &row in cleared.0.iter().filter(|_| effects.clear < 1.0) {
        for column in 0..WIDTH {
            scene.draw_cell(&mut drawing, column, row as f32, mix(TEXT, GROUND, effects.clear.powi(2)));
        }
    }
    for ((column, row), fill) in stack.cells() {
        let row_before_clear = cleared.0.iter().fold(row, |row, &gone| row + i32::from(gone <= row));
        let paint = mix(fill_paint(fill), LINE, 0.55 * effects.fade);
        scene.draw_cell(&mut drawing, column, (row_before_clear as f32).lerp(row as f32, sunk), paint);
    }
    shown.set_if_neq(drawing);
}

/// The piece is drawn exactly where it is: easing would show it somewhere that it cannot be steered from.
fn draw_piece(layout: Res<Layout>, well: Single<&Well>, piece: Single<(&Falling, &mut Drawing)>) {
    let (falling, mut shown) = piece.into_inner();
    let scene = Scene::new(layout.board, well.0.height());
    let mut drawing = Drawing::on_layer(1);
    for (column, row) in falling.piece.cells() {
        scene.draw_cell(&mut drawing, column, row as f32, fill_paint(Fill::Piece(falling.piece.kind)));
    }
    shown.set_if_neq(drawing);
}

fn outline(layout: Res<Layout>, well: Single<&Well>, falling: Single<&Falling>, mut overlay: ResMut<DebugOverlay>) {
    let scene = Scene::new(layout.board, well.0.height());
    let cell = |(column, row): (i32, i32)| scene.cell(column, row as f32);
    let ((left, bottom), side) = falling.piece.turning_box();
    overlay.cells.extend(scene.grid.cells());
    overlay
        .colliders
        .extend([scene.grid.bounds, cell((left, bottom)).union(cell((left + side - 1, bottom + side - 1)))]);
    overlay.colliders.extend(well.0.cells().map(|(place, _)| place).chain(falling.piece.cells()).map(cell));
}
