//! Gives the positions of a whole text, or of a stream as its lines arrive.

use super::{Pasted, Source, line::LONGEST, pairing::Found, reader::Reader, slidysim};
use crate::{message, text::with_plain_breaks};

/// How much of a text is read to tell what kind it is, in bytes.
pub const OPENING: usize = 4 * LONGEST;

/// Takes a line at a time. A line that is clearly a whole position comes back at once, so that a program can wait for
/// its answer. A grid comes back at the next empty line or position, or from [`Self::finish`].
#[derive(Default)]
pub struct Splitter {
    reader: Reader,
}

impl Splitter {
    /// The positions that this line completes.
    pub fn push(&mut self, text: &str) -> Vec<Pasted> {
        self.reader.push(text).into_iter().filter_map(position_in_stream).collect()
    }

    /// The position that is still open when the input ends.
    pub fn finish(&mut self) -> Option<Pasted> {
        let mut positions = self.reader.finish().into_iter().filter_map(position_in_stream);
        let first = positions.next()?;
        let several = |_| Pasted::new(first.line, Source::Moves, Err(message!("fifteen-several-positions")));
        positions.next().map(several).or(Some(first))
    }
}

fn position_in_stream(found: Found) -> Option<Pasted> {
    match found {
        Found::Position(pasted) => Some(pasted),
        Found::Solution(_) => None,
        // Its first line has been answered already.
        Found::LongerScramble(pasted) => Some(Pasted { board: Err(message!("fifteen-scramble-broken")), ..pasted }),
    }
}

/// Each position of a text in turn. A bad one does not stop the rest.
pub fn split_positions(text: String) -> impl Iterator<Item = Pasted> + Send + Sync {
    let mut reader = Reader::default();
    reader.skips_words = has_moves(&text);
    let (text, mut offset) = (with_plain_breaks(&text) + "\n", 0);
    let next_line = move || {
        let rest = text.get(offset..)?;
        let line = rest.split_once('\n').map(|(line, _)| line);
        offset += line.unwrap_or_default().len() + 1;
        Some(match line {
            Some(line) => reader.push(line),
            None => reader.finish(),
        })
    };
    let mut found = std::iter::from_fn(next_line).flatten().peekable();
    std::iter::from_fn(move || {
        let mut pasted = found.find_map(position_in_stream)?;
        while let Some(more) = found.next_if(|next| !matches!(next, Found::Position(_))) {
            match more {
                Found::Solution(solution) => pasted.solution = Some(solution),
                Found::LongerScramble(longer) | Found::Position(longer) => {
                    pasted = Pasted { line: pasted.line, ..longer }
                }
            }
        }
        Some(pasted)
    })
}

/// Whether a scramble, a solution or a replay link stands near the start of a text.
pub fn has_moves(text: &str) -> bool {
    let mut reader = Reader::default();
    with_plain_breaks(&text[..text.floor_char_boundary(OPENING)]).lines().any(|line| {
        // A link is not unpacked for this.
        if slidysim::payloads(line).next().is_some() {
            return true;
        }
        reader.push(line);
        reader.has_moves
    })
}
