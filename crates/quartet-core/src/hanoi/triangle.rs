//! The triangle of all positions on three pegs, which is Sierpinski's.

use super::Position;

const CORNERS: [[f64; 2]; 3] = [[0.0, 0.0], [0.5, 1.0], [1.0, 0.0]];

/// Where a position on three pegs lies, as `[x, y]` from 0 to 1. The towers on pegs 1, 2 and 3 are the corners
/// `[0, 0]`, `[0.5, 1]` and `[1, 0]`, and a move is a step of 1 / (2ⁿ − 1) of a side.
pub fn place_on_triangle(position: Position) -> Option<[f64; 2]> {
    if position.peg_count() != 3 {
        return None;
    }
    let mut corners = CORNERS;
    let mut place = [0.0; 2];
    for disc in (1..=position.discs()).rev() {
        let peg = position.peg_of(disc).index();
        place = [0, 1].map(|axis| 2.0 * place[axis] + corners[peg][axis]);
        // This disc leaves for one peg when the smaller ones are on the other, so its third is drawn mirrored.
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    Some(place.map(|steps| steps / f64::from((1u32 << position.discs()) - 1)))
}
