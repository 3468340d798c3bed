//! The pegs and the moves, in words for a screen reader.

use bevy::prelude::*;
use quartet_core::{
    hanoi::{Peg, Position},
    message,
};

use super::{Hanoi, board_layout::Framing, components::Board};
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
    app.add_systems(DescribePanel, describe_pegs).add_step_systems::<Hanoi, _>(announce_move.after(StepSet::Outcome));
}

fn describe_pegs(
    session: Single<(Coaching<Hanoi>, &Board, &Framing), With<Active>>,
    mut described: ResMut<CurrentBoard>,
) {
    let (coaching, board, framing) = session.into_inner();
    let (position, goal) =
        coaching.draft().map_or((board.0, coaching.timeline.setup.goal), |it| (it.shown(), it.setup.goal));
    let layout = framing.layout(coaching.viewport.0, position);
    let pile = |position: Position, peg: Peg| {
        let discs: Vec<String> = position.pile(peg).map(|disc| disc.to_string()).collect();
        message!("hanoi-pile", count = discs.len(), discs = discs.join(", "))
    };
    let cell = |peg: Peg| {
        let kind = goal.tower_peg().map_or("arranged", |tower| if tower == peg { "goal" } else { "plain" });
        let name =
            message!("hanoi-peg", peg = peg.number(), pile = pile(position, peg), kind = kind, goal = pile(goal, peg));
        (name, layout.column(peg))
    };
    let (columns, cells) = (position.peg_count().into(), position.pegs().map(cell).collect());
    described.0 = Some(BoardCells { game: Hanoi::ID, columns, cells, notation: message!("hanoi-notation") });
}

fn announce_move(boards: Query<(&Step<Hanoi>, &Board), With<Active>>, mut notices: ResMut<Notices>) {
    for (step, Board(position)) in boards {
        for transfer in &step.played {
            let (disc, from, to) =
                (position.top(transfer.to).unwrap_or(0), transfer.from.number(), transfer.to.number());
            notices.announcements.push(message!("hanoi-transfer", disc = disc, from = from, to = to));
        }
    }
}
