//! The tiles and the moves, in words for a screen reader.

use bevy::prelude::*;
use quartet_core::{
    fifteen::{Arrangement, BLANK},
    message,
};

use super::{Fifteen, board_layout::BoardLayout, coach::slide_of, components::Board};
use crate::{
    coach::puzzle::panel::Coaching,
    common::{notices::Notices, schedule::DescribePanel},
    session::{
        components::Active,
        rules::GameRules,
        step::{Step, StepAppExt, StepSet},
    },
    widgets::content::{BoardCells, CurrentBoard},
};

pub fn plugin(app: &mut App) {
    app.add_systems(DescribePanel, describe_tiles)
        .add_step_systems::<Fifteen, _>(announce_move.after(StepSet::Outcome));
}

fn describe_tiles(session: Single<(Coaching<Fifteen>, &Board), With<Active>>, mut described: ResMut<CurrentBoard>) {
    let (coaching, Board(board)) = session.into_inner();
    let tiles = coaching.draft().map_or_else(|| Arrangement::from(board), |draft| draft.tiles.clone());
    let solved = tiles.solved();
    let layout = BoardLayout::new(coaching.viewport.0, &solved);
    let cell = |(tile, place): (u8, (i32, i32))| {
        let state = if tile == BLANK {
            "gap"
        } else if solved.home(tile) == place {
            "home"
        } else {
            "away"
        };
        let slides = if coaching.draft().is_none() && board.run_from(tile).is_some() { "yes" } else { "no" };
        (message!("fifteen-cell", tile = tile, state = state, slides = slides), layout.cell(place))
    };
    let (columns, cells) = (solved.width().into(), tiles.places().map(cell).collect());
    described.0 = Some(BoardCells { game: Fifteen::ID, columns, cells, notation: message!("fifteen-notation") });
}

fn announce_move(boards: Query<(&Step<Fifteen>, &Board), With<Active>>, mut notices: ResMut<Notices>) {
    for (step, Board(board)) in boards {
        for slide in step.played.iter().copied().filter_map(slide_of) {
            let (gap, way) = (IVec2::from(board.place(BLANK)), IVec2::from(slide.direction.offset()));
            let moved = (1..=slide.tiles).filter_map(|count| board.tile_at((gap + way * i32::from(count)).into()));
            let tiles = moved.map(|tile| tile.to_string()).collect::<Vec<_>>().join(", ");
            notices.announcements.push(message!(
                "fifteen-slid",
                tiles = tiles,
                direction = slide.direction.letter().to_string()
            ));
        }
    }
}
