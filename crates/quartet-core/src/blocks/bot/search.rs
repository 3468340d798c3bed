//! A beam search through the previews.

use super::{
    Plan,
    beam::Beam,
    line::{Line, queue},
    style::Style,
};
use crate::blocks::{Kind, Outlook};

/// The budget of the hint, of play on request and of the benchmark. A node is a placement that is evaluated.
pub const NODES: usize = 16_000;

/// About how many placements follow from one position, with the hold.
const BRANCHES: usize = 45;

/// The best placement that about `nodes` find. None if the falling piece does not fit.
pub fn plan(outlook: &Outlook, nodes: usize) -> Option<Plan> {
    let style = Style::for_play(outlook);
    best_line(Line::openings(outlook, style), queue(outlook), nodes, style).map(|line| line.first)
}

/// Extends the openings by the whole queue or, if all of them lose, as far as any gets.
pub fn best_line(openings: Vec<Line>, queue: &[Kind], nodes: usize, style: &Style) -> Option<Line> {
    let nodes_a_piece = nodes / queue.len();
    let width = (nodes_a_piece / BRANCHES).max(1);
    let mut beam = Beam::new(width);
    openings.into_iter().for_each(|line| beam.offer(line));
    let mut lines = beam.into_lines();
    for placed in 0..queue.len() {
        let (mut beam, mut spent) = (Beam::new(width), 0);
        for line in &lines {
            line.extend(&queue[placed..], style, |longer| {
                spent += 1;
                beam.offer(longer);
            });
            if spent >= nodes_a_piece {
                break;
            }
        }
        if spent == 0 {
            break;
        }
        lines = beam.into_lines();
    }
    lines.first().copied()
}
