//! The panel in a review and in its puzzles.

use quartet_core::{
    Message, message,
    reversi::{
        Side,
        engine::{DISC, Rating},
        review::Grade,
    },
};

use super::{SituationItem, button, certainty, disc_counters};
use crate::{
    games::reversi::{
        marks::signed,
        orders::Ask,
        review::{Puzzle, Review},
        scene::ACCENT,
    },
    shell::{
        flow::Command,
        ui::{Control, Counter, Graph, ListedMove, Look, Panel, Point, Rows},
    },
};

/// The graph shows at least this many discs either way, so that an even game looks even.
const LEAST_SCALE: f32 = 16.0;
/// An estimate may be this far off, so a try that is this close to the best has solved its puzzle.
const CLOSE_ENOUGH: u32 = 1;

pub fn panel(situation: &SituationItem, review: &Review) -> Panel {
    let (board, grades) = (situation.board, situation.grades);
    let mistakes = review.mistakes(grades);
    if let Some(puzzle) = review.puzzle {
        return puzzle_panel(situation, review, puzzle, &mistakes);
    }
    let lost_by = |side: Side| {
        let own = review.graded(grades).filter(|&(_, mover, _)| mover == side);
        Counter::new(message!("reversi-lost-by", side = side.key()), own.map(|(.., grade)| grade.loss()).sum::<u32>())
    };
    let counters = disc_counters(board.position).into_iter().chain([Side::Black, Side::White].map(lost_by)).collect();

    let (shown, all) = (review.shared_moves(board), review.game.0.len());
    let is_own_line = shown < board.line.0.len();
    let (heading, line) =
        if review.is_fresh { summary(situation, review, &mistakes) } else { verdict(situation, is_own_line) };
    let (line, work) = situation.coach_line().unwrap_or((line, None));
    let listed = |number: usize| {
        let step = *review.game.0.get(number.checked_sub(1)?)?;
        let loss =
            grades.of(step).map(|grade| if grade.loss() == 0 { "0".into() } else { signed(-(grade.loss() as i32)) });
        let (name, is_marked) = (format!("{number} {}", step.1), mistakes.contains(&(number - 1)));
        Some(ListedMove { name, verdict: loss.unwrap_or_default(), is_marked, command: Command::Seek(number) })
    };
    let moves = Control::Moves {
        moves: [shown.saturating_sub(1), shown, shown + 1].map(listed).into(),
        back: (Command::Undo, !board.line.0.is_empty()),
        forward: (Command::Seek(shown + 1), shown < all),
    };
    let can_retry = review.progress(grades).is_none() && !mistakes.is_empty();
    let try_again = (
        message!("reversi-try-again"),
        if can_retry { Look::Accent(ACCENT) } else { Look::Idle },
        Ask::TryAgain.into(),
    );
    Panel {
        subtitle: match is_own_line {
            true => message!("reversi-review-own-line", number = shown),
            false => message!("reversi-review-at", number = shown, all = all),
        },
        counters,
        note: (heading, line),
        options: vec![Control::Graph(graph(situation, review, &mistakes)), moves],
        ending: None,
        rows: Rows {
            buttons: vec![vec![button(message!("done"), true, Ask::Close), situation.scores_button(), try_again]],
            progress: review.progress(grades).or(work),
            ..Rows::default()
        },
    }
}

fn summary(situation: &SituationItem, review: &Review, mistakes: &[usize]) -> (Message, Message) {
    let with_loss = |&place: &usize| Some((situation.grades.of(review.game.0[place])?.loss(), place));
    match mistakes.iter().filter_map(with_loss).max() {
        _ if review.progress(situation.grades).is_some() => {
            (message!("reversi-grading-all"), message!("reversi-review-how"))
        }
        Some((loss, place)) => (
            message!("reversi-worst", number = place + 1, loss = loss),
            message!("reversi-worst-how", count = mistakes.len()),
        ),
        None => (message!("reversi-flawless"), message!("reversi-review-how")),
    }
}

