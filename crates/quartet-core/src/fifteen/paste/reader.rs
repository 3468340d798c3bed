//! Sorts each line of a text into links, moves, tiles and headings.

use super::{
    Pasted, Source,
    boards::Boards,
    caption::{Caption, without_label},
    grid::looks_like_board,
    line::{LONGEST, Line, simplified},
    links::Links,
    moves::{self, Sequence},
    pairing::{Found, Moves, Pairing},
    times::{board_among_times, has_time},
};
use crate::Message;

#[derive(Default)]
pub struct Reader {
    lines: usize,
    links: Links,
    boards: Boards,
    pairing: Pairing,
    /// What the lines above say about the next moves.
    heading: Caption,
    follows_empty_line: bool,
    /// Scrambles and links come among headings and statistics. Among boards alone, a stray line is refused.
    pub skips_words: bool,
    /// Whether anything so far can only be Fifteen's moves.
    pub has_moves: bool,
}

impl Reader {
    /// What this line completes.
    pub fn push(&mut self, text: &str) -> Vec<Found> {
        self.lines += 1;
        let text = text.trim_end_matches(['\r', '\n']);
        let (mut found, mut solves) = (Vec::new(), Vec::new());
        let is_link = self.links.push(self.lines, text, &mut solves);
        if is_link {
            self.skips_words = true;
            self.close_board(&mut found);
            self.pairing.finish(&mut found);
        }
        found.extend(solves.into_iter().map(Found::Position));
        if !is_link {
            self.read_line(text, &mut found);
        }
        self.follows_empty_line = text.trim().is_empty();
        found
    }

    /// What is still open when the input ends.
    pub fn finish(&mut self) -> Vec<Found> {
        let mut found: Vec<Found> = self.links.finish().into_iter().map(Found::Position).collect();
        let board = self.boards.finish();
        self.add_boards(board, &mut found);
        self.pairing.finish(&mut found);
        found
    }

    fn read_line(&mut self, text: &str, found: &mut Vec<Found>) {
        let plain = simplified(text);
        let follows_board = self.pairing.expects_moves() || self.boards.open_width().is_some();
        let expects_moves = |before: &str| {
            let is_label = before.trim().is_empty() || before.trim_end().ends_with(':');
            follows_board && is_label || self.tiles_before_moves(before).is_some()
        };
        match if is_comment(&plain) { Ok(Vec::new()) } else { moves::find(&plain, expects_moves) } {
            Ok(sequences) if sequences.is_empty() => self.read_tiles(text, &plain, found),
            Ok(sequences) => {
                for (index, sequence) in sequences.into_iter().enumerate() {
                    self.read_moves(sequence, index == 0, found);
                }
            }
            Err(cause) => {
                self.has_moves = true;
                self.refuse(Source::Moves, cause, found);
            }
        }
    }

    fn read_moves(&mut self, Sequence { before, text }: Sequence, is_first: bool, found: &mut Vec<Found>) {
        self.skips_words = true;
        let mut caption = Caption::read(before);
        let tiles = self.tiles_before_moves(before);
        let is_adjacent = !self.follows_empty_line || tiles.is_some();
        if let Some(line) = tiles {
            // The labels were the board's.
            (caption, self.heading) = Default::default();
            let boards = self.boards.push(self.lines, line, false);
            self.add_boards(boards, found);
        }
        self.close_board(found);
        let starts_line = is_first && !before.contains(char::is_alphanumeric);
        let moves = Moves { line: self.lines, text, caption: caption.or(self.heading), starts_line, is_adjacent };
        self.heading.purpose = None;
        self.pairing.add_moves(moves, found);
        // A few capitals that make no board may be a name or a word.
        let is_refused = matches!(found.last(), Some(Found::Position(Pasted { board: Err(_), .. })));
        self.has_moves |= !is_refused || text.len() >= 8 || caption.purpose.is_some();
    }

    /// A board, or the last row of the open grid, on the same line as moves.
    fn tiles_before_moves(&self, before: &str) -> Option<Line> {
        let before = without_label(before);
        let line = if has_time(before) { board_among_times(before) } else { Line::read(before).ok() }?;
        let is_last_row =
            matches!(&line.rows[..], [row] if row.len() > 1 && Some(row.len()) == self.boards.open_width());
        (is_last_row || looks_like_board(&line.rows)).then_some(line)
    }

    fn read_tiles(&mut self, text: &str, plain: &str, found: &mut Vec<Found>) {
        let line = match Line::read(text) {
            Ok(line) => line,
            Err(cause) if text.len() > LONGEST => return self.refuse(Source::Words, cause, found),
            Err(cause) => return self.refuse(Source::Tiles, cause, found),
        };
        let timed_board = has_time(plain).then(|| board_among_times(plain)).flatten();
        let is_time = has_time(plain) && timed_board.is_none();
        let line = timed_board.unwrap_or(line);
        let caption = Caption::read(plain);
        self.skips_words |= caption.names_cstimer;
        let places: usize = line.rows.iter().map(Vec::len).sum();
        let has_words = plain.contains(char::is_alphabetic);
        let is_statistic = is_time || (1..=2).contains(&places) && has_words && plain.contains(':');
        let is_heading = has_words && (is_statistic || !looks_like_board(&line.rows));
        if is_heading {
            self.heading = caption.or(self.heading);
        }
        if !(self.skips_words && is_statistic) {
            let boards = self.boards.push(self.lines, line, text.trim().is_empty());
            self.add_boards(boards, found);
        }
        if places > 0 && !is_heading && !is_statistic {
            self.heading = Caption { names_cstimer: self.heading.names_cstimer, ..Caption::default() };
        }
    }

    fn refuse(&mut self, source: Source, cause: Message, found: &mut Vec<Found>) {
        let open = self.boards.finish();
        self.add_boards(open, found);
        self.pairing.add_board(Pasted::new(self.lines, source, Err(cause)), found);
    }

    fn close_board(&mut self, found: &mut Vec<Found>) {
        self.boards.drop_lone_size();
        let open = self.boards.finish();
        self.add_boards(open, found);
    }

    fn add_boards(&mut self, boards: impl IntoIterator<Item = Pasted>, found: &mut Vec<Found>) {
        for pasted in boards.into_iter().filter(|pasted| !self.skips_words || pasted.source != Source::Words) {
            self.pairing.add_board(pasted, found);
        }
    }
}

/// `#1` numbers a scramble.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let after_mark = text.strip_prefix(['#', '%']).or_else(|| text.strip_prefix("//"));
    after_mark.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}
