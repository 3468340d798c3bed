//! Positions, scrambles and solves as people paste them. `docs/fifteen-solver.md` lists the spellings.

mod boards;
mod caption;
mod code;
mod grid;
mod line;
mod links;
mod moves;
mod pairing;
mod reader;
mod scramble;
mod slidysim;
mod solution;
mod split;
mod times;
mod words;

use solution::Solution;
pub(crate) use split::has_moves;
pub use split::{Splitter, split_positions};

use super::{Arrangement, Board, Setup};
use crate::{
    Message, message,
    record::{Entry, Record, Unit},
};

#[derive(Debug)]
pub struct Pasted {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    pub board: Result<Board, Message>,
    /// What had to be guessed about the board.
    pub warnings: Vec<Message>,
    source: Source,
    /// Its tiles, if they were refused only for their parity.
    unsolvable: Option<Arrangement>,
    solution: Option<Solution>,
}

/// What a position was written as.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Tiles,
    /// A scramble, a solution or a link.
    Moves,
    /// Not meant for a board at all.
    Words,
}

impl Pasted {
    fn new(line: usize, source: Source, board: Result<Board, Message>) -> Self {
        Self { line, board, warnings: Vec::new(), source, unsolvable: None, solution: None }
    }

    fn into_entry(self, lines: usize) -> Entry {
        let Self { line, board, mut warnings, solution, .. } = self;
        let record = board.and_then(|start| {
            let mut record = Record::unplayed("fifteen", &Setup { start, classic: false });
            if let Some(Solution { moves, warning, clock_ms }) = solution {
                record.moves = moves?;
                record.meta.extend(clock_ms.map(|ms| ("clock_ms".into(), ms.into())));
                warnings.extend(warning);
            }
            Ok(record)
        });
        let progress = (line as f32 / lines as f32).min(1.0);
        Entry { line, unit: Unit::Line, is_foreign: true, is_stray_text: false, warnings, progress, record }
    }
}

/// The one position in a text. Of a solve, that is its start.
pub fn read_position(text: &str) -> Result<Board, Message> {
    let mut positions = split_positions(text.to_owned());
    match (positions.next(), positions.next()) {
        (Some(only), None) => only.board,
        (Some(first), Some(_)) => first.board.and(Err(message!("fifteen-several-positions"))),
        (None, _) => Err(message!("fifteen-no-position")),
    }
}

/// The same for an editor, which also shows a board that cannot be solved.
pub fn read_arrangement(text: &str) -> Result<Arrangement, Message> {
    let unsolvable =
        |problem| split_positions(text.to_owned()).next().and_then(|pasted| pasted.unsolvable).ok_or(problem);
    read_position(text).map(|board| Arrangement::from(&board)).or_else(unsolvable)
}

/// Whether the tiles of a board stand at the start of a text. Those of a 2×2 board may be any number, such as a year.
pub(crate) fn starts_with_board(text: &str) -> bool {
    let is_board = |Pasted { board, source, unsolvable, .. }: Pasted| match board {
        Ok(board) => source == Source::Tiles && board.last_tile() > 3,
        Err(_) => unsolvable.is_some() && text.contains(['[', '{']),
    };
    opening_positions(text).any(is_board)
}

/// The first position may follow a few lines of words.
fn opening_positions(text: &str) -> impl Iterator<Item = Pasted> {
    const WORDS_BEFORE: usize = 3;
    split_positions(text[..text.floor_char_boundary(split::OPENING)].to_owned()).take(WORDS_BEFORE + 1)
}

/// A record for each position, if the text starts with something that is meant for one.
pub(crate) fn records(text: &str) -> Option<impl Iterator<Item = Entry> + Send + Sync + use<>> {
    let is_position = |pasted: Pasted| pasted.source != Source::Words;
    let words = if has_moves(text) { 0 } else { opening_positions(text).position(is_position)? };
    let lines = text.matches('\n').count() + 1;
    Some(split_positions(text.to_owned()).skip(words).map(move |pasted| pasted.into_entry(lines)))
}
