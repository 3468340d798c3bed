//! What lies over the tiles: the coach's arrow and the lesson's targets, or the editor's whole board.

use bevy::prelude::*;
use quartet_core::fifteen::{self, BLANK, Move, Slide, teacher::Target};

use crate::{
    coach::puzzle::panel::Coaching,
    common::drawing::{
        Drawing,
        canvas::{Canvas, Look},
    },
    games::fifteen::{
        Fifteen,
        board_layout::{ACCENT, BoardLayout},
        coach::{Lesson, pushed_tile, slide_of},
        components::Board,
        editor::FifteenDraft,
    },
};

#[derive(Component)]
#[require(Drawing)]
pub struct Marks;

pub fn draw_marks(
    look: Look,
    boards: Query<(Coaching<Fifteen>, &Board, &Lesson)>,
    layers: Query<(&ChildOf, &mut Drawing), With<Marks>>,
) {
    for (board, mut shown) in layers {
        let Ok((coaching, Board(board), lesson)) = boards.get(board.parent()) else {
            continue;
        };
        let (area, mut canvas) = (coaching.viewport.0, look.canvas(2));
        match coaching.draft() {
            Some(draft) => draw_draft(&mut canvas, &BoardLayout::new(area, &draft.tiles.solved()), draft),
            None => draw_advice(&mut canvas, &BoardLayout::new(area, board), board, lesson, coaching.advised()),
        }
        shown.set_if_neq(canvas.finish());
    }
}

fn draw_advice(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    board: &fifteen::Board,
    lesson: &Lesson,
    advised: Option<Move>,
) {
    for &Target { tile, place } in lesson.0.iter().flat_map(|step| step.kind.targets()) {
        layout.draw_ring(canvas, board.place(tile), canvas.palette.text);
        if place != board.place(tile) {
            draw_badge(canvas, layout, tile, place);
        }
    }
    let taught = lesson.0.as_ref().map(|step| Slide { direction: step.moves[0], tiles: 1 });
    let slide = taught.or(advised.and_then(slide_of));
    if let Some((slide, tile)) = slide.and_then(|slide| Some((slide, pushed_tile(board, slide)?))) {
        let (way, pitch) = (IVec2::from(slide.direction.offset()).as_vec2(), layout.grid.pitch);
        let centre = layout.cell(board.place(tile)).center() + way * pitch * 0.56;
        if taught.is_none() {
            layout.draw_ring(canvas, board.place(tile), canvas.palette.text);
        }
        canvas.circle(centre, pitch * 0.17, canvas.palette.text);
        canvas.chevron(
            centre + way * pitch * 0.05,
            way * pitch * 0.075,
            (pitch * 0.035).max(1.5),
            canvas.palette.ground,
        );
    }
}

/// A tile's number, in the corner of the cell that it is to reach.
fn draw_badge(canvas: &mut Canvas, layout: &BoardLayout, tile: u8, place: (i32, i32)) {
    let (cell, side) = (layout.cell(place), (layout.grid.pitch * 0.3).max(20.0));
    let badge = Rect::from_corners(cell.min, cell.min + side);
    canvas.fill(badge, side / 2.0, canvas.palette.ground);
    canvas.outline(badge, side / 2.0, 1.5, canvas.palette.text);
    canvas.caption(tile, badge.center(), side * 0.52, canvas.palette.text);
}

fn draw_draft(canvas: &mut Canvas, layout: &BoardLayout, draft: &FifteenDraft) {
    layout.draw_frame(canvas);
    for (tile, place) in draft.tiles.places() {
        if tile != BLANK {
            layout.draw_tile(canvas, tile, IVec2::from(place).as_vec2(), draft.chosen == Some(tile));
        }
        if draft.cursor == Some(place.into()) {
            layout.draw_ring(canvas, place, canvas.palette.text);
        } else if draft.chosen == Some(tile) {
            layout.draw_ring(
                canvas,
                place,
                if tile == BLANK || draft.cursor.is_some() { ACCENT } else { canvas.palette.text },
            );
        }
    }
}
