//! The tables beside the analysis board: the engine's lines, the explorer's moves, and the tree's lines.

use quartet_core::{
    message,
    message::excerpt_of,
    reversi::{Position, Square, analysis::Analysis, engine::Rating, library::Tally, opening_name},
};

use crate::{
    common::{action::Action, locale::certainty},
    games::reversi::{
        book::BookScores,
        marks::signed,
        study::{Study, StudyCommand, explorer::Explorer},
    },
    widgets::content::{Cell, Table, TableRow},
};

/// So many moves of a line fit in a row.
const SHOWN_MOVES: usize = 7;

fn spaced(line: &[Square]) -> String {
    Vec::from_iter(line.iter().take(SHOWN_MOVES).map(Square::to_string)).join(" ")
}

fn play(study: &Study, square: Square) -> Action {
    StudyCommand::GoTo([&study.path[..], &[square]].concat()).into()
}

pub fn engine(study: &Study, analysis: &Analysis) -> Table {
    let row = |(rating, line): (&Rating, &Vec<Square>)| {
        let score = signed(rating.discs());
        TableRow {
            cells: vec![Cell::Plain(score.clone()), Cell::Strong(line[0].to_string()), Cell::Plain(spaced(&line[1..]))],
            in_words: message!("study-line", score = score, line = spaced(line), certainty = certainty(rating.exact)),
            is_current: false,
            action: play(study, rating.square),
        }
    };
    let state = if analysis.ratings.is_empty() { "none" } else { certainty(analysis.is_exact()) };
    Table {
        columns: vec![
            (message!("study-score"), 48.0),
            (message!("study-move"), 44.0),
            (message!("study-depth", state = state, depth = analysis.depth()), 0.0),
        ],
        rows: analysis.ratings.iter().zip(&analysis.lines).map(row).collect(),
        height_in_rows: Some(3),
    }
}

/// The most played first, and then the best.
pub fn explorer(study: &Study, position: Position, explorer: &Explorer, book: &BookScores) -> Table {
    let rating = |square| book.of(position)?.iter().find(|rating| rating.square == square).copied();
    let mut moves = explorer.found().map(|found| found.moves.clone()).unwrap_or_default();
    moves.sort_by_key(|&(square, tally)| std::cmp::Reverse((tally.games, rating(square).map(|rating| rating.score))));
    let row = |(square, Tally { games, black, draws, white }): (Square, Tally)| {
        let score = rating(square).map_or("–".into(), |rating| signed(rating.discs()));
        let name = position.play(square).ok().and_then(opening_name).unwrap_or_default();
        TableRow {
            cells: vec![
                Cell::Strong(square.to_string()),
                Cell::Plain(score.clone()),
                Cell::Plain(games.to_string()),
                Cell::Shares([black, draws, white], excerpt_of(name, 18)),
            ],
            in_words: message!(
                "study-explored",
                square = square.to_string(),
                score = score,
                games = games,
                black = black,
                draws = draws,
                white = white,
                name = name
            ),
            is_current: false,
            action: play(study, square),
        }
    };
    Table {
        columns: vec![
            (message!("study-move"), 44.0),
            (message!("study-book"), 44.0),
            (message!("study-played"), 56.0),
            (message!("study-who-won"), 0.0),
        ],
        rows: moves.into_iter().map(row).collect(),
        height_in_rows: None,
    }
}

/// Each line from where it leaves a higher one.
pub fn lines(study: &Study) -> Table {
    let row = |(line, shared): (&[Square], usize)| {
        let (number, moves) = (shared + 1, spaced(&line[shared..]));
        TableRow {
            cells: vec![Cell::Strong(number.to_string()), Cell::Plain(moves.clone())],
            in_words: message!("study-from-move", number = number, line = moves),
            is_current: line == study.line(),
            action: StudyCommand::GoTo(line[..number.min(line.len())].into()).into(),
        }
    };
    Table {
        columns: vec![(message!("study-from"), 52.0), (message!("study-lines"), 0.0)],
        rows: study.tree.lines().filter(|(line, _)| !line.is_empty()).map(row).collect(),
        height_in_rows: None,
    }
}
