//! `quartet library` and `quartet explore`.

use std::{io, path::PathBuf, process::ExitCode};

use clap::Subcommand;
use quartet_core::{
    Message, message, record,
    reversi::{
        Position, Square,
        book::Book,
        engine::DISC,
        exchange::{GAME, wthor::Names},
        library::{Library, LibraryGame, Search, Tally},
        opening_name,
    },
};
use serde_json::json;

use super::{
    input::read_position,
    output::{Answer, Output},
    read_input, translate,
};
use crate::{
    games::GAMES,
    platform::{LibraryFile, data_folder},
    storage::library::import::ImportCounts,
};

#[derive(Subcommand)]
pub enum LibraryVerb {
    #[command(about = translate(&message!("cli-library-add")))]
    Add {
        #[arg(required = true, help = translate(&message!("cli-library-files")))]
        files: Vec<PathBuf>,
    },
    #[command(about = translate(&message!("cli-library-list")))]
    List {
        #[arg(long, value_name = "NAME", help = translate(&message!("cli-library-player")))]
        player: Option<String>,
        #[arg(long, allow_hyphen_values = true, help = translate(&message!("cli-library-position")))]
        position: Option<String>,
        #[arg(long, value_name = "WORDS", help = translate(&message!("library-search")))]
        search: Option<String>,
    },
}

fn failing(error: rusqlite::Error) -> Message {
    message!("library-failing", cause = error.to_string())
}

fn open() -> Result<(LibraryFile, Library), Message> {
    let (file, mut library) = (LibraryFile::open(&data_folder()).map_err(failing)?, Library::default());
    let rows = file.rows_after("", u32::MAX).map_err(failing)?;
    rows.iter().filter_map(|(_, json)| LibraryGame::from_stored(json)).for_each(|game| library.put(game));
    Ok((file, library))
}

pub fn run(verb: LibraryVerb, json: bool) -> ExitCode {
    Output::run(json, |output| {
        output.ending = "\n";
        let outcome = match verb {
            LibraryVerb::Add { files } => add(&files, output).map(|answer| output.print(Ok(answer))),
            LibraryVerb::List { player, position, search } => {
                position.as_deref().map(read_position).transpose().and_then(|position| {
                    list(
                        &Search { words: search.unwrap_or_default(), player: player.unwrap_or_default(), position },
                        output,
                    )
                })
            }
        };
        outcome.unwrap_or_else(|cause| output.print(Err(cause)))
    })
}

fn add(files: &[PathBuf], output: &mut Output) -> Result<Answer, Message> {
    let ((mut store, mut library), mut counts, mut names) = (open()?, ImportCounts::default(), Names::default());
    let mut contents: Vec<_> = files.iter().map(|file| (file, read_input(file))).collect();
    // WTHOR's files of names serve the games wherever they stand among the files.
    contents.retain(|(_, bytes)| !bytes.as_ref().is_ok_and(|bytes| names.take(bytes)));
    for (file, bytes) in contents {
        let refuse = |output: &mut Output, cause: Message| {
            output.refuse(&message!("cli-in-file", file = file.display().to_string(), cause = cause))
        };
        let mut rows = Vec::new();
        match bytes.and_then(|bytes| record::read_with_names(&bytes, names.clone())) {
            Ok(entries) => entries.enumerate().for_each(|(index, entry)| {
                output.progress(entry.progress);
                match counts.take(entry, &mut library) {
                    Ok(row) => rows.extend(row),
                    Err(cause) => refuse(output, message!("record-refused-game", number = index + 1, cause = cause)),
                }
            }),
            Err(cause) => {
                counts.refused += 1;
                refuse(output, cause);
            }
        }
        store.write(&rows, true).map_err(failing)?;
    }
    Ok(Answer { json: json!(counts), for_people: translate(&counts.in_words()) })
}

fn list(search: &Search, output: &mut Output) -> Result<io::Result<()>, Message> {
    let (_, library) = open()?;
    let line = |game: &LibraryGame, json| {
        if json { game.record().to_json() } else { translate(&GAMES.get(GAME).caption(&game.record())) }
    };
    Ok(output.stream(|out, json| {
        library.search(search).into_iter().try_for_each(|game| writeln!(out, "{}", line(game, json)))
    }))
}

pub fn explore(position: Option<&str>, json: bool) -> ExitCode {
    let answer =
        || Ok(exploration(position.map_or(Ok(Position::START), read_position)?.past_forced_pass(), &open()?.1));
    Output::run(json, |output| output.print(answer()))
}

fn exploration(position: Position, library: &Library) -> Answer {
    let (mut found, book) = (library.explore(position), Book::built_in().moves(position));
    let rating = |square| book.iter().find(|rating| rating.square == square);
    found
        .moves
        .sort_by_key(|&(square, tally)| std::cmp::Reverse((tally.games, rating(square).map(|rating| rating.score))));
    let describe = |&(square, Tally { games, black, draws, white }): &(Square, Tally)| {
        let (score, name) = (
            rating(square).map(|rating| rating.score as f32 / DISC as f32),
            position.play(square).ok().and_then(opening_name),
        );
        let (square, shown) = (square.to_string(), score.map_or("–".into(), |score| format!("{score:+}")));
        let fields = json!({"move": square, "book": score, "games": games, "black": black, "draws": draws, "white": white, "opening": name});
        let name = name.unwrap_or_default();
        (
            fields,
            translate(&message!(
                "study-explored",
                square = square,
                score = shown,
                games = games,
                black = black,
                draws = draws,
                white = white,
                name = name
            )),
        )
    };
    let (moves, lines): (Vec<_>, Vec<_>) = found.moves.iter().map(describe).unzip();
    let heading = translate(&message!("study-games", count = found.games));
    Answer {
        json: json!({"games": found.games, "moves": moves}),
        for_people: format!("{}\n{heading}\n{}", position.picture(), lines.join("\n")),
    }
}
