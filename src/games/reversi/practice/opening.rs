//! A game in which the computer follows a chosen line, and then the book.

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    record::{Object, Record, flags},
    reversi::{
        Level, Position, Side, Square, Symmetry, Variations,
        engine::Rating,
        variations::{read_path, write_path},
    },
};

use crate::{
    common::schedule::ViewSet,
    games::reversi::{book::BookScores, components::Board, marks::signed, opponent::Opponent},
    session::components::{Active, Meta},
};

const META_LINE: &str = Opponent::PRACTICE_META_KEY;
/// A move this near the best is a move of the book too, in whole discs.
const IN_BOOK: u32 = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask_book.after(ViewSet::Coach).before(ViewSet::Interface));
}

/// `player` practises a line.
pub fn record(start: Position, line: &[Square], player: Side) -> Record {
    let mut record = Opponent { side: Some(!player), level: Level::STRONGEST }.record(start);
    record.meta.extend(flags([Meta::HELPED]).into_iter().chain([(META_LINE.into(), write_path(line).into())]));
    record
}

pub fn is_practice(meta: &Object) -> bool {
    meta.contains_key(META_LINE)
}

/// The line's move, if the game has come to one of its positions in any order or symmetry.
pub fn next_move(meta: &Object, board: &Board, position: Position) -> Option<Square> {
    let line = read_path(meta.get(META_LINE)?.as_str()?)?;
    let start = board.line.0.first().map_or(board.position, |first| first.0);
    Variations::new(start, Vec::new()).positions(&line).into_iter().zip(line).find_map(|(before, square)| {
        let symmetry = Symmetry::all().find(|&symmetry| before.image(symmetry) == position)?;
        Some(symmetry.square(square)).filter(|&square| position.legal_moves().contains(square))
    })
}

/// The player's moves, each with the position before it.
fn own_moves<'a>(meta: &Object, board: &'a Board) -> impl Iterator<Item = (Position, Square)> + use<'a> {
    let computer = Opponent::of(meta).side;
    board.line.0.iter().copied().filter(move |(position, _)| Some(position.to_move()) != computer)
}

fn ask_book(games: Query<(&Board, &Meta), With<Active>>, mut book: ResMut<BookScores>) {
    for (board, meta) in games.iter().filter(|(_, meta)| is_practice(meta)) {
        own_moves(meta, board)
            .map(|(position, _)| position)
            .chain([board.position])
            .for_each(|position| book.ask(position));
    }
}

/// What the book says of the player's last move.
pub fn verdict(meta: &Object, board: &Board, book: &BookScores) -> Option<Message> {
    let Some((before, square)) = own_moves(meta, board).last() else {
        return is_practice(meta).then_some(message!("practice-begin"));
    };
    let ratings = book.of(before).filter(|_| is_practice(meta))?;
    let image = |square| before.play(square).ok().map(|after| after.canonical().0);
    let (name, wanted) = (square.to_string(), next_move(meta, board, before));
    let score = |square| ratings.iter().find(|rating| rating.square == square).copied().map(Rating::discs);
    let loss = ratings.first().zip(score(square)).map(|(best, played)| best.discs().abs_diff(played));
    Some(match (wanted, loss) {
        (Some(wanted), _) if image(wanted) == image(square) => message!("practice-in-line", square = name),
        (Some(wanted), Some(loss)) => {
            message!("practice-left-line", square = name, wanted = wanted.to_string(), loss = loss)
        }
        (None, Some(..=IN_BOOK)) => message!("practice-in-book", square = name, score = signed(score(square)?)),
        (None, Some(loss)) => {
            message!("practice-left-book", square = name, best = ratings[0].square.to_string(), loss = loss)
        }
        (Some(wanted), None) => message!("practice-off-line", square = name, wanted = wanted.to_string()),
        (None, None) => message!("practice-out-of-book"),
    })
}
