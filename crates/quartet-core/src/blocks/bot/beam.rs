//! Keeps the best few of many lines.

use std::cmp::Reverse;

use super::line::Line;

pub struct Beam {
    lines: Vec<Line>,
    width: usize,
    /// No line that is worth this or less can still get in.
    floor: i32,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        Self { lines: Vec::new(), width, floor: i32::MIN }
    }

    pub fn offer(&mut self, line: Line) {
        if line.value > self.floor {
            self.lines.push(line);
            if self.lines.len() >= 3 * self.width {
                self.prune();
            }
        }
    }

    /// Best first, and equals in the order offered.
    pub fn into_lines(mut self) -> Vec<Line> {
        self.prune();
        self.lines
    }

    /// Of lines that lead to the same position, only the best stays.
    fn prune(&mut self) {
        self.lines.sort_by_cached_key(|line| Reverse(line.value));
        let mut kept = 0;
        for index in 0..self.lines.len() {
            if !self.lines[..kept].iter().any(|better| better.meets(&self.lines[index])) {
                self.lines[kept] = self.lines[index];
                kept += 1;
                if kept == self.width {
                    self.floor = self.lines[index].value;
                    break;
                }
            }
        }
        self.lines.truncate(kept);
    }
}
