//! Above the stand: the goal, the lesson's aims, and the player's path on the triangle of all positions.

use bevy::prelude::*;
use quartet_core::{
    hanoi::{Aim, Position, Transfer, place_on_triangle},
    message,
};

use super::HanoiSettings;
use crate::{
    coach::puzzle::{
        panel::{Coaching, CoachingItem},
        solver::Activity,
    },
    common::{
        drawing::{
            Drawing,
            canvas::{Canvas, Look},
        },
        geometry::Cut,
        palette::{GAP, SMALLEST_TEXT},
    },
    games::hanoi::{
        Hanoi,
        board_layout::{ACCENT, Areas, BoardLayout, Framing},
        coach::lesson,
        components::Board,
    },
    session::timeline::Timeline,
};

/// Any finer and the lines would run together.
const DEEPEST: u8 = 5;
/// Of a longer game, the latest moves are drawn.
const LONGEST_PATH: usize = 1000;
const AIMS_WIDTH: f32 = 340.0;
const AIM_HEIGHT: f32 = 22.0;

#[derive(Component)]
#[require(Drawing)]
pub struct Strip;

fn goal_to_show(coaching: &CoachingItem<Hanoi>) -> Option<Position> {
    match coaching.draft() {
        Some(draft) => Some(if draft.is_on_goal { draft.setup.start } else { draft.setup.goal }),
        None => Some(coaching.timeline.setup.goal).filter(|goal| goal.tower_peg().is_none()),
    }
}

fn has_triangle(coaching: &CoachingItem<Hanoi>, settings: &HanoiSettings) -> bool {
    let is_asked = coaching.coach.activity == Activity::Lesson || coaching.review.is_some() || settings.shows_triangle;
    is_asked && coaching.timeline.setup.start.peg_count() == 3 && coaching.draft().is_none()
}

pub fn make_room(boards: Query<(Coaching<Hanoi>, &mut Framing)>, settings: Res<HanoiSettings>) {
    for (coaching, mut framing) in boards {
        let has_aims = coaching.coach.activity == Activity::Lesson && coaching.viewport.width() >= 2.0 * AIMS_WIDTH;
        framing.has_strip = has_aims || goal_to_show(&coaching).is_some() || has_triangle(&coaching, &settings);
    }
}

pub fn draw_strip(
    (look, settings): (Look, Res<HanoiSettings>),
    boards: Query<(Coaching<Hanoi>, &Board, &Framing)>,
    strips: Query<(&ChildOf, &mut Drawing), With<Strip>>,
) {
    for (board, mut shown) in strips {
        let Ok((coaching, &Board(position), framing)) = boards.get(board.parent()) else {
            continue;
        };
        let Timeline { setup, history, .. } = coaching.timeline;
        let mut strip = Areas::new(coaching.viewport.0, framing.has_strip).strip;
        let mut canvas = look.canvas(0);
        let width = (strip.width() / 2.0 - GAP).min(strip.height() * 1.5);
        if let Some(goal) = goal_to_show(&coaching) {
            let is_start = coaching.draft().is_some_and(|draft| draft.is_on_goal);
            let heading = if is_start { message!("hanoi-start") } else { message!("hanoi-goal") };
            let is_alone = !has_triangle(&coaching, &settings) && strip.width() < 2.0 * AIMS_WIDTH;
            let mut card = strip.cut_left(if is_alone { strip.width().min(strip.height() * 3.0) } else { width });
            canvas.fill(card, 12.0, canvas.palette.panel);
            canvas.caption(
                canvas.locale.translate(&heading),
                card.cut_top(26.0).center(),
                14.0,
                canvas.palette.legible(ACCENT),
            );
            BoardLayout::small(card.inflate(-6.0), goal).draw_whole(&mut canvas);
        }
        if has_triangle(&coaching, &settings) {
            let area = strip.cut_right(width.min(strip.height() * 1.2));
            draw_triangle(&mut canvas, area, position, setup.goal, history.played());
        }
        if strip.width() >= AIMS_WIDTH {
            draw_aims(&mut canvas, strip, &lesson(coaching.coach, *setup, position));
        }
        shown.set_if_neq(canvas.finish());
    }
}

/// From the outermost down, as many of the innermost as fit.
fn draw_aims(canvas: &mut Canvas, mut area: Rect, aims: &[Aim]) {
    let shown = &aims[aims.len().saturating_sub((area.height() / AIM_HEIGHT) as usize)..];
    for (index, aim) in shown.iter().enumerate() {
        let color = if index + 1 == shown.len() { canvas.palette.text } else { canvas.palette.muted };
        canvas.caption(canvas.locale.translate(&aim.message()), area.cut_top(AIM_HEIGHT).center(), 14.0, color);
    }
}

fn draw_triangle(canvas: &mut Canvas, area: Rect, position: Position, goal: Position, moves: &[Transfer]) {
    const HEIGHT: f32 = 0.866;
    let side = (area.width() - 28.0).min((area.height() - 24.0) / HEIGHT).max(1.0);
    let frame = area.centred(Vec2::new(side, side * HEIGHT)).shifted(Vec2::Y * 4.0);
    let point = |[x, y]: [f64; 2]| frame.min + frame.size() * Vec2::new(x as f32, 1.0 - y as f32);
    let place = |position| point(place_on_triangle(position).unwrap_or_default());
    let corners = [[0.0, 0.0], [0.5, 1.0], [1.0, 0.0]].map(point);
    draw_lattice(canvas, corners, position.discs(), DEEPEST);
    for (corner, (peg, offset)) in corners.into_iter().zip((1..).zip([Vec2::NEG_X, Vec2::NEG_Y, Vec2::X])) {
        canvas.caption(peg, corner + offset * 10.0, SMALLEST_TEXT, canvas.palette.muted);
    }

    let mut later = position;
    for &Transfer { from, to } in moves.iter().rev().take(LONGEST_PATH) {
        let earlier = later.top(to).map_or(later, |disc| later.with_disc_on(disc, from));
        canvas.line(place(earlier), place(later), 2.0, canvas.palette.warning);
        later = earlier;
    }
    canvas.outline(Rect::from_center_size(place(goal), Vec2::splat(11.0)), 5.5, 2.0, ACCENT);
    canvas.circle(place(position), 3.5, canvas.palette.text);
}

/// Three triangles of one disc fewer, joined by the three moves of the largest.
fn draw_lattice(canvas: &mut Canvas, corners: [Vec2; 3], discs: u8, depth: u8) {
    let is_last = discs == 1 || depth == 1;
    let share = if is_last { 0.0 } else { ((1 << (discs - 1)) - 1) as f32 / ((1 << discs) - 1) as f32 };
    for (own, next) in [(0, 1), (1, 2), (2, 0)].map(|(own, next)| (corners[own], corners[next])) {
        canvas.line(own.lerp(next, share), next.lerp(own, share), 1.0, canvas.palette.line);
        if !is_last {
            draw_lattice(canvas, corners.map(|corner| own.lerp(corner, share)), discs - 1, depth - 1);
        }
    }
}
