//! Makes a board of the rows that were pasted, or says what is unclear about them.

use std::collections::HashSet;

use super::{
    line::Line,
    words::{Word, packed_rows},
};
use crate::{
    Message,
    fifteen::{Board, InvalidBoard},
    limits::FIFTEEN_SIDE,
    message,
    message::excerpt,
};

/// The lines of one position.
#[derive(Default)]
pub struct Grid {
    pub size: Option<(usize, usize)>,
    pub rows: Vec<Vec<Word>>,
    /// For each row, the length of its line.
    lengths: Vec<usize>,
    /// Whether the lines are one list in code, which may be broken anywhere.
    is_flat_list: bool,
}

impl Grid {
    pub fn add(&mut self, line: Line) {
        self.size = line.size.or(self.size);
        self.is_flat_list |= line.opens_list;
        self.lengths.extend(line.rows.iter().map(|_| line.length));
        self.rows.extend(line.rows);
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().flatten().filter_map(Word::number)
    }

    /// Lines such as `123` hold a tile in each character only if all of them do.
    pub fn unpack(&mut self) {
        let lines: Vec<&str> = self.rows.iter().flatten().map(|word| &*word.text).collect();
        if let Some(rows) = packed_rows(&lines.join("/")).filter(|rows| rows.len() == self.rows.len()) {
            self.rows = rows;
        }
    }

    pub fn looks_like_board(&self) -> bool {
        looks_like_board(&self.rows)
    }

    /// The outer error says why the rows are unclear, and the inner one why they make no board.
    pub fn into_board(mut self) -> Result<Result<Board, InvalidBoard>, Message> {
        self.take_side_from_first_line();
        self.fill_unmarked_gap()?;
        let count: usize = self.rows.iter().map(Vec::len).sum();
        if let Some(word) = self.rows.iter().flatten().find(|word| word.number().is_none()) {
            return Err(message!("fifteen-not-a-tile", word = excerpt(&word.text)));
        }
        let has_blank = self.numbers().any(|number| number == 0);
        let is_flat_square = self.is_flat_list && count.isqrt().pow(2) == count;
        let is_list = is_flat_square || self.rows.len() == 1 || self.rows.iter().all(|row| row.len() == 1);
        let lengths = match self.size {
            Some((width, height)) if width * height != count => {
                return Err(message!("fifteen-size-disagrees", width = width, height = height, count = count));
            }
            Some((width, height)) if is_list => vec![width; height],
            None if is_list => vec![side_of_list(count, has_blank)?; count.isqrt()],
            _ => self.rows.iter().map(Vec::len).collect(),
        };
        // Where nothing else marks the blank, the number after the last tile does.
        let tiles = self.numbers().map(|number| if number == count && !has_blank { 0 } else { number });
        let tiles: Vec<String> = tiles.map(|tile| tile.to_string()).collect();
        let mut tiles = tiles.iter().map(String::as_str);
        Ok(Board::from_rows(lengths.into_iter().map(|length| tiles.by_ref().take(length).collect()).collect()))
    }

    /// Exercises often put the side on a line above the rows.
    fn take_side_from_first_line(&mut self) {
        if let [first, rest @ ..] = &self.rows[..]
            && let [side] = &first[..]
            && side.number() == Some(rest.len())
            && rest.iter().all(|row| row.len() == rest.len())
        {
            self.rows.remove(0);
            self.lengths.remove(0);
        }
    }

    /// Where one row is a tile short and no blank is marked, the columns may show where it is.
    fn fill_unmarked_gap(&mut self) -> Result<(), Message> {
        let Some(full) = self.rows.iter().max_by_key(|row| row.len()) else { return Ok(()) };
        let short: Vec<usize> = (0..self.rows.len()).filter(|&row| self.rows[row].len() < full.len()).collect();
        let count = self.rows.len() * full.len();
        let &[index] = &short[..] else { return Ok(()) };
        let row = &self.rows[index];
        if row.len() + 1 != full.len() || self.numbers().any(|number| number == 0 || number == count) {
            return Ok(());
        }
        let is_under = |(a, b): (&Word, &Word)| a.end > 0 && (a.end == b.end || a.start() == b.start());
        let fits = |&gap: &usize| row.iter().zip(full[..gap].iter().chain(&full[gap + 1..])).all(is_under);
        // A row that simply stops may have lost its spaces on the way. Only in the last row is that likely the gap.
        let is_sure =
            |&gap: &usize| gap < row.len() || index + 1 == self.rows.len() || self.lengths[index] >= full[gap].start();
        let gap = (0..full.len()).find(fits).filter(is_sure).ok_or(message!("fifteen-gap-unmarked"))?;
        self.rows[index].insert(gap, Word { text: "0".into(), end: 0 });
        Ok(())
    }
}

/// Whether rows are meant for a board, sound or not, rather than being words, a date or a score.
pub fn looks_like_board(rows: &[Vec<Word>]) -> bool {
    let count: usize = rows.iter().map(Vec::len).sum();
    let numbers = rows.iter().flatten().filter_map(Word::number);
    let tiles: HashSet<usize> = numbers.filter(|number| (1..=count).contains(number)).collect();
    count >= 4 && 3 * tiles.len() >= 2 * count
}

/// A list without rows is taken for a square.
fn side_of_list(count: usize, has_blank: bool) -> Result<usize, Message> {
    let is_square = |count: usize| count.isqrt().pow(2) == count;
    let is_side = |side: usize| u8::try_from(side).is_ok_and(|side| FIFTEEN_SIDE.contains(&side));
    match (2..=count.isqrt()).rfind(|&height| count.is_multiple_of(height) && is_side(count / height)) {
        _ if is_square(count) => Ok(count.isqrt()),
        _ if is_square(count + 1) && !has_blank => Err(message!("fifteen-gap-unmarked")),
        Some(height) => Err(message!("fifteen-shape-unclear", count = count, width = count / height, height = height)),
        None => Err(message!("fifteen-count", count = count)),
    }
}
