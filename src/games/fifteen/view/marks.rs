//! What lies over the tiles: the coach's arrow and the lesson's targets, or the editor's whole board.

use bevy::prelude::*;
use quartet_core::fifteen::{BLANK, Slide, teacher::Target};

use crate::{
    games::fifteen::{
        Fifteen,
        coach::{Lesson, pushed_tile, slide_of},
        components::Board,
        editor::Draft,
        scene::{ACCENT, Scene},
    },
    shell::{drawing::Drawing, game::OnTable, puzzle::Coaching, theme},
};

#[derive(Component)]
#[require(OnTable, Drawing)]
pub struct Marks;

pub fn draw_marks(
    board: Single<(&Board, &Lesson)>,
    coaching: Coaching<Fifteen>,
    mut shown: Single<&mut Drawing, With<Marks>>,
) {
    let ((Board(board), lesson), area) = (*board, coaching.layout.board);
    let mut drawing = Drawing::on_layer(2);
    if let Some(draft) = coaching.draft() {
        draw_draft(&mut drawing, &Scene::new(area, &draft.source), draft);
        shown.set_if_neq(drawing);
        return;
    }
    let scene = Scene::new(area, board);
    for &Target { tile, place } in lesson.0.iter().flat_map(|step| step.kind.targets()) {
        scene.draw_ring(&mut drawing, board.place(tile), theme::text());
        if place != board.place(tile) {
            draw_badge(&mut drawing, &scene, tile, place);
        }
    }
    let taught = lesson.0.as_ref().map(|step| Slide { direction: step.moves[0], tiles: 1 });
    let slide = taught.or(coaching.advised().and_then(slide_of));
    if let Some((slide, tile)) = slide.and_then(|slide| Some((slide, pushed_tile(board, slide)?))) {
        let (way, pitch) = (IVec2::from(slide.direction.offset()).as_vec2(), scene.grid.pitch);
        let centre = scene.cell(board.place(tile)).center() + way * pitch * 0.56;
        if taught.is_none() {
            scene.draw_ring(&mut drawing, board.place(tile), theme::text());
        }
        drawing.circle(centre, pitch * 0.17, theme::text());
        drawing.chevron(centre + way * pitch * 0.05, way * pitch * 0.075, (pitch * 0.035).max(1.5), theme::ground());
    }
    shown.set_if_neq(drawing);
}

/// A tile's number, in the corner of the cell that it is to reach.
fn draw_badge(drawing: &mut Drawing, scene: &Scene, tile: u8, place: (i32, i32)) {
    let (cell, side) = (scene.cell(place), (scene.grid.pitch * 0.3).max(15.0));
    let badge = Rect::from_corners(cell.min, cell.min + side);
    drawing.fill(badge, side / 2.0, theme::ground());
    drawing.outline(badge, side / 2.0, 1.5, theme::text());
    drawing.caption(tile, badge.center(), side * 0.52, theme::text());
}

fn draw_draft(drawing: &mut Drawing, scene: &Scene, draft: &Draft) {
    scene.draw_frame(drawing);
    for (tile, place) in draft.tiles.places() {
        if tile != BLANK {
            scene.draw_tile(drawing, tile, IVec2::from(place).as_vec2(), draft.chosen == Some(tile));
        }
        if draft.cursor == Some(place.into()) {
            scene.draw_ring(drawing, place, theme::text());
        } else if draft.chosen == Some(tile) {
            scene.draw_ring(
                drawing,
                place,
                if tile == BLANK || draft.cursor.is_some() { ACCENT } else { theme::text() },
            );
        }
    }
}
