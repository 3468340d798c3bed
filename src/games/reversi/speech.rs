//! The squares and the moves, in words for a screen reader.

use bevy::prelude::*;
use quartet_core::{message, reversi::Square};

use super::{
    Reversi,
    board_layout::BoardLayout,
    coach::Advice,
    components::{Board, BoardView},
    editor::ReversiDraft,
    marks::signed,
};
use crate::{
    coach::editor::Editor,
    common::{notices::Notices, schedule::DescribePanel},
    session::{
        components::{Active, Seats, Viewport},
        rules::GameRules,
        step::{Step, StepAppExt, StepSet},
    },
    widgets::content::{BoardCells, CurrentBoard},
};

pub fn plugin(app: &mut App) {
    app.add_systems(DescribePanel, describe_squares)
        .add_step_systems::<Reversi, _>(announce_move.after(StepSet::Outcome));
}

fn describe_squares(
    session: Single<(&Board, &Seats, (&Viewport, &BoardView), Advice, Option<&Editor<ReversiDraft>>), With<Active>>,
    mut described: ResMut<CurrentBoard>,
) {
    let (board, seats, (viewport, view), advice, editor) = session.into_inner();
    let (position, layout) = (
        editor.map_or(board.position, |editor| editor.draft.position),
        BoardLayout::new(viewport.0).turned(view.symmetry),
    );
    let may_move = editor.is_none() && seats.is_player(position.to_move() as usize);
    let legal: Vec<Square> = position.legal_moves().squares().filter(|_| may_move).collect();
    let cell = |square: Square| {
        let score = advice.ratings().iter().find(|rating| rating.square == square).map(|rating| signed(rating.discs()));
        let state = match position.disc(square) {
            Some(side) => side.key(),
            None if score.is_some() => "scored",
            None if legal.contains(&square) => "legal",
            None => "empty",
        };
        let name =
            message!("reversi-cell", square = square.to_string(), state = state, score = score.unwrap_or_default());
        (name, layout.cell(square))
    };
    let cells = Square::all().map(|shown| cell(view.symmetry.inverse().square(shown))).collect();
    described.0 = Some(BoardCells { game: Reversi::ID, columns: 8, cells, notation: message!("reversi-notation") });
}

fn announce_move(boards: Query<(&Step<Reversi>, &Board), With<Active>>, mut notices: ResMut<Notices>) {
    for (_, board) in boards.iter().filter(|(step, _)| !step.played.is_empty()) {
        let &(before, square) = board.line.0.last().expect("the move just played");
        let is_flipped = |other: &Square| *other != square && before.disc(*other) != board.position.disc(*other);
        let flipped: Vec<String> = Square::all().filter(is_flipped).map(|other| other.to_string()).collect();
        let (side, square) = (before.to_move().key(), square.to_string());
        notices.announcements.push(message!(
            "reversi-flips",
            side = side,
            square = square,
            flipped = flipped.join(", ")
        ));
    }
}
