//! The inputs that are not moves: the coach's keys, a review's, and everything in the editor.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    components::Board,
    editor::{Draft, Options},
    input::Cursor,
    orders::Ask,
    review::{Grades, Review},
    scene::Scene,
};
use crate::shell::{
    flow::{Command, Input, Keystroke},
    layout::Layout,
};

pub fn command_for(input: &Input, world: &mut World) -> Option<Command> {
    let scene = Scene::new(world.resource::<Layout>().board);
    let mut query = world.query::<(&Board, &Grades, Option<&Review>, Option<&Draft>, Has<Options>, &mut Cursor)>();
    let (board, grades, review, draft, has_options, mut cursor) = query.single_mut(world).ok()?;
    let stroke = input.stroke();

    if let Some(shortcut) = stroke.filter(|stroke| stroke.command) {
        // These would act on the game that the editor hides.
        let is_for_the_game = matches!(shortcut.character(), Some('z' | 'y' | 'c'));
        return draft.filter(|_| is_for_the_game).map(|&draft| Ask::Edit(draft).into());
    }
    if stroke.is_some_and(|stroke| stroke.key == Key::Escape) {
        return (review.is_some() || draft.is_some() || has_options).then(|| Ask::Close.into());
    }
    if let Some(mut draft) = draft.copied() {
        if stroke.is_some_and(|stroke| matches!(stroke.key, Key::F1)) {
            return None;
        }
        if let Some(square) = cursor.choose(input, &scene, board) {
            draft.paint(square);
        }
        return Some(Ask::Edit(draft).into());
    }
    let stroke = stroke?;
    if let Some(command) = review.and_then(|review| review_key(stroke, review, grades, board)) {
        return Some(command);
    }
    let ask = match (&stroke.key, stroke.character()) {
        // At an ending they start the next game, as in the other games.
        (Key::PageUp | Key::PageDown, _) if board.position.is_over() && review.is_none() && !has_options => {
            return None;
        }
        (Key::PageUp, _) => Ask::StepLevel(1),
        (Key::PageDown, _) => Ask::StepLevel(-1),
        (_, Some('?')) if review.is_some_and(|review| review.puzzle.is_some()) => Ask::Reveal,
        (_, Some('?')) => Ask::Hint,
        (_, Some('s')) => Ask::Scores,
        (_, Some('r')) => Ask::Review,
        (_, Some('t')) => Ask::TryAgain,
        (_, Some('n')) if review.is_some_and(|review| review.puzzle.is_some()) => Ask::NextPuzzle,
        _ => return None,
    };
    Some(ask.into())
}

/// In a puzzle the arrows move the cursor, as they do in a game.
fn review_key(stroke: &Keystroke, review: &Review, grades: &Grades, board: &Board) -> Option<Command> {
    let shown = review.shared_moves(board);
    let after_mistakes = || review.mistakes(grades).into_iter().map(|place| place + 1);
    let moves = match stroke.key {
        _ if review.puzzle.is_some() => return None,
        Key::ArrowLeft => return Some(Command::Undo),
        Key::ArrowRight if shown < board.line.0.len() => return Some(Command::Redo),
        Key::ArrowRight => shown + 1,
        Key::ArrowUp => after_mistakes().rfind(|&moves| moves < shown).unwrap_or(0),
        Key::ArrowDown => after_mistakes().find(|&moves| moves > shown).unwrap_or(usize::MAX),
        Key::Home => 0,
        Key::End => usize::MAX,
        _ => return None,
    };
    Some(Command::Seek(moves))
}
