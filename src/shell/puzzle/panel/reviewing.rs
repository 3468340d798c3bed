//! The panel during a review.

use bevy::prelude::*;
use quartet_core::{Message, message};

use super::Coaching;
use crate::shell::{
    flow::Command,
    puzzle::{Ask, Puzzle, Review, Standing, certainty},
    ui::{Control, Counter, Graph, Look, Panel, Point, Rows},
};

pub fn panel<P: Puzzle>(coaching: &Coaching<P>, review: &Review<P>, subtitle: Message) -> Panel {
    let (place, all) = (review.place_after(coaching.progress.moves), review.singles_before[review.moves.len()]);
    let distance = |place: usize| match review.standings.get(place) {
        Some(standing) => format!("{}{}", if standing.is_exact { "" } else { "~" }, standing.distance),
        None => "…".into(),
    };
    let wasted = review.standings.first().zip(review.standings.last()).map_or(0, |(first, last)| first.loss(all, last));
    let jump = |label, to: Option<usize>| (label, Look::usable(to.is_some()), Command::Seek(to.unwrap_or(place)));
    let steps = vec![
        jump(message!("far-back"), review.mark_before(place)),
        (message!("back"), Look::usable(place > 0), Command::Undo),
        (message!("forward"), Look::usable(place < review.moves.len()), Command::Redo),
        jump(message!("far-forward"), review.mark_after(place)),
    ];
    Panel {
        subtitle,
        counters: vec![
            Counter::new(message!("puzzle-move"), format!("{}/{all}", coaching.progress.moves)),
            Counter::new(message!("puzzle-distance"), distance(place)),
            Counter::new(message!("puzzle-fewest"), distance(0)),
            Counter::new(message!("puzzle-wasted"), wasted),
        ],
        note: note(coaching, review, place, wasted),
        options: vec![Control::Graph(graph(review, place)), Control::Buttons(steps)],
        ending: None,
        rows: Rows {
            buttons: vec![vec![(message!("done"), Look::Plain, Ask::Close.of::<P>())]],
            progress: review.progress(),
            ..default()
        },
    }
}

/// It is about the move that comes next, so that the board can show a better one.
fn note<P: Puzzle>(coaching: &Coaching<P>, review: &Review<P>, place: usize, wasted: u64) -> (Message, Message) {
    let is_exact = |places: &[_]| certainty(places.iter().all(|standing: &Standing<_>| standing.is_exact));
    let position = coaching.coach().guide.as_ref().map(|guide| &guide.position);
    let (Some(loss), Some(position)) = (review.loss(place), position) else {
        let heading = match review.progress() {
            Some(_) => message!("puzzle-grading"),
            None => message!("puzzle-summary", wasted = wasted, certainty = is_exact(&review.standings)),
        };
        return (heading, message!("puzzle-review-how"));
    };
    let (played, certainty) = (review.moves[place], is_exact(&review.standings[place..=place + 1]));
    let number = review.singles_before[place] + 1;
    let heading = message!("puzzle-verdict", number = number, loss = loss, certainty = certainty);
    match review.standings[place].best.filter(|_| loss > 0) {
        Some(best) => (heading, message!("puzzle-better", better = P::describe(position, best))),
        None => (heading, P::describe(position, played)),
    }
}

fn graph<P: Puzzle>(review: &Review<P>, place: usize) -> Graph {
    let furthest = review.standings.iter().map(|standing| standing.distance).max().unwrap_or(0).max(1) as f32;
    let point = |place: usize| {
        let loss = review.loss(place).unwrap_or(0);
        let height = review.standings.get(place).map(|standing| standing.distance as f32 / furthest);
        Point { height, loss: (loss as f32 / 3.0).min(1.0), is_marked: review.is_marked(place) }
    };
    let points = (0..=review.moves.len()).map(point).collect();
    Graph { title: message!("puzzle-graph"), points, is_signed: false, cursor: Some((place, Command::Seek)) }
}
