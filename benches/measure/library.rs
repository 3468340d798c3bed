//! A library as large as all of WTHOR.

use std::time::Instant;

use quartet::{
    session::commands::GameCommand,
    storage::library::{
        GameLibrary, LibraryCommand,
        import::{Import, ImportCommand},
    },
};
use quartet_core::{
    reversi::{Position, book::Book, library::Search},
    rng::Rng,
};
use tempfile::TempDir;

use crate::player::Player;

const GAMES: u32 = 130_000;

/// As WTHOR has it. It follows the book for a while, so that games share their openings as real ones do.
fn game(rng: &mut Rng, positions: &mut Vec<Position>) -> Vec<u8> {
    let (mut position, mut moves, book_moves) = (Position::START, Vec::new(), 6 + rng.below(14));
    positions.clear();
    while let Some(square) = (moves.len() < book_moves)
        .then(|| Book::built_in().choose(position, rng))
        .flatten()
        .or_else(|| position.random_move(rng))
    {
        positions.push(position);
        moves.push((10 * square.row() + square.column() + 11) as u8);
        position = position.play(square).unwrap().past_forced_pass();
    }
    moves.resize(60, 0);
    [vec![0, 0, 0, 0, 0, 0, position.score(quartet_core::reversi::Side::Black) as u8, 0], moves].concat()
}

pub fn import_and_explore() {
    let (mut rng, mut positions, home) = (Rng::new(1), Vec::new(), TempDir::new().unwrap());
    let mut file = [&[20, 24, 1, 1][..], &GAMES.to_le_bytes(), &[0, 0, 0xe8, 7, 0, 0, 0, 0]].concat();
    (0..GAMES).for_each(|_| file.extend(game(&mut rng, &mut positions)));
    let is_idle =
        |player: &mut Player| player.get::<Import>().progress().or(player.get::<GameLibrary>().progress()).is_none();

    let (mut player, began) = (Player::at_home(home.path(), GameCommand::Menu), Instant::now());
    player.order(ImportCommand::Add(file)).frame().until(is_idle);
    println!("import: {:.1?}, {:?}", began.elapsed(), player.get::<Import>().counts);
    player.quit();

    let (mut player, began) = (Player::at_home(home.path(), GameCommand::Menu), Instant::now());
    let library =
        &player.order(LibraryCommand::Show(Search::default())).frame().until(is_idle).get::<GameLibrary>().games;
    println!("reading {} games after a restart: {:.1?}", library.len(), began.elapsed());
    let time = |&position: &Position| {
        let began = Instant::now();
        assert!(library.explore(position).games > 0);
        began.elapsed()
    };
    let mut times = Vec::from_iter(positions.iter().map(time));
    times.sort();
    println!("explorer, along a game: median {:.1?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1]);
}
