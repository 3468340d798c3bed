//! Counters, the number of discs, and the result.

use bevy::prelude::*;
use quartet_core::{hanoi::Peg, message};

use super::{
    Hanoi, MOST_DISCS,
    components::{Board, Hand, Start},
};
use crate::shell::{
    ViewSet,
    game::{Choice, Game, Progress},
    strings::clock_text,
    ui::{Control, Counter, CurrentPanel, Ending, Panel},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_panel.in_set(ViewSet::Panel));
}

fn fill_panel(board: Single<(&Board, &Start, &Hand)>, progress: Res<Progress>, mut panel: ResMut<CurrentPanel>) {
    let (&Board(position), Start(setup), hand) = *board;
    let (discs, fewest) = (position.discs(), setup.start.fewest_moves());
    let perfect = progress.moves as u64 == fewest;
    let note = match hand.0.and_then(|peg| position.top(peg)) {
        Some(disc) => (message!("hanoi-note-put", disc = disc), message!("hanoi-note-put-how")),
        None => (message!("hanoi-note-take"), message!("hanoi-note-take-how")),
    };
    panel.0 = Some(Panel {
        subtitle: message!("hanoi-subtitle", discs = discs),
        counters: vec![
            Counter::moves(&progress),
            Counter::new(message!("hanoi-fewest"), fewest),
            Counter::new(message!("hanoi-on-goal"), position.pile(Peg::GOAL).count()),
            Counter::clock(&progress),
        ],
        note,
        options: vec![Control::sizes(Hanoi::ID, message!("hanoi-discs", discs = discs), discs > 1, discs < MOST_DISCS)],
        own_rows: None,
        ending: progress.over.then(|| Ending {
            headline: if perfect { message!("hanoi-perfect") } else { message!("solved") },
            figures: message!(
                "hanoi-figures",
                moves = progress.moves,
                fewest = fewest,
                time = clock_text(progress.clock)
            ),
            review: None,
            offer: (perfect && discs < MOST_DISCS).then_some((message!("hanoi-one-more"), Choice::Larger)),
        }),
    });
}
