//! Draws the frame, and glides each tile to its place.

mod marks;

use bevy::prelude::*;
use quartet_core::fifteen::{self, BLANK};

use super::{
    Fifteen,
    components::{Board, Place, Start, Tile},
    input::Typed,
    picture::Picture,
    scene::{Colouring, Scene},
};
use crate::shell::{
    ViewSet,
    debug::{DebugOverlay, debugging},
    drawing::Drawing,
    flow::Pointer,
    layout::Layout,
    preferences::motion_seconds,
    puzzle::Coaching,
    theme,
};

/// A tile covers 99% of its way in about 120 ms.
const GLIDE_RATE: f32 = 38.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Drawing>()
        .register_required_components::<Tile, Drawing>()
        .register_required_components::<Tile, Shown>()
        .add_observer(|_: Trigger<OnAdd, Board>, mut commands: Commands| _ = commands.spawn(marks::Marks))
        .add_systems(
            Update,
            (draw_frame, (add_parts, draw_tiles, show_picture).chain(), marks::draw_marks, outline.run_if(debugging))
                .in_set(ViewSet::Draw),
        );
}

/// The column and row where a tile is drawn.
#[derive(Component, Default)]
struct Shown(Option<Vec2>);

/// A tile's part of the picture.
#[derive(Component)]
struct PartOf(Entity);

fn draw_frame(coaching: Coaching<Fifteen>, board: Single<(&Board, &Typed, &mut Drawing)>) {
    let (Board(board), typed, mut shown) = board.into_inner();
    let scene = Scene::new(coaching.layout.board, board);
    let mut drawing = Drawing::default();
    if coaching.draft().is_none() {
        scene.draw_frame(&mut drawing);
    }
    if let Some(number) = typed.0 {
        drawing.caption(number, scene.cell(board.place(BLANK)).center(), scene.number_size(), theme::text());
        if let Some((_, place)) = board.places().find(|&(tile, _)| tile != BLANK && u16::from(tile) == number) {
            scene.draw_ring(&mut drawing, place, theme::text());
        }
    }
    shown.set_if_neq(drawing);
}

fn scene<'a>(coaching: &Coaching<Fifteen>, board: &'a fifteen::Board) -> Scene<'a> {
    let mut scene = Scene::new(coaching.layout.board, board);
    scene.colouring = Colouring::of(&coaching.settings);
    scene
}

fn draw_tiles(
    coaching: Coaching<Fifteen>,
    time: Res<Time>,
    pointer: Res<Pointer>,
    board: Single<(&Board, &Start)>,
    mut tiles: Query<(&Tile, &Place, &mut Shown, &mut Drawing)>,
) {
    let (Board(board), start) = *board;
    let (scene, is_live) = (scene(&coaching, board), !coaching.progress.over && !coaching.stage.studying);
    let can_move = |&tile: &u8| is_live && board.run_from(tile).is_some_and(|run| run.tiles == 1 || !start.classic);
    let lit = pointer.0.and_then(|point| board.tile_at(scene.grid.place_at(point))).filter(can_move);
    for (&Tile(tile), place, mut shown, mut drawn) in &mut tiles {
        let target = place.0.as_vec2();
        let place = shown.0.get_or_insert(target);
        place.smooth_nudge(&target, GLIDE_RATE, motion_seconds(&time));
        if place.distance(target) < 0.005 {
            *place = target;
        }
        let mut drawing = Drawing::on_layer(1);
        if coaching.draft().is_none() {
            scene.draw_tile(&mut drawing, tile, *place, lit == Some(tile));
        }
        drawn.set_if_neq(drawing);
    }
}

/// Not an observer: in Bevy 0.16 one that spawns during `spawn_batch` is handed the batch's own entities.
fn add_parts(tiles: Query<Entity, Added<Tile>>, mut commands: Commands) {
    for tile in &tiles {
        commands.spawn((PartOf(tile), ChildOf(tile), Sprite::default(), Visibility::Hidden));
    }
}

fn show_picture(
    coaching: Coaching<Fifteen>,
    picture: Res<Picture>,
    board: Single<&Board>,
    tiles: Query<(&Tile, &Shown)>,
    mut parts: Query<(&PartOf, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let scene = scene(&coaching, &board.0);
    let picture = picture.0.as_ref().filter(|_| scene.colouring == Colouring::Picture && coaching.draft().is_none());
    for (&PartOf(tile), mut sprite, mut transform, mut visibility) in &mut parts {
        visibility.set_if_neq(if picture.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let (Some((image, side)), Ok((&Tile(tile), &Shown(Some(place))))) = (picture, tiles.get(tile)) {
            let (rect, part) = (scene.tile_rect(place), scene.picture_part(tile));
            let part = Some(Rect::from_corners(part.min * side, part.max * side));
            *sprite = Sprite { image: image.clone(), rect: part, custom_size: Some(rect.size()), ..default() };
            // Behind the tile's number.
            transform.translation = Vec3::new(rect.center().x, -rect.center().y, -0.5);
        }
    }
}

fn outline(layout: Res<Layout>, board: Single<&Board>, tiles: Query<&Place>, mut overlay: ResMut<DebugOverlay>) {
    let scene = Scene::new(layout.board, &board.0);
    overlay.cells.extend(scene.grid.cells());
    overlay.colliders.extend(tiles.iter().map(|place| scene.cell(place.0.into())));
}
