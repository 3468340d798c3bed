//! Draws the stand, and has each disc lift, cross and drop after its components.

use bevy::prelude::*;
use quartet_core::hanoi::{Peg, Transfer};

use super::{
    components::{Board, Disc, Hand, Height, Seat},
    input::Grip,
    scene::Scene,
};
use crate::shell::{
    ViewSet,
    debug::{DebugOverlay, debugging},
    drawing::{Drawing, approach},
    flow::Pointer,
    game::Progress,
    layout::Layout,
    theme::MUTED,
};

/// For each of the lift, the widest crossing and the drop.
const LEG_SECONDS: f32 = 0.08;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Drawing>()
        .register_required_components::<Disc, Drawing>()
        .register_required_components::<Disc, Shown>()
        .add_systems(Update, (draw_stand, draw_discs, outline.run_if(debugging)).chain().in_set(ViewSet::Draw));
}

/// The place in the scene where a disc is drawn.
#[derive(Component, Default)]
struct Shown(Option<Vec2>);

fn draw_stand(
    layout: Res<Layout>,
    pointer: Res<Pointer>,
    progress: Res<Progress>,
    board: Single<(&Board, &Hand, &mut Drawing)>,
) {
    let (&Board(position), hand, mut shown) = board.into_inner();
    let scene = Scene::new(layout.board, position.discs());
    let hovered = pointer.0.and_then(|point| scene.peg_at(point)).filter(|_| !progress.over);
    let mut drawing = Drawing::default();
    scene.draw_stand(&mut drawing);
    scene.draw_legend(&mut drawing, hovered.or(hand.0));

    // Where the lifted disc would land.
    if let (Some(from), Some(to)) = (hand.0, hovered)
        && from != to
        && let (Ok(disc), Ok(after)) = (position.take(from), position.play(Transfer { from, to }))
    {
        let landing = scene.disc_rect(disc, Vec2::new(to.index() as f32, after.seat(disc).1.into()));
        drawing.outline(landing, landing.height(), 2.0, MUTED);
    }
    shown.set_if_neq(drawing);
}

fn draw_discs(
    layout: Res<Layout>,
    pointer: Res<Pointer>,
    time: Res<Time>,
    board: Single<(&Board, &Grip)>,
    mut discs: Query<(&Disc, &Seat, &Height, &mut Shown, &mut Drawing)>,
) {
    let (board, grip) = *board;
    let scene = Scene::new(layout.board, board.0.discs());
    for (&Disc(disc), seat, height, mut shown, mut drawn) in &mut discs {
        let Some((peg, level)) = seat.0 else {
            continue;
        };
        let rest = Vec2::new(peg.index() as f32, level.into());
        let target = rest.with_y(rest.y.lerp(scene.lifted_level(), height.above_seat as f32 / Height::LIFTED as f32));
        let place = match pointer.0.filter(|&point| height.held && grip.drags_to(point)) {
            Some(point) => scene.place(point.min(layout.board.max).max(layout.board.min)),
            None => travel(shown.0.unwrap_or(target), target, &scene, time.delta_secs()),
        };
        shown.0 = Some(place);

        let mut drawing = Drawing::on_layer(if place == rest { 1 } else { 2 + disc });
        scene.draw_disc(&mut drawing, disc, place);
        drawn.set_if_neq(drawing);
    }
}

/// Follows `target` by way of the air, since a disc cannot pass through a peg.
fn travel(mut place: Vec2, target: Vec2, scene: &Scene, seconds: f32) -> Vec2 {
    // Short strides let one long frame hold the end of one leg and the start of the next.
    let strides = (seconds / 0.004).ceil().max(1.0);
    let stride = Vec2::new(2.0, scene.lifted_level()) * seconds / strides / LEG_SECONDS;
    for _ in 0..strides as u32 {
        let is_on_a_peg = place.x.fract() == 0.0 && place.y < scene.clear_level();
        if !is_on_a_peg {
            place.x = approach(place.x, target.x, stride.x);
        }
        place.y = approach(place.y, if place.x == target.x { target.y } else { scene.lifted_level() }, stride.y);
    }
    place
}

fn outline(
    layout: Res<Layout>,
    board: Single<&Board>,
    discs: Query<(&Disc, &Shown)>,
    mut overlay: ResMut<DebugOverlay>,
) {
    let scene = Scene::new(layout.board, board.0.discs());
    overlay.cells.extend(Peg::ALL.map(|peg| scene.column(peg)));
    overlay.colliders.extend(discs.iter().filter_map(|(disc, shown)| Some(scene.disc_rect(disc.0, shown.0?))));
}
