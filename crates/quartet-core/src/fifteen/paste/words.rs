//! The tiles of one row, as they were written.

const BLANK_WORDS: [&str; 10] = ["x", "-1", "blank", "gap", "empty", "null", "none", "nil", "nan", "space"];
const BLANK_MARKS: &str = "_-.*#?·•□■▢⬜⬛";
/// What programs print around an array.
const WRAPPERS: [&str; 4] = ["array", "np.array", "tensor", "vec!"];

pub struct Word {
    pub text: String,
    /// The column after its last character, or 0 where columns mean nothing.
    pub end: usize,
}

impl Word {
    pub fn start(&self) -> usize {
        self.end.saturating_sub(self.text.chars().count())
    }

    /// Any mark for the blank is 0.
    pub fn number(&self) -> Option<usize> {
        let is_blank = BLANK_WORDS.contains(&&*self.text) || self.text.chars().all(|c| BLANK_MARKS.contains(c));
        if is_blank { Some(0) } else { self.text.parse().ok() }
    }
}

pub fn words(row: &str) -> Vec<Word> {
    let is_separator = |c: char| c.is_whitespace() || ",;|/[](){}<>\"'`“”‘’".contains(c);
    // Between bars, commas, semicolons or quotes, an empty cell is the blank.
    let filled = ['|', ',', ';', '"', '\''].into_iter().find_map(|mark| {
        let is_empty = |after: &str| after.trim_start().starts_with(mark);
        let (at, _) = row.match_indices(mark).find(|(at, _)| is_empty(&row[at + 1..]))?;
        let is_closing_quote = "\"'".contains(mark) && row[..at].matches(mark).count() % 2 == 1;
        (!is_closing_quote).then(|| format!("{} 0{}", &row[..=at], &row[at + 1..]))
    });
    let (mut words, mut column) = (Vec::new(), 0);
    for piece in filled.as_deref().unwrap_or(row).split(is_separator) {
        column += piece.chars().count() + 1;
        if !piece.is_empty() && !WRAPPERS.contains(&piece) {
            let text = piece.strip_suffix('.').filter(|digits| !digits.is_empty()).unwrap_or(piece);
            words.push(Word { text: text.into(), end: column - 1 });
        }
    }
    // `1-2-3` is three tiles.
    match &words[..] {
        [only] if only.text.contains('-') && only.text.split('-').all(|part| part.parse::<u8>().is_ok()) => {
            only.text.split('-').map(|text| Word { text: text.into(), end: 0 }).collect()
        }
        _ => words,
    }
}

/// The rows of a board on one line, if anything parts them.
pub fn split_rows(body: &str) -> Option<Vec<Vec<Word>>> {
    let cut = |breaks: &[char]| body.split(breaks).map(words).filter(|row| !row.is_empty()).collect::<Vec<_>>();
    // Each of these parts rows in some spellings, and tiles in others.
    let mut ways = [&['/', ']', ')', '}'][..], &[';'], &['|']].into_iter().map(cut);
    ways.find(|rows| rows.len() > 1 && rows.iter().any(|row| row.len() > 1))
}

/// `123/456/780` and `123456789abcdef0`: a character for each tile.
pub fn packed_rows(body: &str) -> Option<Vec<Vec<Word>>> {
    let body = body.trim().trim_matches(['"', '\'', '`']);
    let count = body.chars().filter(|&c| c != '/').count();
    let read = |c: char| {
        let text = c.to_digit(if count > 10 { 16 } else { 10 }).map_or(c.into(), |tile| tile.to_string());
        Some(Word { text, end: 0 }).filter(|word| word.number().is_some())
    };
    // One or two digits are a tile's number, and so is 100 or more in a list.
    let is_packed = (4..=16).contains(&count) && body.split('/').all(|row| row.len() > 1);
    is_packed.then(|| body.split('/').map(|row| row.chars().map(read).collect()).collect())?
}
