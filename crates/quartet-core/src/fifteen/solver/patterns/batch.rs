//! Expands many positions at once. The loops hardly branch, so the processor overlaps their cache misses.

use super::heuristic::{Choice, Heuristic};

/// The most positions in a batch.
pub const BATCH: usize = 64;

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// Four bits a cell.
    pub tiles: u64,
    /// For each view and group: its key, above two bits for its distance modulo 4.
    pub keys: [[u32; 3]; 2],
    /// For each view: how many more moves may lead away from home.
    pub detours: [i8; 2],
    pub blank: u8,
    pub last_move: u8,
    /// Its index in the level above.
    pub parent: u32,
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    choice: Choice,
    parent: u8,
    tile: u8,
    detours: [i8; 2],
    keys: [u32; 2],
}

pub struct Expander<'a> {
    heuristic: &'a Heuristic,
    candidates: [Candidate; 4 * BATCH],
    /// The positions looked at so far.
    pub nodes: u64,
}

impl<'a> Expander<'a> {
    pub fn new(heuristic: &'a Heuristic) -> Self {
        Self { heuristic, candidates: [Candidate::default(); 4 * BATCH], nodes: 0 }
    }

    /// Adds the children that stay within the bound. `parents` is at most a batch, and starts at `offset` in its level.
    pub fn expand(&mut self, parents: &[Node], offset: usize, children: &mut Vec<Node>) {
        let mut count = 0;
        for (index, parent) in parents.iter().enumerate() {
            let (choices, length) = &self.heuristic.choices[usize::from(parent.blank)][usize::from(parent.last_move)];
            for (candidate, &choice) in self.candidates[count..count + 4].iter_mut().zip(choices) {
                (candidate.choice, candidate.parent) = (choice, index as u8);
            }
            count += length;
        }
        self.nodes += count as u64;
        count = self.sift::<0>(parents, count);
        count = self.sift::<1>(parents, count);

        let start = children.len();
        children.extend(self.candidates[..count].iter().map(|candidate| parents[usize::from(candidate.parent)]));
        for (child, candidate) in children[start..].iter_mut().zip(&self.candidates) {
            let (tile, Choice { direction, source, .. }) = (u64::from(candidate.tile), candidate.choice);
            child.tiles ^= tile << (4 * source) | tile << (4 * child.blank);
            (child.blank, child.last_move, child.detours) = (source, direction, candidate.detours);
            child.parent = offset as u32 + u32::from(candidate.parent);
            for (index, view) in self.heuristic.views.iter().enumerate() {
                child.keys[index][usize::from(view.groups[tile as usize & 15])] = candidate.keys[index];
            }
        }
    }

    /// Keeps the candidates that one view allows, and counts them.
    fn sift<const VIEW: usize>(&mut self, parents: &[Node], count: usize) -> usize {
        let (view, candidates) = (&self.heuristic.views[VIEW], &mut self.candidates[..count]);
        let group_of = |tile: u8| usize::from(view.groups[usize::from(tile & 15)]);
        for candidate in candidates.iter_mut() {
            let parent = &parents[usize::from(candidate.parent)];
            candidate.tile = (parent.tiles >> (4 * candidate.choice.source)) as u8 & 15;
            let group = group_of(candidate.tile);
            let key = parent.keys[VIEW][group];
            let moved = view.tables[group].graph.after(key >> 2, candidate.choice.edges[VIEW].into());
            (candidate.keys[VIEW], candidate.detours[VIEW]) = (moved << 2 | key & 3, parent.detours[VIEW]);
        }
        for candidate in candidates.iter_mut() {
            let key = candidate.keys[VIEW];
            let is_further = view.tables[group_of(candidate.tile)].is_further(key >> 2, key & 3);
            candidate.keys[VIEW] = key & !3 | (key + 3 + 2 * u32::from(is_further)) & 3;
            candidate.detours[VIEW] -= i8::from(is_further);
        }
        let mut kept = 0;
        for index in 0..count {
            let candidate = candidates[index];
            candidates[kept] = candidate;
            kept += usize::from(candidate.detours[VIEW] >= 0);
        }
        kept
    }
}
