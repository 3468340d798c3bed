//! Draws the frame, and glides each tile to its place.

use bevy::prelude::*;
use quartet_core::fifteen::BLANK;

use super::{
    components::{Board, Place, Start, Tile},
    input::Typed,
    scene::Scene,
};
use crate::shell::{
    ViewSet,
    debug::{DebugOverlay, debugging},
    drawing::Drawing,
    flow::Pointer,
    game::Progress,
    layout::Layout,
    theme::TEXT,
};

/// A tile covers 99% of its way in about 120 ms.
const GLIDE_RATE: f32 = 38.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Drawing>()
        .register_required_components::<Tile, Drawing>()
        .register_required_components::<Tile, Shown>()
        .add_systems(Update, (draw_frame, draw_tiles, outline.run_if(debugging)).in_set(ViewSet::Draw));
}

/// The column and row where a tile is drawn.
#[derive(Component, Default)]
struct Shown(Option<Vec2>);

fn draw_frame(layout: Res<Layout>, board: Single<(&Board, &Typed, &mut Drawing)>) {
    let (Board(board), typed, mut shown) = board.into_inner();
    let scene = Scene::new(layout.board, board);
    let mut drawing = Drawing::default();
    scene.draw_frame(&mut drawing);
    if let Some(number) = typed.0 {
        drawing.caption(number, scene.cell(board.place(BLANK)).center(), scene.number_size(), TEXT);
        if let Some((_, place)) = board.places().find(|&(tile, _)| tile != BLANK && u16::from(tile) == number) {
            drawing.outline(scene.cell(place), scene.radius() * 1.3, 2.0, TEXT);
        }
    }
    shown.set_if_neq(drawing);
}

fn draw_tiles(
    layout: Res<Layout>,
    time: Res<Time>,
    pointer: Res<Pointer>,
    progress: Res<Progress>,
    board: Single<(&Board, &Start)>,
    mut tiles: Query<(&Tile, &Place, &mut Shown, &mut Drawing)>,
) {
    let (Board(board), start) = *board;
    let scene = Scene::new(layout.board, board);
    let can_move =
        |&tile: &u8| !progress.over && board.run_from(tile).is_some_and(|run| run.tiles == 1 || !start.classic);
    let lit = pointer.0.and_then(|point| board.tile_at(scene.grid.place_at(point))).filter(can_move);
    for (&Tile(tile), place, mut shown, mut drawn) in &mut tiles {
        let target = place.0.as_vec2();
        let place = shown.0.get_or_insert(target);
        place.smooth_nudge(&target, GLIDE_RATE, time.delta_secs());
        if place.distance(target) < 0.005 {
            *place = target;
        }
        let mut drawing = Drawing::on_layer(1);
        scene.draw_tile(&mut drawing, tile, *place, lit == Some(tile));
        drawn.set_if_neq(drawing);
    }
}

fn outline(layout: Res<Layout>, board: Single<&Board>, tiles: Query<&Place>, mut overlay: ResMut<DebugOverlay>) {
    let scene = Scene::new(layout.board, &board.0);
    overlay.cells.extend(scene.grid.cells());
    overlay.colliders.extend(tiles.iter().map(|place| scene.cell(place.0.into())));
}
