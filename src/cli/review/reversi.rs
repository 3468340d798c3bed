//! The review of a game of Reversi.

use std::sync::atomic::AtomicBool;

use quartet_core::{
    Message, message,
    record::Record,
    reversi::{
        Line, Side,
        review::{Grade, grade, worst_mistakes},
    },
};
use serde_json::json;

use super::Effort;
use crate::{
    cli::{output::Answer, translate},
    games::reversi::Reversi,
    session::rules::GameRules,
};

pub fn review(record: &Record, effort: Effort) -> Result<Answer, Message> {
    let (line, _) = Line::of(record)?;
    let grades = effort.grade_each(line.0.len(), |place| {
        let (position, square) = line.0[place];
        grade(position, square, &AtomicBool::new(false)).expect("a legal move")
    });
    let moves = grades.iter().map(|grade| {
        json!({
            "move": grade.played.square.to_string(),
            "best": grade.best.square.to_string(),
            "loss": grade.loss(),
            "exact": grade.is_exact(),
            "score": grade.played.discs(),
        })
    });
    let json = json!({"game": Reversi::ID, "moves": moves.collect::<Vec<_>>()});
    Ok(Answer { json, for_people: for_people(&line, &grades) })
}

fn for_people(line: &Line, grades: &[Grade]) -> String {
    let mistakes = worst_mistakes(grades.iter().copied().enumerate());
    let sides = || line.0.iter().map(|(position, _)| position.to_move()).zip(grades);
    let row = |(place, (side, grade)): (usize, (Side, &Grade))| {
        let about = if grade.is_exact() { ' ' } else { '~' };
        let start =
            format!("{:2}. {} {} {about}{:+3}", place + 1, side.letter(), grade.played.square, grade.played.discs());
        let (best, mark) = (grade.best.square.to_string(), if mistakes.contains(&place) { "  ??" } else { "" });
        match grade.loss() {
            0 => start,
            loss => format!("{start}  {}{mark}", translate(&message!("cli-review-loss", loss = loss, best = best))),
        }
    };
    let lost = |side| sides().filter(|&(mover, _)| mover == side).map(|(_, grade)| grade.loss()).sum::<u32>();
    let total = translate(&message!("cli-review-total", black = lost(Side::Black), white = lost(Side::White)));
    sides().enumerate().map(row).chain([total]).collect::<Vec<_>>().join("\n")
}
