//! Draws the board, and ripples the flips out from the placed disc.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use quartet_core::reversi::{Side, Square};

use super::{
    coach::Coach,
    components::{Board, Disc},
    editor::Draft,
    input::Cursor,
    marks::Marks,
    opponent::Opponent,
    review::{Grades, Review},
    scene::Scene,
};
use crate::shell::{
    ViewSet,
    debug::{DebugOverlay, debugging},
    drawing::{Drawing, approach},
    flow::Pointer,
    layout::Layout,
    preferences::motion_seconds,
    theme::{Paint, rgb},
};

const PLACE_SECONDS: f32 = 0.09;
const FLIP_SECONDS: f32 = 0.15;
/// For each square between a disc and the move that flips it.
const RIPPLE_SECONDS: f32 = 0.02;
const LAST_MOVE: Paint = rgb(0xf2645a);

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Drawing>()
        .register_required_components::<Disc, Drawing>()
        .register_required_components::<Disc, Motion>()
        .add_systems(Update, (draw_board, draw_discs, outline.run_if(debugging)).in_set(ViewSet::Draw));
}

#[derive(Component, Default)]
struct Motion {
    /// From 0 to 1 as the disc is put down.
    placed: f32,
    /// From -1 with black up to 1 with white up.
    face: f32,
    /// Seconds until the ripple arrives.
    delay: f32,
}

fn draw_board(
    layout: Res<Layout>,
    pointer: Res<Pointer>,
    board: Single<(&Board, &Cursor, &Opponent, &Coach, &Grades, Option<&Review>, Option<&Draft>, &mut Drawing)>,
) {
    let (board, cursor, opponent, coach, grades, review, draft, mut shown) = board.into_inner();
    let scene = Scene::new(layout.board);
    let mut drawing = Drawing::default();
    scene.draw_board(&mut drawing, cursor.typed_column);

    let aimed_at = cursor.square.or(pointer.0.and_then(|point| scene.square_at(point)));
    let mut marks = Marks { scene: &scene, drawing: &mut drawing };
    match (draft, review) {
        (Some(draft), _) => scene.draw_position(&mut drawing, draft.position),
        (_, Some(review)) => {
            marks.legal_moves(board, coach, aimed_at);
            marks.review(board, review, grades);
        }
        _ if opponent.is_to_move(board.position) => {}
        _ => marks.legal_moves(board, coach, aimed_at),
    }
    if let Some(square) = cursor.square {
        drawing.outline(scene.cell(square), scene.grid.pitch / 10.0, 3.0, Paint::WHITE);
    }
    shown.set_if_neq(drawing);
}

fn draw_discs(
    layout: Res<Layout>,
    time: Res<Time>,
    board: Single<(&Board, Has<Draft>)>,
    mut discs: Query<(Ref<Disc>, &mut Motion, &mut Drawing)>,
) {
    let scene = Scene::new(layout.board);
    let ((board, editing), seconds) = (*board, motion_seconds(&time));
    for (disc, mut motion, mut shown) in &mut discs {
        let face = if disc.side == Side::White { 1.0 } else { -1.0 };
        if disc.is_added() {
            motion.face = face;
        } else if disc.is_changed() {
            let squares_between =
                board.line.last_square().map_or(1, |last| last.distance(disc.square)).saturating_sub(1);
            motion.delay = squares_between.min(5) as f32 * RIPPLE_SECONDS;
        }
        let turning = (seconds - motion.delay).max(0.0);
        motion.delay = approach(motion.delay, 0.0, seconds);
        motion.face = approach(motion.face, face, 2.0 * turning / FLIP_SECONDS);
        motion.placed = approach(motion.placed, 1.0, seconds / PLACE_SECONDS);

        let up = if motion.face > 0.0 { Side::White } else { Side::Black };
        let mut drawing = Drawing::on_layer(1);
        scene.draw_disc(
            &mut drawing,
            disc.square,
            up,
            0.6f32.lerp(1.0, motion.placed),
            (motion.face.abs() * FRAC_PI_2).sin(),
        );
        if board.line.last_square() == Some(disc.square) {
            drawing.circle(scene.cell(disc.square).center(), (scene.disc_radius() * 0.2).round(), LAST_MOVE);
        }
        shown.set_if_neq(if editing { Drawing::default() } else { drawing });
    }
}

fn outline(layout: Res<Layout>, board: Single<&Board>, mut overlay: ResMut<DebugOverlay>) {
    let scene = Scene::new(layout.board);
    let taken = Square::all().filter(|&square| board.position.disc(square).is_some());
    overlay.cells.extend(scene.grid.cells());
    overlay.colliders.extend(taken.map(|square| scene.cell(square)));
}
