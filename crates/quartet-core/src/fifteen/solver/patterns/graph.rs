//! Numbers the ways in which a group of tiles can stand, and tabulates the moves between them.
//!
//! A *layout* is the cells that the group covers, plus the region of other cells that the blank is in. An *order*
//! says which tile is in which of those cells. A sideways move keeps the order, and one up or down changes it in a
//! way that is the same for all layouts, so the tables here stay small.

use crate::fifteen::shape::Shape;

/// A key is a layout's number above this many bits of order, which is enough for seven tiles.
pub const ORDER_BITS: u32 = 13;
pub const ORDER_MASK: u32 = (1 << ORDER_BITS) - 1;
/// The most pairs of neighbouring cells, which 4×4 has.
const EDGES: usize = 24;
const NO_MOVE: u32 = u32::MAX;

pub struct Graph {
    pub tiles: usize,
    pub orders: usize,
    /// The covered cells and the blank's region, one bit a cell, sorted by the first.
    pub layouts: Vec<(u16, u16)>,
    /// For each layout and edge: the new layout, above the number of a reordering. Number 0 changes nothing.
    moves: Vec<[u32; EDGES]>,
    reorderings: Vec<u16>,
}

/// Each pair of neighbouring cells, the lower first.
pub fn edges(shape: Shape) -> Vec<(usize, usize)> {
    let pairs = (0..shape.cells()).flat_map(|cell| shape.moves(cell).map(move |(_, other)| (cell, other)));
    pairs.filter(|(cell, other)| cell < other).collect()
}

impl Graph {
    pub fn new(shape: Shape, tiles: usize) -> Self {
        let (all, edges) = (u16::MAX >> (16 - shape.cells()), edges(shape));
        let left_column = (0..shape.height).fold(0u16, |cells, row| cells | 1 << (row * shape.width));
        let spread = |cells: u16| {
            cells
                | (cells << 1 & !left_column)
                | (cells & !left_column) >> 1
                | cells << shape.width
                | cells >> shape.width
        };
        let (mut layouts, mut first_layouts) = (Vec::new(), vec![0; 1 << shape.cells()]);
        for covered in (0..=all).filter(|covered| covered.count_ones() as usize == tiles) {
            first_layouts[usize::from(covered)] = layouts.len();
            let mut free = all & !covered;
            while free != 0 {
                let mut region = 1 << free.trailing_zeros();
                while spread(region) & free != region {
                    region = spread(region) & free;
                }
                layouts.push((covered, region));
                free &= !region;
            }
        }
        let slide = |(covered, region): (u16, u16), &(low, high): &(usize, usize)| {
            let (from, to) = if covered >> low & 1 == 1 { (low, high) } else { (high, low) };
            if covered >> from & region >> to & 1 == 0 {
                return None;
            }
            let after = covered ^ 1 << from ^ 1 << to;
            let layout = (first_layouts[usize::from(after)]..).find(|&layout| layouts[layout].1 >> from & 1 == 1)?;
            let (old, new) = (covered_below(covered, from), covered_below(after, to));
            Some((layout << ORDER_BITS | if old == new { 0 } else { old * tiles + new }) as u32)
        };
        let moves_from =
            |&layout| std::array::from_fn(|edge| slide(layout, edges.get(edge)?)).map(|to| to.unwrap_or(NO_MOVE));
        let moves = layouts.iter().map(moves_from).collect();
        Self { tiles, orders: (1..=tiles).product(), layouts, moves, reorderings: reorderings(tiles) }
    }

    /// The key of a group whose tiles stand in these cells.
    pub fn key(&self, cells: &[usize], blank: usize) -> u32 {
        let covered = cells.iter().fold(0, |covered, cell| covered | 1 << cell);
        let first = self.layouts.partition_point(|layout| layout.0 < covered);
        let region = self.layouts[first..].iter().position(|layout| layout.1 >> blank & 1 == 1);
        let mut order: Vec<usize> = (0..cells.len()).collect();
        order.sort_by_key(|&tile| cells[tile]);
        ((first + region.expect("the blank is in a free cell")) << ORDER_BITS | rank(&order)) as u32
    }

    /// The key after one of the group's tiles has crossed this edge into the blank.
    #[inline]
    pub fn after(&self, key: u32, edge: usize) -> u32 {
        let entry = self.moves[(key >> ORDER_BITS) as usize][edge];
        let reordering = (entry & ORDER_MASK) as usize;
        entry & !ORDER_MASK | u32::from(self.reorderings[reordering * self.orders + (key & ORDER_MASK) as usize])
    }

    /// Each edge that can be crossed, the layout that follows, and each order's new number unless they all stay.
    pub fn moves(&self, layout: usize) -> impl Iterator<Item = (usize, usize, Option<&[u16]>)> {
        self.moves[layout].iter().enumerate().filter(|&(_, &entry)| entry != NO_MOVE).map(|(edge, &entry)| {
            let start = (entry & ORDER_MASK) as usize * self.orders;
            (edge, (entry >> ORDER_BITS) as usize, (start > 0).then(|| &self.reorderings[start..][..self.orders]))
        })
    }
}

fn covered_below(covered: u16, cell: usize) -> usize {
    (covered & ((1 << cell) - 1)).count_ones() as usize
}

/// An order's place in the dictionary.
fn rank(order: &[usize]) -> usize {
    let smaller_later = |index: usize| order[index..].iter().filter(|&&later| later < order[index]).count();
    (0..order.len()).fold(0, |rank, index| rank * (order.len() - index) + smaller_later(index))
}

/// For each old and new position of one tile, what becomes of each order.
fn reorderings(tiles: usize) -> Vec<u16> {
    let count: usize = (1..=tiles).product();
    let mut table = vec![0; tiles * tiles * count];
    for number in 0..count {
        let (mut unused, mut block): (Vec<usize>, _) = ((0..tiles).collect(), count);
        let take = |left| {
            block /= left;
            unused.remove(number / block % left)
        };
        let mut order: Vec<usize> = (1..=tiles).rev().map(take).collect();
        for (old, new) in (0..tiles * tiles).map(|pair| (pair / tiles, pair % tiles)) {
            let tile = order.remove(old);
            order.insert(new, tile);
            table[(old * tiles + new) * count + number] = rank(&order) as u16;
            order.remove(new);
            order.insert(old, tile);
        }
    }
    table
}
