//! The tree of moves, by example and against a list of move sequences.

use quartet_core::{history::History, rng::Rng};

fn history(main_line: &str) -> History<u8> {
    History::with_main_line(main_line.as_bytes())
}

/// The line being followed, with `|` at the cursor.
fn line(history: &History<u8>) -> String {
    format!("{}|{}", history.played().escape_ascii(), history.ahead().escape_ascii())
}

fn play_from(history: &mut History<u8>, cursor: usize, moves: &str) {
    history.seek(cursor);
    moves.bytes().for_each(|next| history.play(next));
}

#[test]
fn replaying_the_next_move_keeps_the_line() {
    let mut history = history("abc");
    play_from(&mut history, 1, "b");
    assert_eq!((line(&history), history.side_lines()), ("ab|c".into(), vec![]));
    history.seek(usize::MAX);
    assert_eq!(line(&history), "abc|");
}

#[test]
fn a_line_that_was_left_comes_back_with_its_first_move() {
    let mut history = history("");
    play_from(&mut history, 0, "abc");
    play_from(&mut history, 1, "x");
    assert_eq!(line(&history), "ax|");
    play_from(&mut history, 1, "b");
    assert_eq!(line(&history), "ab|c");
}

#[test]
fn side_lines_are_listed_by_where_they_branch() {
    let mut history = history("abc");
    play_from(&mut history, 3, "d");
    play_from(&mut history, 1, "xy");
    play_from(&mut history, 2, "z");
    let lines = history.side_lines();
    let listed: Vec<_> = lines.iter().map(|line| (line.after, &line.moves[..])).collect();
    assert_eq!(listed, [(1, &b"xy"[..]), (1, b"xz"), (3, b"d")]);

    history.follow(Some(lines[0].end));
    assert_eq!(line(&history), "ax|y");
    history.follow_main_line();
    assert_eq!(line(&history), "a|bc");
}

/// Keeps every sequence that was ever played, oldest first.
struct Model {
    main: Vec<u8>,
    sequences: Vec<Vec<u8>>,
    line: Vec<u8>,
    cursor: usize,
}

fn common_length(first: &[u8], second: &[u8]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

impl Model {
    fn new(main: Vec<u8>) -> Self {
        let sequences = (1..=main.len()).map(|length| main[..length].to_vec()).collect();
        Self { sequences, line: main.clone(), cursor: main.len(), main }
    }

    fn oldest_extension(&self, start: &[u8]) -> Option<Vec<u8>> {
        self.sequences.iter().find(|sequence| sequence.len() > start.len() && sequence.starts_with(start)).cloned()
    }

    fn play(&mut self, next: u8) {
        let played = [&self.line[..self.cursor], &[next]].concat();
        self.cursor += 1;
        if !self.sequences.contains(&played) {
            self.sequences.push(played.clone());
        }
        if !self.line.starts_with(&played) {
            self.line = played;
            while let Some(longer) = self.oldest_extension(&self.line) {
                self.line = longer;
            }
        }
    }

    fn follow(&mut self, line: Vec<u8>) {
        self.cursor = common_length(&self.line[..self.cursor], &line);
        self.line = line;
    }

    fn side_lines(&self) -> Vec<(usize, Vec<u8>)> {
        let ends = self.sequences.iter().filter(|&end| *end != self.main && self.oldest_extension(end).is_none());
        let split = ends.map(|end| end.split_at(common_length(end, &self.main)));
        let mut lines: Vec<_> = split.map(|(shared, rest)| (shared.len(), rest.to_vec())).collect();
        lines.sort_by_key(|&(after, _)| after);
        lines
    }
}

#[test]
fn random_operations_agree_with_the_model() {
    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let main: Vec<u8> = (0..rng.below(6)).map(|_| rng.below(3) as u8).collect();
        let (mut history, mut model) = (History::with_main_line(&main), Model::new(main));
        let mut visited = Vec::new();
        for step in 0..60 {
            visited.push((history.end(), model.line.clone()));
            let (next, cursor) = (rng.below(3) as u8, rng.below(8));
            match rng.below(10) {
                0..5 => {
                    history.play(next);
                    model.play(next);
                }
                5..7 => {
                    history.seek(cursor);
                    model.cursor = cursor.min(model.line.len());
                }
                7 => {
                    history.drop_ahead();
                    model.line.truncate(model.cursor);
                }
                8 => {
                    let (end, line) = visited[rng.below(visited.len())].clone();
                    history.follow(end);
                    model.follow(line);
                }
                _ => {
                    history.seek_main_line(cursor);
                    model.follow(model.main.clone());
                    model.cursor = cursor.min(model.main.len());
                }
            }
            let context = format!("seed {seed}, step {step}");
            assert_eq!((history.played(), history.ahead()), model.line.split_at(model.cursor), "{context}");
            assert_eq!(history.shared_with_main_line(), common_length(history.played(), &model.main), "{context}");
            let side_lines: Vec<_> = history.side_lines().into_iter().map(|line| (line.after, line.moves)).collect();
            assert_eq!(side_lines, model.side_lines(), "{context}");
        }
    }
}
