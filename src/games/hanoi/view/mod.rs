//! Draws the stand, and has each disc lift, cross and drop after its components.

mod strip;

use bevy::prelude::*;
use quartet_core::hanoi::{Position, Rule, Transfer};

use super::{
    Hanoi,
    coach::lesson,
    components::{Board, Disc, Hand, Height, Seat, Start},
    input::{Cursor, Grip},
    scene::{Framing, Scene},
};
use crate::shell::{
    ViewSet,
    debug::{DebugOverlay, debugging},
    drawing::{Drawing, approach},
    flow::Pointer,
    layout::Layout,
    preferences::{current, motion_seconds},
    puzzle::Coaching,
    settings::Settings,
    theme::{self, Paint},
};

pub const SHOWS_TRIANGLE: &str = "hanoi.triangle";
/// For each of the lift, the widest crossing and the drop.
const LEG_SECONDS: f32 = 0.08;

pub fn plugin(app: &mut App) {
    let draw = (strip::make_room, strip::draw_strip, draw_stand, draw_discs, outline.run_if(debugging));
    app.register_required_components::<Board, Drawing>()
        .register_required_components::<Board, Framing>()
        .register_required_components::<Disc, Drawing>()
        .register_required_components::<Disc, Shown>()
        .add_observer(|_: Trigger<OnAdd, Board>, mut commands: Commands| _ = commands.spawn(strip::Strip))
        .add_systems(Update, draw.chain().in_set(ViewSet::Draw));
}

/// Whether it shows during play too, and not only in a lesson or a review.
pub fn shows_triangle(settings: &Settings) -> bool {
    settings.get(SHOWS_TRIANGLE).unwrap_or(false)
}

/// The place in the scene where a disc is drawn.
#[derive(Component, Default)]
struct Shown(Option<Vec2>);

fn draw_stand(
    pointer: Res<Pointer>,
    coaching: Coaching<Hanoi>,
    board: Single<(&Board, &Start, &Hand, &Cursor, &Framing, &mut Drawing)>,
) {
    let (&Board(position), &Start(setup), hand, cursor, framing, mut shown) = board.into_inner();
    let (setup, position) = coaching.draft().map_or((setup, position), |draft| (draft.setup, draft.shown()));
    let scene = framing.scene(coaching.layout.board, position);
    let is_live = !coaching.progress.over && !coaching.stage.studying;
    let cursor = cursor.0.filter(|_| is_live && coaching.draft().is_none());
    let hovered = cursor.or(pointer.0.and_then(|point| scene.peg_at(point))).filter(|_| is_live);
    let mut drawing = Drawing::default();
    scene.draw_stand(&mut drawing, setup.goal.tower_peg());
    scene.draw_legend(&mut drawing, setup.rule, setup.goal.tower_peg(), hovered.or(hand.0));
    cursor.into_iter().for_each(|peg| drawing.outline(scene.key(peg).inflate(3.0), 10.0, 2.5, theme::text()));

    if let Some(draft) = coaching.draft() {
        scene.draw_discs(&mut drawing);
        draft.chosen.into_iter().for_each(|disc| ring(&mut drawing, &scene, disc, scene.seat(disc), theme::text()));
    } else if let Some(advised) = coaching.advised() {
        let aims = lesson(coaching.coach(), setup, position);
        let in_the_way =
            aims.iter().rev().nth(1).filter(|_| aims.len() > 2).into_iter().flat_map(|aim| aim.discs.clone());
        for disc in in_the_way.filter(|&disc| hand.0.and_then(|peg| position.top(peg)) != Some(disc)) {
            ring(&mut drawing, &scene, disc, scene.seat(disc), theme::warning());
        }
        draw_landing(&mut drawing, &scene, position, setup.rule, advised, theme::text());
        draw_arrow(&mut drawing, &scene, advised);
    } else if let (Some(from), Some(to)) = (hand.0, hovered) {
        draw_landing(&mut drawing, &scene, position, setup.rule, Transfer { from, to }, theme::muted());
    }
    shown.set_if_neq(drawing);
}

fn ring(drawing: &mut Drawing, scene: &Scene, disc: u8, place: Vec2, paint: Paint) {
    let rect = scene.disc_rect(disc, place).inflate(4.0);
    drawing.outline(rect, rect.height(), 4.0, paint);
}

/// Where a move would leave its disc.
fn draw_landing(
    drawing: &mut Drawing,
    scene: &Scene,
    position: Position,
    rule: Rule,
    transfer: Transfer,
    paint: Paint,
) {
    if let (Ok(disc), Ok(after)) = (position.take(transfer.from), position.play(transfer, rule))
        && after != position
    {
        let landing = scene.disc_rect(disc, Vec2::new(transfer.to.index() as f32, after.seat(disc).1.into()));
        drawing.outline(landing, landing.height(), 2.0, paint);
    }
}

/// An arch from the top of one peg to the top of another.
fn draw_arrow(drawing: &mut Drawing, scene: &Scene, Transfer { from, to }: Transfer) {
    const PIECES: u8 = 24;
    let point = |piece: u8| {
        let (sine, cosine) = (f32::from(piece) / f32::from(PIECES) * std::f32::consts::PI).sin_cos();
        let across = (from.index() as f32).lerp(to.index() as f32, (1.0 - cosine) / 2.0);
        scene.point(Vec2::new(across, scene.clear_level() + 0.3 + 1.3 * sine))
    };
    (0..PIECES).for_each(|piece| drawing.line(point(piece), point(piece + 1), 3.0, theme::text()));
    drawing.chevron(point(PIECES), (point(PIECES) - point(PIECES - 3)).normalize_or(Vec2::Y) * 7.0, 3.0, theme::text());
}

fn draw_discs(
    pointer: Res<Pointer>,
    time: Res<Time>,
    coaching: Coaching<Hanoi>,
    board: Single<(&Board, &Grip, &Framing)>,
    mut discs: Query<(&Disc, &Seat, &Height, &mut Shown, &mut Drawing)>,
) {
    let ((board, grip, framing), layout) = (*board, &coaching.layout);
    let scene = framing.scene(layout.board, board.0);
    for (&Disc(disc), seat, height, mut shown, mut drawn) in &mut discs {
        let Some((peg, level)) = seat.0 else {
            continue;
        };
        let rest = Vec2::new(peg.index() as f32, level.into());
        let target = rest.with_y(rest.y.lerp(scene.lifted_level(), height.above_seat as f32 / Height::LIFTED as f32));
        let place = match pointer.0.filter(|&point| height.held && grip.drags_to(point)) {
            Some(point) => scene.place(point.min(layout.board.max).max(layout.board.min)),
            // At such a speed the discs would all hang in the air.
            None if coaching.coach().is_hurried() || current().reduces_motion && !height.held => rest,
            None => travel(shown.0.unwrap_or(target), target, &scene, motion_seconds(&time)),
        };
        shown.0 = Some(place);

        let mut drawing = Drawing::on_layer(if place == rest { 1 } else { 2 + disc });
        if coaching.draft().is_none() {
            scene.draw_disc(&mut drawing, disc, place);
        }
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
    board: Single<(&Board, &Framing)>,
    discs: Query<(&Disc, &Shown)>,
    mut overlay: ResMut<DebugOverlay>,
) {
    let (&Board(position), framing) = *board;
    let scene = framing.scene(layout.board, position);
    overlay.cells.extend(position.pegs().map(|peg| scene.column(peg)));
    overlay.colliders.extend(discs.iter().filter_map(|(disc, shown)| Some(scene.disc_rect(disc.0, shown.0?))));
}