/// What to say of the move that led to the board's position.
fn verdict(situation: &SituationItem, is_own_line: bool) -> (Message, Message) {
    let Some(&step) = situation.board.line.0.last() else {
        return (message!("reversi-review-start"), message!("reversi-review-how"));
    };
    let (side, square) = (step.0.to_move().key(), step.1.to_string());
    let Some(grade) = situation.grades.of(step) else {
        return (message!("reversi-played", side = side, square = square), message!("reversi-grading"));
    };
    let kind = if is_own_line { "tried" } else { "played" };
    let heading = message!("reversi-cost", side = side, square = square, loss = grade.loss(), kind = kind);
    let lead = |rating: Rating| {
        message!("reversi-lead", score = signed(rating.discs()), certainty = certainty(grade.is_exact()))
    };
    let line = match grade.loss() {
        0 => message!("reversi-stands", side = side, lead = lead(grade.played)),
        _ => message!("reversi-better", square = grade.best.square.to_string(), lead = lead(grade.best)),
    };
    (heading, line)
}

fn graph(situation: &SituationItem, review: &Review, mistakes: &[usize]) -> Graph {
    let mut points = vec![Point::default(); review.game.0.len() + 1];
    for (place, side, grade) in review.graded(situation.grades) {
        let lead =
            |rating: Rating| Some(rating.score as f32 / DISC as f32 * if side == Side::Black { 1.0 } else { -1.0 });
        if place == 0 {
            points[0].height = lead(grade.best);
        }
        points[place + 1] =
            Point { height: lead(grade.played), loss: grade.loss() as f32, is_marked: mistakes.contains(&place) };
    }
    let scale = |size: fn(&Point) -> f32| points.iter().map(size).fold(LEAST_SCALE, f32::max);
    let (tallest, costliest) = (scale(|point| point.height.map_or(0.0, f32::abs)), scale(|point| point.loss));
    for point in &mut points {
        (point.height, point.loss) = (point.height.map(|height| height / tallest), point.loss / costliest);
    }
    let cursor = Some((review.shared_moves(situation.board), Command::Seek as _));
    Graph { title: message!("reversi-graph"), points, is_signed: true, cursor }
}

fn puzzle_panel(situation: &SituationItem, review: &Review, puzzle: Puzzle, mistakes: &[usize]) -> Panel {
    let mistake @ (position, played) = review.game.0[puzzle.place];
    let original = situation.grades.of(mistake).expect("a mistake has a grade");
    let attempt = review.attempt(situation.board).map(|step| (step.1.to_string(), situation.grades.of(step)));
    let is_right = |grade: Grade| grade.loss() <= if grade.is_exact() { 0 } else { CLOSE_ENOUGH };
    let is_solved = attempt.as_ref().is_some_and(|(_, grade)| grade.is_some_and(is_right));

    let in_the_game = message!("reversi-puzzle-played", square = played.to_string(), loss = original.loss());
    let note = match attempt.clone() {
        None if puzzle.is_revealed => {
            (message!("reversi-puzzle-answer", square = original.best.square.to_string()), in_the_game)
        }
        None => (message!("reversi-puzzle", side = position.to_move().key()), in_the_game),
        Some((square, None)) => (message!("reversi-puzzle-checking", square = square), in_the_game),
        Some((square, Some(_))) if is_solved => (message!("reversi-puzzle-right", square = square), in_the_game),
        Some((square, Some(grade))) => {
            let is_better = if grade.loss() < original.loss() { "better" } else { "worse" };
            (
                message!("reversi-puzzle-wrong", square = square, loss = grade.loss()),
                message!("reversi-puzzle-more", how = is_better),
            )
        }
    };
    let urged = |is_urged, otherwise| if is_urged { Look::Accent(ACCENT) } else { otherwise };
    let has_failed = !is_solved && attempt.as_ref().is_some_and(|(_, grade)| grade.is_some());
    let buttons = vec![
        vec![
            button(message!("reversi-puzzle-reveal"), true, Ask::Reveal),
            (message!("reversi-try-again"), urged(has_failed, Look::usable(attempt.is_some())), Ask::TryAgain.into()),
        ],
        vec![
            button(message!("done"), true, Ask::Close),
            (message!("reversi-puzzle-next"), urged(is_solved, Look::Plain), Ask::NextPuzzle.into()),
        ],
    ];
    let number = 1 + mistakes.iter().filter(|&&place| place < puzzle.place).count();
    Panel {
        subtitle: message!("reversi-try-again"),
        counters: disc_counters(situation.board.position)
            .into_iter()
            .chain([
                Counter::new(message!("reversi-puzzle-count"), format!("{number}/{}", mistakes.len())),
                Counter::new(message!("reversi-puzzle-move"), puzzle.place + 1),
            ])
            .collect(),
        note,
        options: Vec::new(),
        ending: None,
        rows: Rows { buttons, progress: matches!(attempt, Some((_, None))).then_some(0.5), ..Rows::default() },
    }
}
