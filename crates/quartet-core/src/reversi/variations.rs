//! A game with its side lines and comments. A record keeps those in `meta`, so that `moves` stays the main line.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Line, Ply, Position, Setup, Square, turn::Turn};
use crate::{
    Message,
    record::{Object, Record, Setup as _, read_moves},
};

pub const META_LINES: &str = "variations";
pub const META_COMMENTS: &str = "comments";

/// A place in the tree is a path: the squares that were played from the start, without passes.
#[derive(Clone, Debug, PartialEq)]
pub struct Variations {
    pub start: Position,
    /// Each from the start to its end. The main line is the first, and at any fork the earlier line ranks higher.
    lines: Vec<Vec<Square>>,
    comments: BTreeMap<Vec<Square>, String>,
}

pub fn write_path(path: &[Square]) -> String {
    path.iter().map(Square::to_string).collect()
}

/// Passes are left out.
pub fn read_path(text: &str) -> Option<Vec<Square>> {
    Some(read_moves(text).ok()?.into_iter().filter_map(Ply::square).collect())
}

/// Whether a record has side lines or comments.
pub fn is_annotated(meta: &Object) -> bool {
    meta.contains_key(META_LINES) || meta.contains_key(META_COMMENTS)
}

impl Variations {
    pub const MOST_LINES: usize = 1000;
    pub const MOST_COMMENTS: usize = 2000;
    /// In characters.
    pub const LONGEST_COMMENT: usize = 4000;

    /// The main line is taken on trust.
    pub fn new(start: Position, main_line: Vec<Square>) -> Self {
        Self { start, lines: vec![main_line], comments: BTreeMap::new() }
    }

    /// What makes no sense in `meta` is left out.
    pub fn of(record: &Record) -> Result<Self, Message> {
        let main_line = Line::of(record)?.0.squares();
        let mut tree = Self::new(Setup::from_object(record.setup.clone())?.start, main_line);
        let lines = record.meta.get(META_LINES).and_then(Value::as_array).into_iter().flatten();
        lines.take(Self::MOST_LINES).filter_map(|line| read_path(line.as_str()?)).for_each(|line| _ = tree.add(&line));
        let comments = record.meta.get(META_COMMENTS).and_then(Value::as_object).into_iter().flatten();
        for (path, text) in
            comments.take(Self::MOST_COMMENTS).filter_map(|(path, text)| Some((read_path(path)?, text.as_str()?)))
        {
            tree.set_comment(&path, text);
        }
        Ok(tree)
    }

    pub fn write_meta(&self, meta: &mut Object) {
        let lines: Vec<String> = self.lines[1..].iter().map(|line| write_path(line)).collect();
        let comments: Object = self.comments.iter().map(|(path, text)| (write_path(path), json!(text))).collect();
        meta.retain(|key, _| key != META_LINES && key != META_COMMENTS);
        meta.extend((!lines.is_empty()).then(|| (META_LINES.into(), json!(lines))));
        meta.extend((!comments.is_empty()).then(|| (META_COMMENTS.into(), json!(comments))));
    }

    pub fn write_into(&self, record: &mut Record) {
        record.moves = write_path(self.main_line());
        self.write_meta(&mut record.meta);
    }

    pub fn main_line(&self) -> &[Square] {
        &self.lines[0]
    }

    /// The highest line that goes through a place.
    pub fn line_through(&self, path: &[Square]) -> Option<&[Square]> {
        self.lines.iter().find(|line| line.starts_with(path)).map(Vec::as_slice)
    }

    /// Each line, with how many of its moves it shares with a higher one.
    pub fn lines(&self) -> impl Iterator<Item = (&[Square], usize)> {
        self.lines.iter().enumerate().map(|(rank, line)| {
            let shared = |other: &Vec<Square>| line.iter().zip(other).take_while(|(own, other)| own == other).count();
            (line.as_slice(), self.lines[..rank].iter().map(shared).max().unwrap_or(0))
        })
    }

