//! How disordered a board looks to the beam search. This is no bound on the moves: it only ranks boards.

use crate::fifteen::shape::Shape;

pub struct Disorder {
    shape: Shape,
    /// For each tile, what it costs in each cell.
    costs: Vec<i32>,
    /// For each tile, its home's column and row. The blank has none on the board.
    homes: [[u8; 2]; 256],
    /// For each tile, what each tile costs that it must pass in its home row or column.
    conflicts: [i32; 256],
}

impl Disorder {
    pub fn new(shape: Shape) -> Self {
        let cells = shape.cells();
        let (mut costs, mut homes, mut conflicts) = (vec![0; cells * cells], [[u8::MAX; 2]; 256], [0; 256]);
        for tile in 1..cells {
            let (column, row) = shape.column_and_row(tile - 1);
            homes[tile] = [column as u8, row as u8];
            // Tiles that belong far from the blank's corner weigh more, so the board is finished towards that corner.
            let weight = 64.0 + 13.0 * shape.distance(tile - 1, cells - 1) as f32;
            conflicts[tile] = (weight * (1.0 + cells as f32 / 40.0).min(3.5)) as i32;
            for cell in 0..cells {
                let (across, down) = shape.gaps(cell, tile - 1);
                let (sum, squares) = ((across + down) as f32, (across * across + down * down) as f32);
                // The square keeps stragglers from being left for last.
                costs[tile * cells + cell] = (weight * (0.5 * sum + 0.5 * squares.sqrt() + 0.15 * squares)) as i32;
            }
        }
        Self { shape, costs, homes, conflicts }
    }

    /// What is added when the tile in `source` moves into `blank`.
    pub fn change(&self, cells: &[u8], source: usize, blank: usize) -> i32 {
        let tile = usize::from(cells[source]);
        let costs = &self.costs[tile * cells.len()..];
        let mut change = costs[blank] - costs[source];
        let [from, to] = [source, blank].map(|cell| self.place(cell));
        let axis = usize::from(from[0] == to[0]);
        if self.homes[tile][axis] == to[axis] {
            change += self.conflicts(cells, tile, to, axis);
        } else if self.homes[tile][axis] == from[axis] {
            change -= self.conflicts(cells, tile, from, axis);
        }
        change
    }

    fn place(&self, cell: usize) -> [u8; 2] {
        let last = [self.shape.width as u8 - 1, self.shape.height as u8 - 1];
        if cell + 1 == self.shape.cells() { last } else { self.homes[cell + 1] }
    }

    /// The cost of the tiles that share the home column (`axis` 0) or row (1) of `tile`, on the wrong side of it.
    fn conflicts(&self, cells: &[u8], tile: usize, place: [u8; 2], axis: usize) -> i32 {
        let (Shape { width, height }, line) = (self.shape, usize::from(place[axis]));
        let (start, stride, length) = if axis == 0 { (line, width, height) } else { (line * width, 1, width) };
        let (own, mut sum) = (usize::from(place[1 - axis]), 0);
        for along in 0..length {
            let other = usize::from(cells[start + along * stride]);
            let is_rival = (self.homes[other][axis] == place[axis]) & (other != tile);
            sum += i32::from(is_rival & ((along < own) != (other < tile))) * self.conflicts[tile.min(other)];
        }
        sum
    }
}
