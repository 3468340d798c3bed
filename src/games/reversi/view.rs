//! Draws the board, ripples the flips out from the placed disc, and plays the sounds.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use quartet_core::{
    reversi::{Side, Square},
    sound::Effect,
};

use super::{
    Reversi,
    board_layout::{BoardLayout, disc_color},
    coach::Advice,
    components::{Board, BoardView, Disc},
    cursor::Cursor,
    editor::ReversiDraft,
    marks::Marks,
    retry::Retry,
    review::{Grades, ReviewedGame},
};
use crate::{
    coach::{editor::Editor, review::Review},
    common::{
        drawing::{DebugOutlines, Drawing, approach, canvas::Look, debugging},
        input::Pointer,
        palette::rgb,
        schedule::ViewSet,
        sound::Sounds,
    },
    session::{
        components::{Editing, Seats, Viewport},
        step::{Step, StepAppExt, StepSet},
    },
};

const PLACE_SECONDS: f32 = 0.09;
const FLIP_SECONDS: f32 = 0.15;
/// For each square between a disc and the move that flips it.
const RIPPLE_SECONDS: f32 = 0.02;
const LAST_MOVE: Color32 = rgb(0xf2645a);

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Drawing>()
        .register_required_components::<Disc, Drawing>()
        .register_required_components::<Disc, Motion>()
        .add_step_systems::<Reversi, _>(sound.after(StepSet::Outcome))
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

fn sound(boards: Query<(&Step<Reversi>, &Board, &Seats)>, mut sounds: ResMut<Sounds>) {
    for (step, board, seats) in boards {
        let beats_player = |side: Side| !seats.is_player(side as usize) && board.position.margin(side) >= 0;
        let is_lost = beats_player(Side::Black) || beats_player(Side::White);
        sounds.add(step.sounds(&[Effect::Place, Effect::Flip], !is_lost));
    }
}

fn draw_board(
    (look, pointer, grades): (Look, Res<Pointer>, Res<Grades>),
    boards: Query<(
        (&Board, &Cursor, &Seats, &Viewport, &BoardView, Advice),
        (Option<(&Review, &ReviewedGame)>, Option<&Retry>, Option<&Editor<ReversiDraft>>),
        &mut Drawing,
    )>,
) {
    for ((board, cursor, seats, viewport, view, advice), (review, retry, editor), mut shown) in boards {
        let (layout, mut canvas) = (BoardLayout::new(viewport.0).turned(view.symmetry), look.canvas(0));
        let cursor = editor.map_or(cursor, |editor| &editor.draft.cursor);
        layout.draw_board(&mut canvas, cursor.typed_column);
        let aimed_at = cursor.square.or(pointer.0.and_then(|point| layout.square_at(point)));
        if let Some(editor) = editor {
            layout.draw_position(&mut canvas, editor.draft.position);
        } else if seats.is_player(board.position.to_move() as usize) {
            let mut marks = Marks { layout: &layout, canvas: &mut canvas };
            marks.legal_moves(board, &advice, aimed_at);
            let played = review.and_then(|(review, game)| game.next_move(review));
            // A cross would cover the move's score.
            let is_marked = advice.ratings().is_empty() && retry.is_none_or(|retry| retry.attempt(board).is_none());
            if let Some(played) = played.filter(|_| is_marked) {
                marks.played(played.1, grades.of(played), retry.is_none_or(|retry| retry.is_revealed));
            }
        }
        if let Some(square) = cursor.square {
            canvas.outline(layout.cell(square), layout.grid.pitch / 10.0, 3.0, Color32::WHITE);
        }
        shown.set_if_neq(canvas.finish());
    }
}

fn draw_discs(
    look: Look,
    boards: Query<(&Board, &Viewport, &BoardView, Has<Editing>)>,
    discs: Query<(&ChildOf, Ref<Disc>, &mut Motion, &mut Drawing)>,
) {
    let seconds = look.motion_seconds();
    for (board, disc, mut motion, mut shown) in discs {
        let Ok((board, viewport, view, is_editing)) = boards.get(board.parent()) else {
            continue;
        };
        let layout = BoardLayout::new(viewport.0).turned(view.symmetry);
        let face = if disc.side == Side::White { 1.0 } else { -1.0 };
        if motion.placed == 0.0 {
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
        let mut canvas = look.canvas(1);
        layout.draw_disc(
            &mut canvas,
            disc.square,
            up,
            0.6f32.lerp(1.0, motion.placed),
            (motion.face.abs() * FRAC_PI_2).sin(),
        );
        let is_last = board.line.last_square() == Some(disc.square);
        if let Some(place) =
            board.line.0.iter().position(|&(_, square)| square == disc.square).filter(|_| view.has_numbers)
        {
            let ink = if is_last { LAST_MOVE } else { disc_color(!up) };
            canvas.caption(place + 1, layout.cell(disc.square).center(), (layout.grid.pitch * 0.36).max(12.0), ink);
        } else if is_last {
            canvas.circle(layout.cell(disc.square).center(), (layout.disc_radius() * 0.2).round(), LAST_MOVE);
        }
        shown.set_if_neq(if is_editing { Drawing::default() } else { canvas.finish() });
    }
}

fn outline(boards: Query<(&Board, &Viewport)>, mut outlines: ResMut<DebugOutlines>) {
    for (board, viewport) in boards {
        let layout = BoardLayout::new(viewport.0);
        let taken = Square::all().filter(|&square| board.position.disc(square).is_some());
        outlines.cells.extend(layout.grid.cells());
        outlines.colliders.extend(taken.map(|square| layout.cell(square)));
    }
}