    /// The moves that follow a place, the highest first.
    pub fn children(&self, path: &[Square]) -> Vec<Square> {
        let mut children = Vec::new();
        for &next in self.lines.iter().filter_map(|line| line.strip_prefix(path)?.first()) {
            children.extend((!children.contains(&next)).then_some(next));
        }
        children
    }

    /// Adds a line as far as it is legal. Returns whether all of it is in the tree now.
    pub fn add(&mut self, line: &[Square]) -> bool {
        let plies: Vec<Ply> = line.iter().map(|&square| Ply::Place(square)).collect();
        let legal = &line[..Turn::new(self.start).reach(&plies)];
        if self.line_through(legal).is_none() {
            match (1..self.lines.len()).find(|&rank| legal.starts_with(&self.lines[rank])) {
                Some(shorter) => self.lines[shorter] = legal.into(),
                None if self.lines.len() == Self::MOST_LINES => return false,
                None => self.lines.push(legal.into()),
            }
        }
        legal.len() == line.len()
    }

    /// A line that goes on from the end of the main line becomes the main line.
    pub fn extend_main_line(&mut self) {
        if let Some(rank) = (1..self.lines.len()).find(|&rank| self.lines[rank].starts_with(&self.lines[0])) {
            self.lines[0] = self.lines.remove(rank);
        }
    }

    /// How many moves come before the last fork at which a path does not take the highest move.
    pub fn last_branch(&self, path: &[Square]) -> Option<usize> {
        (0..path.len()).rfind(|&fork| self.children(&path[..fork]).first() != Some(&path[fork]))
    }

    /// Makes the path the highest line at the last fork where it is not.
    pub fn promote(&mut self, path: &[Square]) {
        let Some(fork) = self.last_branch(path) else {
            return;
        };
        let first = self.lines.iter().position(|line| line.starts_with(&path[..fork])).unwrap_or(0);
        self.lines[first..].sort_by_key(|line| !line.starts_with(&path[..=fork]));
    }

    /// Deletes a move, and all that follows it.
    pub fn delete(&mut self, path: &[Square]) {
        let (Some((_, parent)), Some(first)) =
            (path.split_last(), self.lines.iter().position(|it| it.starts_with(path)))
        else {
            return;
        };
        self.comments.retain(|other, _| !other.starts_with(path));
        self.lines.retain(|line| !line.starts_with(path));
        // The moves before it keep their rank.
        match self.lines.iter().position(|line| line.starts_with(parent)) {
            Some(heir) if heir >= first => self.lines[first..=heir].rotate_right(1),
            Some(_) => {}
            None => self.lines.insert(first, parent.into()),
        }
    }

    pub fn comment(&self, path: &[Square]) -> &str {
        self.comments.get(path).map_or("", String::as_str)
    }

    /// An empty text takes it away. Returns whether the comment was kept whole.
    pub fn set_comment(&mut self, path: &[Square], text: &str) -> bool {
        let (text, has_room) =
            (text.trim(), self.comments.len() < Self::MOST_COMMENTS || self.comments.contains_key(path));
        if text.is_empty() {
            self.comments.remove(path);
        } else if has_room && self.line_through(path).is_some() {
            self.comments.insert(path.into(), text.chars().take(Self::LONGEST_COMMENT).collect());
        }
        self.comment(path) == text
    }

    /// Takes in the lines and comments that another copy of the game has and this one lacks.
    pub fn merge(&mut self, other: &Self) {
        other.lines.iter().for_each(|line| _ = self.add(line));
        for (path, text) in
            other.comments.iter().filter(|(path, text)| !self.comment(path).contains(*text)).collect::<Vec<_>>()
        {
            self.set_comment(path, &format!("{}\n{text}", self.comment(path)));
        }
    }

    /// The position before each move of a path, and at its end. Forced passes have been made.
    pub fn positions(&self, path: &[Square]) -> Vec<Position> {
        let start = self.start.past_forced_pass();
        let play = |position: &mut Position, &square| {
            *position = position.play(square).ok()?.past_forced_pass();
            Some(*position)
        };
        [start].into_iter().chain(path.iter().scan(start, play)).collect()
    }
}
