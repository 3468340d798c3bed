//! Reversi's rules, square by square. It shares nothing with the core's bitboards.

use quartet_core::reversi::{Position, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Referee([[Option<Side>; 8]; 8]);

impl Referee {
    pub fn new(position: Position) -> Self {
        let mut rows = [[None; 8]; 8];
        Square::all().for_each(|square| rows[square.row() as usize][square.column() as usize] = position.disc(square));
        Self(rows)
    }

    fn disc(&self, (x, y): (i32, i32)) -> Option<Side> {
        *self.0.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?
    }

    /// The board after a move, if it is legal for `side`.
    pub fn play(&self, side: Side, square: Square) -> Option<Self> {
        let (x, y) = (square.column(), square.row());
        if self.disc((x, y)).is_some() {
            return None;
        }
        let mut after = None;
        for (across, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let at = |steps: i32| (x + across * steps, y + down * steps);
            let enclosed = (1..).take_while(|&steps| self.disc(at(steps)) == Some(!side)).count() as i32;
            if enclosed > 0 && self.disc(at(enclosed + 1)) == Some(side) {
                let rows = &mut after.get_or_insert(*self).0;
                (0..=enclosed).map(at).for_each(|(x, y)| rows[y as usize][x as usize] = Some(side));
            }
        }
        after
    }

    pub fn can_move(&self, side: Side) -> bool {
        Square::all().any(|square| self.play(side, square).is_some())
    }

    /// The board after a move by the side that is due or, if that side must pass, by the other. Also who is due then.
    pub fn play_in_turn(&self, due: Side, square: Square) -> Option<(Self, Side)> {
        let side = if self.can_move(due) { due } else { !due };
        Some((self.play(side, square)?, !side))
    }
}
