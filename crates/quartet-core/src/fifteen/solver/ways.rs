//! The moves that led to each board of a beam, in two bits a move, with common beginnings shared.

use crate::fifteen::Direction;

/// The moves that fit in a [`Way`] itself.
const LEG: u32 = 32;

#[derive(Clone, Copy, Default)]
pub struct Way {
    recent_moves: u64,
    length: u32,
    /// Which of the finished legs came before the recent moves.
    leg: u32,
}

/// The finished legs.
#[derive(Default)]
pub struct Ways(Vec<Way>);

impl Way {
    pub fn last_move(self) -> Direction {
        Direction::ALL[self.recent_moves as usize & 3]
    }
}

impl Ways {
    pub fn extend(&mut self, way: Way, direction: Direction) -> Way {
        let mut way = Way { recent_moves: way.recent_moves << 2 | direction as u64, length: way.length + 1, ..way };
        if way.length.is_multiple_of(LEG) {
            self.0.push(way);
            way.leg = self.0.len() as u32 - 1;
        }
        way
    }

    pub fn moves(&self, mut way: Way) -> Vec<Direction> {
        let mut moves = Vec::new();
        for length in (1..=way.length).rev() {
            if length.is_multiple_of(LEG) {
                way = self.0[way.leg as usize];
            }
            moves.push(way.last_move());
            way.recent_moves >>= 2;
        }
        moves.reverse();
        moves
    }
}
