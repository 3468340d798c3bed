//! The distance of every position from one goal, by a breadth-first search backwards from it.

use std::{
    mem,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use super::{Advice, graph::Graph};
use crate::hanoi::{Position, Rule, Setup};

/// The search skips an empty stretch of this many words at once, and checks for cancellation after any other.
const STRETCH: usize = 64;

pub struct Table {
    goal: Position,
    rule: Rule,
    graph: Graph,
    /// In full. A remainder would not do under the cyclic rule, where one move can lose very many.
    distances: Vec<u16>,
}

fn latest() -> MutexGuard<'static, Option<Arc<Table>>> {
    static LATEST: Mutex<Option<Arc<Table>>> = Mutex::new(None);
    LATEST.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Frees the table that was kept from the latest search.
pub fn forget_table() {
    *latest() = None;
}

impl Table {
    /// A table of at least the `discs` smallest discs, unless it is cancelled.
    pub fn kept_or_built(
        setup: Setup,
        discs: u8,
        cancelled: &AtomicBool,
        progress: impl FnMut(f32),
    ) -> Option<Arc<Self>> {
        let serves =
            |table: &Arc<Self>| (table.goal, table.rule) == (setup.goal, setup.rule) && table.graph.discs >= discs;
        if let Some(table) = latest().clone().filter(serves) {
            return Some(table);
        }
        // There may be no room for two.
        forget_table();
        let graph = Graph::new(setup, discs);
        let distances = search(&graph, graph.number(setup.goal), cancelled, progress)?;
        Some(latest().insert(Arc::new(Self { goal: setup.goal, rule: setup.rule, graph, distances })).clone())
    }

    pub fn advice(&self, position: Position) -> Advice {
        let number = self.graph.number(position);
        let distance = self.distances[number];
        let best = self.graph.after(number).find(|&(_, next)| self.distances[next] < distance);
        Advice { distance: distance.into(), best: best.map(|(transfer, _)| transfer) }
    }
}

/// The sets of positions are bitmaps, which bounds the memory and visits the table in order.
fn search(graph: &Graph, goal: usize, cancelled: &AtomicBool, mut progress: impl FnMut(f32)) -> Option<Vec<u16>> {
    let size = graph.size();
    let mut distances = vec![0; size];
    let [mut seen, mut frontier, mut next] = [(); 3].map(|()| vec![0u64; size.div_ceil(64)]);
    frontier[goal / 64] = 1 << (goal % 64);
    let (mut distance, mut done, mut reported) = (0, 0, 0);
    // Under every rule the goal can be reached from every position.
    while done < size {
        for (stretch, words) in frontier.chunks_mut(STRETCH).enumerate() {
            if words.iter().fold(0, |any, word| any | word) == 0 {
                continue;
            }
            for (word, reached) in (stretch * STRETCH..).zip(words) {
                let mut fresh = mem::take(reached) & !seen[word];
                seen[word] |= fresh;
                while fresh != 0 {
                    let number = word * 64 + fresh.trailing_zeros() as usize;
                    fresh &= fresh - 1;
                    distances[number] = distance;
                    done += 1;
                    graph.before(number).for_each(|earlier| next[earlier / 64] |= 1 << (earlier % 64));
                }
            }
            if cancelled.load(Ordering::Relaxed) {
                return None;
            }
            if done - reported > size / 100 {
                reported = done;
                progress(done as f32 / size as f32);
            }
        }
        mem::swap(&mut frontier, &mut next);
        distance += 1;
    }
    Some(distances)
}
