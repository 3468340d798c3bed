//! Above the stand: the goal, the lesson's aims, and the player's path on the triangle of all positions.

use bevy::prelude::*;
use quartet_core::{
    hanoi::{Aim, Position, Transfer, place_on_triangle},
    message,
};

use super::shows_triangle;
use crate::{
    games::hanoi::{
        Hanoi,
        coach::lesson,
        components::{Board, Start},
        scene::{ACCENT, Areas, Framing, Scene},
    },
    shell::{
        drawing::Drawing,
        game::{Games, OnTable},
        geometry::Cut,
        puzzle::{Coaching, Help},
        strings::words,
        theme::{self, GAP, legible},
    },
};

/// Any finer and the lines would run together.
const DEEPEST: u8 = 5;
/// Of a longer game, the latest moves are drawn.
const LONGEST_PATH: usize = 1000;
const AIMS_WIDTH: f32 = 340.0;
const AIM_HEIGHT: f32 = 22.0;

#[derive(Component)]
#[require(OnTable, Drawing)]
pub struct Strip;

fn goal_to_show(coaching: &Coaching<Hanoi>, start: &Start) -> Option<Position> {
    match coaching.draft() {
        Some(draft) => Some(if draft.is_on_goal { draft.setup.start } else { draft.setup.goal }),
        None => Some(start.0.goal).filter(|goal| goal.tower_peg().is_none()),
    }
}

fn has_triangle(coaching: &Coaching<Hanoi>, position: Position) -> bool {
    let is_asked =
        coaching.coach().help == Help::Lesson || coaching.stage.studying || shows_triangle(&coaching.settings);
    is_asked && position.peg_count() == 3 && coaching.draft().is_none()
}

pub fn make_room(board: Single<(&Board, &Start, &mut Framing)>, coaching: Coaching<Hanoi>) {
    let (board, start, mut framing) = board.into_inner();
    let has_aims = coaching.coach().help == Help::Lesson && coaching.layout.board.width() >= 2.0 * AIMS_WIDTH;
    framing.has_strip = has_aims || goal_to_show(&coaching, start).is_some() || has_triangle(&coaching, board.0);
}

pub fn draw_strip(
    board: Single<(&Board, &Start, &Framing)>,
    coaching: Coaching<Hanoi>,
    games: Res<Games>,
    mut shown: Single<&mut Drawing, With<Strip>>,
) {
    let (&Board(position), start, framing) = *board;
    let mut strip = Areas::new(coaching.layout.board, framing.has_strip).strip;
    let mut drawing = Drawing::default();
    let width = (strip.width() / 2.0 - GAP).min(strip.height() * 1.5);
    if let Some(goal) = goal_to_show(&coaching, start) {
        let is_start = coaching.draft().is_some_and(|draft| draft.is_on_goal);
        let heading = if is_start { message!("hanoi-start") } else { message!("hanoi-goal") };
        let is_alone = !has_triangle(&coaching, position) && strip.width() < 2.0 * AIMS_WIDTH;
        let mut card = strip.cut_left(if is_alone { strip.width().min(strip.height() * 3.0) } else { width });
        drawing.fill(card, 12.0, theme::panel());
        drawing.caption(words(&heading), card.cut_top(26.0).center(), 14.0, legible(ACCENT));
        Scene::small(card.inflate(-6.0), goal).draw_whole(&mut drawing);
    }
    if has_triangle(&coaching, position) {
        let area = strip.cut_right(width.min(strip.height() * 1.2));
        draw_triangle(&mut drawing, area, position, start.0.goal, games.shown::<Hanoi>().1);
    }
    if strip.width() >= AIMS_WIDTH {
        draw_aims(&mut drawing, strip, &lesson(coaching.coach(), start.0, position));
    }
    shown.set_if_neq(drawing);
}

/// From the outermost down, as many of the innermost as fit.
fn draw_aims(drawing: &mut Drawing, mut area: Rect, aims: &[Aim]) {
    let shown = &aims[aims.len().saturating_sub((area.height() / AIM_HEIGHT) as usize)..];
    for (index, aim) in shown.iter().enumerate() {
        let paint = if index + 1 == shown.len() { theme::text() } else { theme::muted() };
        drawing.caption(words(&aim.message()), area.cut_top(AIM_HEIGHT).center(), 14.0, paint);
    }
}

fn draw_triangle(drawing: &mut Drawing, area: Rect, position: Position, goal: Position, moves: &[Transfer]) {
    const HEIGHT: f32 = 0.866;
    let side = (area.width() - 28.0).min((area.height() - 24.0) / HEIGHT).max(1.0);
    let frame = area.centred(Vec2::new(side, side * HEIGHT)).shifted(Vec2::Y * 4.0);
    let point = |[x, y]: [f64; 2]| frame.min + frame.size() * Vec2::new(x as f32, 1.0 - y as f32);
    let place = |position| point(place_on_triangle(position).unwrap_or_default());
    let corners = [[0.0, 0.0], [0.5, 1.0], [1.0, 0.0]].map(point);
    draw_lattice(drawing, corners, position.discs(), DEEPEST);
    for (corner, (peg, offset)) in corners.into_iter().zip((1..).zip([Vec2::NEG_X, Vec2::NEG_Y, Vec2::X])) {
        drawing.caption(peg, corner + offset * 10.0, 11.0, theme::muted());
    }

    let mut later = position;
    for &Transfer { from, to } in moves.iter().rev().take(LONGEST_PATH) {
        let earlier = later.top(to).map_or(later, |disc| later.with_disc_on(disc, from));
        drawing.line(place(earlier), place(later), 2.0, theme::warning());
        later = earlier;
    }
    drawing.outline(Rect::from_center_size(place(goal), Vec2::splat(11.0)), 5.5, 2.0, ACCENT);
    drawing.circle(place(position), 3.5, theme::text());
}

/// Three triangles of one disc fewer, joined by the three moves of the largest.
fn draw_lattice(drawing: &mut Drawing, corners: [Vec2; 3], discs: u8, depth: u8) {
    let is_last = discs == 1 || depth == 1;
    let share = if is_last { 0.0 } else { ((1 << (discs - 1)) - 1) as f32 / ((1 << discs) - 1) as f32 };
    for (own, next) in [(0, 1), (1, 2), (2, 0)].map(|(own, next)| (corners[own], corners[next])) {
        drawing.line(own.lerp(next, share), next.lerp(own, share), 1.0, theme::line());
        if !is_last {
            draw_lattice(drawing, corners.map(|corner| own.lerp(corner, share)), discs - 1, depth - 1);
        }
    }
}
