//! The panel while a mistake is tried again.

use bevy::prelude::*;
use quartet_core::{message, reversi::review::Grade};

use super::disc_counters;
use crate::{
    coach::review::Review,
    games::reversi::{
        components::Board,
        retry::{Retry, RetryCommand},
        review::{Grades, ReviewedGame},
    },
    widgets::{
        button::Button,
        content::{Counter, Panel, Rows},
    },
};

pub fn panel(board: &Board, review: &Review, game: &ReviewedGame, retry: &Retry, grades: &Grades) -> Panel {
    let mistake @ (position, played) = game.line.0[retry.place];
    let original = grades.of(mistake).expect("a mistake has a grade");
    let attempt = retry.attempt(board).map(|step| (step.1.to_string(), grades.of(step)));
    let verdict = attempt.as_ref().and_then(|(_, grade)| grade.map(Grade::is_right));
    let in_the_game = message!("reversi-puzzle-played", square = played.to_string(), loss = original.loss());
    let note = match attempt.clone() {
        None if retry.is_revealed => {
            (message!("reversi-puzzle-answer", square = original.best.square.to_string()), in_the_game)
        }
        None => (message!("reversi-puzzle", side = position.to_move().key()), in_the_game),
        Some((square, None)) => (message!("reversi-puzzle-checking", square = square), in_the_game),
        Some((square, Some(grade))) if grade.is_right() => {
            (message!("reversi-puzzle-right", square = square), in_the_game)
        }
        Some((square, Some(grade))) => (
            message!("reversi-puzzle-wrong", square = square, loss = grade.loss()),
            message!("reversi-puzzle-more", how = if grade.loss() < original.loss() { "better" } else { "worse" }),
        ),
    };

    let urged_if = |button: Button, is_right| if verdict == Some(is_right) { button.accented() } else { button };
    let again = Button::new(message!("reversi-try-again"), RetryCommand::Start).enabled(attempt.is_some());
    let next = Button::new(message!("reversi-puzzle-next"), RetryCommand::Next);
    let buttons = vec![
        vec![Button::new(message!("reversi-puzzle-reveal"), RetryCommand::Reveal), urged_if(again, false)],
        vec![Button::new(message!("done"), RetryCommand::Leave), urged_if(next, true)],
    ];
    let number = 1 + review.marks.iter().filter(|&&place| place < retry.place).count();
    let counters = [
        Counter::new(message!("reversi-puzzle-count"), format!("{number}/{}", review.marks.len())),
        Counter::new(message!("reversi-puzzle-move"), retry.place + 1),
    ];
    Panel {
        subtitle: message!("reversi-try-again"),
        counters: disc_counters(board.position).into_iter().chain(counters).collect(),
        note,
        options: Vec::new(),
        ending: None,
        rows: Rows { buttons, progress: matches!(attempt, Some((_, None))).then_some(0.5), ..default() },
    }
}
