//! Which tiles share a table.

use crate::fifteen::shape::Shape;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    /// Groups of up to six tiles.
    Small = 6,
    /// Groups of up to seven.
    Large = 7,
}

/// At most three groups, which hold each tile once.
pub type Partition = Vec<Vec<u8>>;

/// One partition for a square board, which is also looked at in a mirror, and two for an oblong one.
pub fn partitions(shape: Shape, size: Size) -> Vec<Partition> {
    let cut = |tiles: &[u8]| tiles.chunks(size as usize).map(<[u8]>::to_vec).collect();
    let mut tiles: Vec<u8> = (1..shape.cells() as u8).collect();
    match (shape.width, shape.height, size) {
        (4, 4, Size::Small) => vec![vec![vec![1, 5, 6, 9, 10, 13], vec![7, 8, 11, 12, 14, 15], vec![2, 3, 4]]],
        (4, 4, Size::Large) => vec![vec![vec![1, 2, 3, 4, 6, 7, 8], vec![9, 10, 11, 12, 13, 14, 15], vec![5]]],
        (width, height, _) if width == height => vec![cut(&tiles)],
        (width, height, _) => {
            // Compact groups hinder each other least, so the cuts go across the board, counted from each end.
            if width > height {
                tiles.sort_by_key(|&tile| usize::from(tile - 1) % width);
            }
            let forwards = cut(&tiles);
            tiles.reverse();
            vec![forwards, cut(&tiles)]
        }
    }
}
