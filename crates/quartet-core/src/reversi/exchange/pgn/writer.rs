//! Writes a game as PGN, with its side lines and comments.

use crate::reversi::{Position, Side, Square, Variations, exchange::played::Played};

const LINE_WIDTH: usize = 79;

pub fn write(played: &Played) -> String {
    let result = played.score().map_or("*".to_owned(), |(black, white)| format!("{black}-{white}"));
    let tag = |name: &str, value: &str| format!("[{name} \"{}\"]\n", value.replace('\\', r"\\").replace('"', "\\\""));
    let mut text = String::new();
    for (name, unknown) in [("Event", "?"), ("Date", "????.??.??"), ("Black", "?"), ("White", "?")] {
        text += &tag(name, played.meta(&name.to_lowercase()).as_deref().unwrap_or(unknown));
    }
    text += &tag("Result", &result);
    if played.start != Position::START {
        text += &(tag("SetUp", "1") + &tag("FEN", &played.start.to_string()));
    }
    if played.is_xot() {
        text += &tag("Variant", "xot");
    }

    let mut width = LINE_WIDTH;
    for word in movetext(&played.tree).into_iter().chain([result]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        text.push(if fits { ' ' } else { '\n' });
        width = if fits { width + 1 + word.len() } else { word.len() };
        // Such a comment runs to the end of its line.
        width = if word.starts_with(';') { LINE_WIDTH } else { width };
        text += &word;
    }
    text
}

fn movetext(tree: &Variations) -> Vec<String> {
    let (mut writer, main_line) = (Writer { tree, words: Vec::new() }, tree.main_line());
    writer.comment(&[]);
    writer.moves(main_line, 0);
    // A variation stands for the move before it, so one that goes on from the end repeats the last move.
    for next in tree.children(main_line) {
        writer.variation(&[main_line, &[next]].concat(), main_line.len().saturating_sub(1));
    }
    writer.words
}

struct Writer<'a> {
    tree: &'a Variations,
    words: Vec<String>,
}

impl Writer<'_> {
    fn comment(&mut self, path: &[Square]) {
        match self.tree.comment(path) {
            "" => {}
            // Braces have no escape, and a tag at the start of a line would begin another game.
            text if text.contains(['}', '[']) && text.contains(['}', '\n']) => {
                self.words.extend(text.lines().map(|line| format!("; {line}")));
            }
            text => self.words.push(format!("{{ {text} }}")),
        }
    }

    fn variation(&mut self, path: &[Square], from: usize) {
        let line = self.tree.line_through(path).expect("a path of the tree");
        self.words.push("(".into());
        if from + 1 < path.len() {
            let plies = self.numbered(line);
            self.words.push(spell(plies[from], line[from], true));
        }
        self.moves(line, path.len() - 1);
        self.words.push(")".into());
    }

    /// Each move's number among the plies, passes included, from 0 for Black's first.
    fn numbered(&self, line: &[Square]) -> Vec<usize> {
        let mut next = usize::from(self.tree.start.to_move() == Side::White);
        let number = |position: Position| {
            next += 1 + usize::from(next % 2 != position.to_move() as usize);
            next - 1
        };
        self.tree.positions(line).into_iter().map(number).collect()
    }

    fn moves(&mut self, line: &[Square], from: usize) {
        let (plies, is_main_line) = (self.numbered(line), line == self.tree.main_line());
        let first_ply = usize::from(self.tree.start.to_move() == Side::White);
        let mut is_interrupted = true;
        for place in from..line.len() {
            let has_alternatives = is_main_line || place > from;
            if has_alternatives && plies[place] > place.checked_sub(1).map_or(first_ply, |last| plies[last] + 1) {
                self.words.push(spell(plies[place] - 1, "--", std::mem::take(&mut is_interrupted)));
            }
            self.words.push(spell(plies[place], line[place], is_interrupted));
            let written = self.words.len();
            self.comment(&line[..=place]);
            for other in self.tree.children(&line[..place]).into_iter().skip(1).filter(|_| has_alternatives) {
                self.variation(&[&line[..place], &[other]].concat(), place);
            }
            is_interrupted = self.words.len() > written;
        }
    }
}

fn spell(ply: usize, name: impl std::fmt::Display, is_interrupted: bool) -> String {
    match ply % 2 {
        0 => format!("{}. {name}", ply / 2 + 1),
        _ if is_interrupted => format!("{}... {name}", ply / 2 + 1),
        _ => name.to_string(),
    }
}
