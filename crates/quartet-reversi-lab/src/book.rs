//! Grows the opening book by drop-out expansion (Lincke, 2001).
//!
//! Each round backs the scores up by minimax, and then adds the positions that are reached with the least loss by both
//! sides together. Each move on the way costs a little too, so that the book is wide as well as deep.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::Path,
};

use quartet_core::reversi::{
    Position,
    book::{Book, successors},
    engine::{DISC, Engine, Limits, Task},
    named_openings,
};

use crate::parallel;

const COST_OF_A_MOVE: i32 = 3 * DISC / 8;
/// From here on the levels search for themselves.
const FEWEST_EMPTIES: u32 = 36;

/// For each canonical position, a score for each of its successors.
type Scores = HashMap<Position, Vec<i32>>;

pub fn build(out: &Path, size: usize) -> anyhow::Result<()> {
    let mut scores = Scores::new();
    // People play these, whatever the engine thinks of them.
    let named: HashSet<Position> =
        named_openings().flat_map(|opening| opening.positions()).map(|it| it.canonical().0).collect();
    let mut batch = Vec::from_iter(named.iter().copied());
    while !batch.is_empty() {
        let rated = parallel::map(batch.len(), |index| rate(batch[index]));
        scores.extend(batch.iter().copied().zip(rated));
        back_up(&mut scores);
        batch = cheapest_leaves(&scores, &named, (scores.len() / 12).min(size.saturating_sub(scores.len())));
        fs::write(out, Book::write(&scores))?;
        let scored: HashSet<Position> = scores.keys().flat_map(|&position| successors(position)).collect();
        println!("{} positions with every move scored, {} with a score", scores.len(), scored.len());
    }
    Ok(())
}

/// A new engine on one thread, so that every build gives the same book.
fn rate(position: Position) -> Vec<i32> {
    let task = Task::new(position, Limits::fixed(Book::DEPTH, 0));
    let ratings = Engine::new(1, 1 << 10).rate_moves(task, |_| true, |_, _| {});
    let score = |square| ratings.iter().find(|rating| rating.square == square).expect("every move").score;
    position.legal_moves().squares().map(score).collect()
}

/// From the start on, so that a position comes before all that follow it.
fn in_order_of_play(scores: &Scores) -> Vec<Position> {
    let mut positions = Vec::from_iter(scores.keys().copied());
    positions.sort_by_key(|position| std::cmp::Reverse(position.empties()));
    positions
}

fn best(scores: &[i32]) -> i32 {
    *scores.iter().max().expect("a legal move")
}

fn back_up(scores: &mut Scores) {
    for position in in_order_of_play(scores).into_iter().rev() {
        let backed_up = |(next, &own): (Position, &i32)| scores.get(&next).map_or(own, |replies| -best(replies));
        let new = successors(position).zip(&scores[&position]).map(backed_up).collect();
        scores.insert(position, new);
    }
}

fn cheapest_leaves(scores: &Scores, named: &HashSet<Position>, count: usize) -> Vec<Position> {
    let mut costs = HashMap::from([(Position::START.canonical().0, 0)]);
    for position in in_order_of_play(scores) {
        let (cost, moves) = (costs[&position], &scores[&position]);
        for (next, score) in successors(position).zip(moves) {
            let loss = (best(moves) - score) / if named.contains(&next) { 4 } else { 1 };
            let through_here = cost + loss + COST_OF_A_MOVE;
            costs.entry(next).and_modify(|least| *least = through_here.min(*least)).or_insert(through_here);
        }
    }
    let is_leaf = |position: &Position| {
        !scores.contains_key(position) && position.empties() >= FEWEST_EMPTIES && !position.legal_moves().is_empty()
    };
    let mut leaves: Vec<(i32, Position)> =
        costs.into_iter().filter(|it| is_leaf(&it.0)).map(|(at, cost)| (cost, at)).collect();
    leaves.sort_by_cached_key(|(cost, position)| (*cost, position.to_string()));
    leaves.into_iter().take(count).map(|(_, position)| position).collect()
}
