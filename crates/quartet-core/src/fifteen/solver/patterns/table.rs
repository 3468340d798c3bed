//! A pattern database: the fewest moves of one group's tiles that bring them home, in one bit for each key.
//!
//! A move changes that number by exactly one, so its second-lowest bit is enough to tell up from down.

use std::sync::Arc;

use super::graph::{Graph, ORDER_BITS, ORDER_MASK};
use crate::fifteen::shape::Shape;

pub struct Table {
    pub graph: Arc<Graph>,
    shape: Shape,
    goal: u32,
    bytes_per_layout: usize,
    pub bits: Vec<u8>,
}

impl Table {
    /// A table whose bits are yet to be built or read.
    pub fn empty(graph: Arc<Graph>, shape: Shape, tiles: &[u8]) -> Self {
        let homes: Vec<usize> = tiles.iter().map(|&tile| usize::from(tile) - 1).collect();
        let (goal, bytes_per_layout) = (graph.key(&homes, shape.cells() - 1), graph.orders.div_ceil(64) * 8);
        Self { bits: vec![0; graph.layouts.len() * bytes_per_layout], graph, shape, goal, bytes_per_layout }
    }

    /// Searches breadth first from the goal, all the orders of a layout at a time. `None` if it was stopped.
    pub fn build(&mut self, should_stop: &dyn Fn() -> bool) -> Option<()> {
        let (layouts, words) = (self.graph.layouts.len(), self.bytes_per_layout / 8);
        // Layouts at even and at odd distances are distinct, so one array holds this level and the next.
        let (mut reached, mut seen) = (vec![0u64; layouts * words], vec![0u64; layouts * words]);
        let (mut fresh, mut orders) = (vec![0; words], Vec::<u16>::new());
        let (layout, order) = ((self.goal >> ORDER_BITS) as usize, (self.goal & ORDER_MASK) as usize);
        reached[layout * words + order / 64] = 1 << (order % 64);
        let (mut level, mut distance) = (vec![layout], 0);
        while !level.is_empty() {
            let mut is_next = vec![false; layouts];
            for (count, layout) in level.into_iter().enumerate() {
                if count % 128 == 0 && should_stop() {
                    return None;
                }
                orders.clear();
                for (word, at) in (layout * words..).take(words).enumerate() {
                    fresh[word] = std::mem::take(&mut reached[at]) & !seen[at];
                    seen[at] |= fresh[word];
                    let mut bits = fresh[word];
                    orders.extend((0..bits.count_ones()).map(|_| {
                        let order = 64 * word as u16 + bits.trailing_zeros() as u16;
                        bits &= bits - 1;
                        order
                    }));
                }
                if orders.is_empty() {
                    continue;
                }
                if distance & 2 != 0 {
                    for (bytes, word) in self.bits[layout * words * 8..].as_chunks_mut().0.iter_mut().zip(&fresh) {
                        *bytes = (u64::from_le_bytes(*bytes) | word).to_le_bytes();
                    }
                }
                for (_, next, reordering) in self.graph.moves(layout) {
                    is_next[next] = true;
                    let reached = &mut reached[next * words..][..words];
                    let Some(reordering) = reordering else {
                        reached.iter_mut().zip(&fresh).for_each(|(word, fresh)| *word |= fresh);
                        continue;
                    };
                    for order in orders.iter().map(|&order| usize::from(reordering[usize::from(order)])) {
                        reached[order / 64] |= 1 << (order % 64);
                    }
                }
            }
            (level, distance) = ((0..layouts).filter(|&layout| is_next[layout]).collect(), distance + 1);
        }
        Some(())
    }

    #[inline]
    fn bit(&self, key: u32) -> u32 {
        let (layout, order) = ((key >> ORDER_BITS) as usize, (key & ORDER_MASK) as usize);
        u32::from(self.bits[layout * self.bytes_per_layout + order / 8]) >> (order % 8) & 1
    }

    /// Whether `key` is further from home than its neighbour, whose distance is given modulo 4.
    #[inline]
    pub fn is_further(&self, key: u32, neighbour: u32) -> bool {
        self.bit(key) == (neighbour + 1) >> 1 & 1
    }

    /// Counts the steps downhill to the goal.
    pub fn distance(&self, mut key: u32) -> u32 {
        // Each move takes a tile to the other colour of a chessboard.
        let covered = |key: u32| self.graph.layouts[(key >> ORDER_BITS) as usize].0;
        let differing = (0..self.shape.cells()).filter(|cell| (covered(key) ^ covered(self.goal)) >> cell & 1 == 1);
        let parity = differing.map(|cell| self.shape.distance(cell, 0) as u32).sum::<u32>() & 1;
        let (mut remainder, mut steps) = (2 * self.bit(key) + parity, 0);
        while key != self.goal {
            let mut neighbours =
                self.graph.moves((key >> ORDER_BITS) as usize).map(|(edge, ..)| self.graph.after(key, edge));
            key = neighbours.find(|&next| !self.is_further(next, remainder)).expect("a neighbour is nearer the goal");
            (remainder, steps) = ((remainder + 3) % 4, steps + 1);
        }
        steps
    }
}
