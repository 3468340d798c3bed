//! The discs on the board, and whose turn it is.

use std::{cmp::Ordering, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Bitboard, IllegalMove, Side, Square, Symmetry};
use crate::{Message, message, message::excerpt, rng::Rng, text::plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    mover: Bitboard,
    waiting: Bitboard,
    to_move: Side,
}

impl Position {
    /// Black has d5 and e4, and moves first.
    pub const START: Self =
        Self { mover: Bitboard(1 << 35 | 1 << 28), waiting: Bitboard(1 << 27 | 1 << 36), to_move: Side::Black };

    pub const EMPTY: Self = Self { mover: Bitboard(0), waiting: Bitboard(0), to_move: Side::Black };

    pub(super) fn from_discs(mover: Bitboard, waiting: Bitboard, to_move: Side) -> Self {
        Self { mover, waiting, to_move }
    }

    /// Puts a disc down or takes it away, with no regard for the rules.
    pub fn with_disc(self, square: Square, disc: Option<Side>) -> Self {
        let discs = |side| Bitboard(self.discs(side).0 & !(1 << square.0) | u64::from(disc == Some(side)) << square.0);
        Self { mover: discs(self.to_move), waiting: discs(!self.to_move), ..self }
    }

    pub fn to_move(self) -> Side {
        self.to_move
    }

    pub fn discs(self, side: Side) -> Bitboard {
        if side == self.to_move { self.mover } else { self.waiting }
    }

    pub fn disc(self, square: Square) -> Option<Side> {
        [Side::Black, Side::White].into_iter().find(|&side| self.discs(side).contains(square))
    }

    pub fn legal_moves(self) -> Bitboard {
        self.mover.moves(self.waiting)
    }

    pub fn random_move(self, rng: &mut Rng) -> Option<Square> {
        let moves = self.legal_moves();
        moves.squares().nth(rng.below(moves.len().max(1) as usize))
    }

    /// The discs that a move on an empty square would flip.
    pub fn flips(self, square: Square) -> Bitboard {
        self.mover.flips(self.waiting, square)
    }

    pub fn empties(self) -> u32 {
        64 - self.mover.len() - self.waiting.len()
    }

    /// Places a disc and hands the turn over, even to a side that will have to pass.
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.disc(square).is_some() {
            return Err(IllegalMove::Taken { square });
        }
        let flips = self.flips(square);
        if flips.is_empty() {
            return Err(IllegalMove::NoFlips { square, side: self.to_move });
        }
        Ok(Self {
            mover: Bitboard(self.waiting.0 ^ flips.0),
            waiting: Bitboard(self.mover.0 | flips.0 | 1 << square.0),
            to_move: !self.to_move,
        })
    }

    pub fn pass(self) -> Self {
        Self { mover: self.waiting, waiting: self.mover, to_move: !self.to_move }
    }

    /// The position in which someone can move, or the end of the game.
    pub fn past_forced_pass(self) -> Self {
        if self.must_pass() { self.pass() } else { self }
    }

    pub fn must_pass(self) -> bool {
        self.legal_moves().is_empty() && !self.is_over()
    }

    pub fn is_over(self) -> bool {
        self.legal_moves().is_empty() && self.pass().legal_moves().is_empty()
    }

    /// A side's final score: the empty squares go to the winner, and are shared in a draw.
    pub fn score(self, side: Side) -> u32 {
        let (own, other) = (self.discs(side).len(), self.discs(!side).len());
        match own.cmp(&other) {
            Ordering::Greater => 64 - other,
            Ordering::Equal => 32,
            Ordering::Less => own,
        }
    }

    /// A side's final score less the other side's.
    pub fn margin(self, side: Side) -> i32 {
        2 * self.score(side) as i32 - 64
    }

    /// Whether turning or mirroring this makes it `other`.
    pub fn is_image_of(self, other: Self) -> bool {
        self.canonical().0 == other.canonical().0
    }

    pub fn image(self, symmetry: Symmetry) -> Self {
        Self { mover: symmetry.squares(self.mover), waiting: symmetry.squares(self.waiting), ..self }
    }

    /// The one of its eight images that stands for them all, and the symmetry that leads to it.
    pub fn canonical(self) -> (Self, Symmetry) {
        let images = Symmetry::all().map(|symmetry| (self.image(symmetry), symmetry));
        images.min_by_key(|(image, _)| (image.mover.0, image.waiting.0)).expect("eight images")
    }

    pub fn occupied(self) -> Bitboard {
        Bitboard(self.mover.0 | self.waiting.0)
    }

    /// The board, for a terminal.
    pub fn picture(self) -> String {
        let mut picture = String::from("  a b c d e f g h");
        for square in Square::all() {
            if square.column() == 0 {
                picture += &format!("\n{}", square.row() + 1);
            }
            picture.extend([' ', self.disc(square).map_or('-', Side::letter)]);
        }
        picture
    }
}

impl FromStr for Position {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = plain(text);
        let marks = text.chars().filter(|&c| !c.is_whitespace() && c != '/');
        let count = marks.clone().count();
        if count != 65 {
            return Err(message!("reversi-board-length", count = count));
        }
        let read = |mark: char| match mark {
            'x' | '*' | 'b' => Ok(Some(Side::Black)),
            'o' | 'w' => Ok(Some(Side::White)),
            '-' | '.' => Ok(None),
            _ => Err(message!("reversi-board-mark", mark = excerpt(&mark.to_string()))),
        };
        let marks = marks.map(read).collect::<Result<Vec<_>, _>>()?;
        let to_move = marks[64].ok_or(message!("reversi-board-side"))?;
        let discs = |side| Bitboard((0..64).filter(|&index| marks[index] == Some(side)).map(|index| 1 << index).sum());
        Ok(Self { mover: discs(to_move), waiting: discs(!to_move), to_move })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let squares: String = Square::all().map(|square| self.disc(square).map_or('-', Side::letter)).collect();
        write!(f, "{squares} {}", self.to_move.letter())
    }
}
