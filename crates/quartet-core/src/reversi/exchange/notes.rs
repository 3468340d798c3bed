//! The side lines and comments of a file, while it is being read. No move is checked until the game is whole.

use crate::reversi::{Position, Square, Variations};

/// No legal line is longer.
const LONGEST_LINE: usize = 64;

pub struct Notes {
    /// The main line first, and the others in the order in which they begin.
    lines: Vec<Vec<Square>>,
    /// The line, how many of its moves come before the comment, and its text.
    comments: Vec<(usize, usize, String)>,
    pub has_lost_some: bool,
}

/// The line that is being read. None for one that is skipped.
pub type Cursor = Option<usize>;

impl Notes {
    pub const MAIN_LINE: Cursor = Some(0);

    pub fn new() -> Self {
        Self { lines: vec![Vec::new()], comments: Vec::new(), has_lost_some: false }
    }

    pub fn length(&self, line: Cursor) -> usize {
        line.map_or(0, |line| self.lines[line].len())
    }

    /// Begins a line after so many moves of another.
    pub fn branch(&mut self, from: Cursor, after: usize) -> Cursor {
        self.has_lost_some |= self.lines.len() == Variations::MOST_LINES;
        let from = from.filter(|_| self.lines.len() < Variations::MOST_LINES)?;
        self.lines.push(self.lines[from][..after].into());
        Some(self.lines.len() - 1)
    }

    pub fn play(&mut self, line: Cursor, square: Square) {
        line.filter(|_| self.length(line) < LONGEST_LINE).into_iter().for_each(|line| self.lines[line].push(square));
    }

    pub fn comment(&mut self, line: Cursor, after: usize, text: &str) {
        let is_full = self.comments.len() == Variations::MOST_COMMENTS;
        match (line, self.comments.last_mut()) {
            (Some(line), Some((last, place, earlier))) if (line, after) == (*last, *place) => {
                earlier.extend(["\n", text]);
            }
            (Some(line), _) if !is_full => self.comments.push((line, after, text.into())),
            _ => self.has_lost_some = true,
        }
    }

    /// The tree, and whether it has all that was read.
    pub fn finish(self, start: Position, main_line: Vec<Square>) -> (Variations, bool) {
        let (mut tree, mut is_whole) = (Variations::new(start, main_line), !self.has_lost_some);
        self.lines[1..].iter().for_each(|line| is_whole &= tree.add(line));
        for (line, after, text) in &self.comments {
            let path = &self.lines[*line][..self.lines[*line].len().min(*after)];
            is_whole &= tree.set_comment(path, &format!("{}\n{}", tree.comment(path), text.trim()));
        }
        (tree, is_whole)
    }
}
