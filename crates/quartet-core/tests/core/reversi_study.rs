//! Variations, the book, the library, the analysis and the protocols that serve other programs' windows.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use quartet_core::{
    job::{Job, JobUpdate},
    record::{self, Record},
    reversi::{
        Level, Position, Setup, Side, Square, Symmetry, Variations,
        analysis::{Analysis, deepen},
        book::{Book, successors},
        diagram::Diagram,
        engine::{Engine, Limits, Task},
        exchange::{Format, wthor::Names},
        gtp::Gtp,
        jobs::EndgamePuzzle,
        library::{Addition, Library, LibraryGame, Search},
        named_openings,
        nboard::NBoard,
        variations::{read_path, write_path},
    },
    rng::Rng,
};
use serde_json::json;

fn path(moves: &str) -> Vec<Square> {
    read_path(moves).unwrap()
}

fn read(text: &str) -> Record {
    record::read(text.as_bytes()).unwrap().next().unwrap().record.unwrap()
}

fn lines(tree: &Variations) -> Vec<String> {
    tree.lines().map(|(line, _)| write_path(line)).collect()
}

/// Goes on from a path with so many random moves, or to the end.
fn wander(tree: &Variations, mut path: Vec<Square>, moves: usize, rng: &mut Rng) -> Vec<Square> {
    for _ in 0..moves {
        path.extend(tree.positions(&path)[path.len()].random_move(rng));
    }
    path
}

fn random_game(moves: usize, rng: &mut Rng) -> Variations {
    Variations::new(Position::START, wander(&Variations::new(Position::START, vec![]), vec![], moves, rng))
}

fn record_of(tree: &Variations) -> Record {
    let mut record = Record::unplayed("reversi", &Setup { start: tree.start });
    tree.write_into(&mut record);
    record
}

/// Every place with its comment, depth first and in the order of rank.
fn outline(tree: &Variations, path: &[Square]) -> Vec<(String, String)> {
    let below = tree.children(path).into_iter().flat_map(|next| outline(tree, &[path, &[next]].concat()));
    [(write_path(path), tree.comment(path).into())].into_iter().chain(below).collect()
}

#[test]
fn a_symmetry_moves_a_set_of_squares_as_it_moves_each() {
    let position = random_game(20, &mut Rng::new(1));
    let position = position.positions(position.main_line())[20];
    for symmetry in Symmetry::all() {
        assert!(Square::all().all(|at| position.disc(at) == position.image(symmetry).disc(symmetry.square(at))));
        assert_eq!(position.image(symmetry).image(symmetry.inverse()), position);
    }
    assert_eq!(Symmetry::TURN.square(path("b1")[0]).to_string(), "h2");
}

#[test]
fn other_programs_side_lines_and_comments_are_read() {
    let pgn = "[Event \"x\"]\n{Start} 1. f5 d6 {Usual} ({Or} 1... f6 2. e6 (2. c4) f4) (1... f4) 2. c3 ; Tiger\n*";
    let sgf = "(;GM[2]C[Start];B[f5](;W[d6]C[Usual];B[c3]C[Tiger])(;W[f6]C[Or](;B[e6];W[f4])(;B[c4]))(;W[f4]))";
    for text in [pgn, sgf] {
        let record = read(text);
        assert_eq!(
            (record.moves.as_str(), &record.meta["variations"]),
            ("f5d6c3", &json!(["f5f6e6f4", "f5f6c4", "f5f4"]))
        );
        assert_eq!(record.meta["comments"], json!({"": "Start", "f5d6": "Usual", "f5d6c3": "Tiger", "f5f6": "Or"}));
    }
    let entry = record::read(b"[Event \"x\"]\n1. f5 d6 (1... f6 2. a1) *").unwrap().next().unwrap();
    assert_eq!((&entry.record.unwrap().meta["variations"], entry.warnings.len()), (&json!(["f5f6"]), 1));
}

#[test]
fn any_tree_survives_pgn_and_sgf() {
    let texts = [
        "Good!",
        "a } b { c",
        "two\n\nlines",
        "x\n[Event \"y\"]",
        r"(;GM[2]) \ ]",
        "1. f5 (d6) * 33-31",
        "悪手; é",
        "\"moves\": 1",
    ];
    for seed in 0..150 {
        let rng = &mut Rng::new(seed);
        let mut tree = random_game([0, 3, 60, 60][seed as usize % 4], rng);
        for _ in 0..rng.below(8) {
            let line = tree.lines().nth(rng.below(lines(&tree).len())).unwrap().0;
            let from = line[..line.len().min(rng.below(70))].to_vec();
            tree.add(&wander(&tree, from.clone(), rng.below(12), rng));
            tree.set_comment(&from, texts[rng.below(texts.len())]);
        }
        for format in [Format::Pgn, Format::Sgf] {
            let text = format.write(&record_of(&tree)).unwrap();
            let back = Variations::of(&read(&text)).unwrap();
            assert_eq!((back.main_line(), outline(&back, &[])), (tree.main_line(), outline(&tree, &[])), "{text}");
        }
    }
}

#[test]
fn a_line_is_promoted_one_fork_at_a_time_and_deleted_with_its_comments() {
    let mut tree = Variations::new(Position::START, path("f5d6c3"));
    ["f5f6e6f4", "f5f6c4"].into_iter().for_each(|line| assert!(tree.add(&path(line))));
    tree.set_comment(&path("f5f6e6"), "Gone");
    tree.promote(&path("f5f6c4"));
    assert_eq!(lines(&tree), ["f5d6c3", "f5f6c4", "f5f6e6f4"]);
    tree.promote(&path("f5f6c4"));
    assert_eq!(lines(&tree), ["f5f6c4", "f5f6e6f4", "f5d6c3"]);
    tree.delete(&path("f5f6e6"));
    tree.delete(&path("f5f6c4"));
    assert_eq!((lines(&tree), tree.comment(&path("f5f6e6"))), (vec!["f5f6".into(), "f5d6c3".into()], ""));
}

#[test]
fn the_book_is_large_consistent_and_the_same_from_every_side() {
    let book = Book::built_in();
    assert!(book.positions().flat_map(successors).collect::<HashSet<_>>().len() >= 100_000);
    for position in book.positions() {
        for rating in book.moves(position) {
            let reply = book.moves(position.play(rating.square).unwrap()).first().copied();
            assert!(reply.is_none_or(|reply| (reply.score + rating.score).abs() <= 8), "{position}");
        }
    }
    for position in named_openings().map(|opening| opening.end()) {
        let scores = |symmetry| Vec::from_iter(book.moves(position.image(symmetry)).iter().map(|rating| rating.score));
        assert!(
            !scores(Symmetry::NONE).is_empty() && Symmetry::all().all(|other| scores(other) == scores(Symmetry::NONE))
        );
    }
    // Every strong program finds the parallel opening several discs worse than the other two.
    let replies = book.moves(Position::START.play(path("f5")[0]).unwrap());
    assert!(replies[2].square.to_string() == "f4" && replies[1].discs() - replies[2].discs() >= 2, "{replies:?}");

    let game = |seed| {
        let rng = &mut Rng::new(seed);
        (0..8).fold(Position::START, |position, _| {
            position.play(Level::STRONGEST.book_move(position, rng).unwrap()).unwrap()
        })
    };
    assert!((0..40).map(|seed| game(seed).canonical().0).collect::<HashSet<_>>().len() >= 6);
}

#[test]
fn the_explorer_counts_what_playing_every_game_through_counts() {
    let (mut library, mut games, rng) = (Library::default(), Vec::new(), &mut Rng::new(5));
    for _ in 0..300 {
        let game = random_game(60, rng);
        assert_eq!(library.add(LibraryGame::of(&record_of(&game)).unwrap()), Addition::New);
        games.push(Vec::from_iter(game.positions(game.main_line()).into_iter().map(|it| it.canonical().0)));
    }
    for place in [0, 1, 2, 3, 4, 6, 30, 56, 58] {
        for asked in games.iter().take(8).filter_map(|game| Some(game.get(place)?.image(Symmetry::TURN))) {
            let (found, through) = (
                library.explore(asked),
                Vec::from_iter(games.iter().filter(|game| game.contains(&asked.canonical().0))),
            );
            assert_eq!(found.games as usize, through.len());
            for (square, tally) in found.moves {
                let next = asked.play(square).unwrap().past_forced_pass().canonical().0;
                let margins = Vec::from_iter(
                    through
                        .iter()
                        .filter(|game| game.contains(&next))
                        .map(|game| game[game.len() - 1].margin(Side::Black).signum()),
                );
                let count = |sign| margins.iter().filter(|&&margin| margin == sign).count() as u32;
                assert_eq!([tally.black, tally.draws, tally.white], [1, 0, -1].map(count), "{asked} {square}");
            }
        }
    }
}

#[test]
fn a_game_is_kept_once_and_found_by_player_date_opening_and_position() {
    let game = |black: &str, date: &str, moves: &str| {
        LibraryGame::of(&read(&format!("[Black \"{black}\"]\n[Event \"Paris\"]\n[Date \"{date}\"]\n{moves} *")))
            .unwrap()
    };
    let mut library = Library::default();
    let additions = [
        game("Élise", "2024.03.01", "f5d6c3d3c4"),
        game("Élise", "2024-03-01", "f5d6c3d3c4"),
        game("Élise", "2024.03.01", "f5d6 {New} c3d3c4"),
        game("Élise", "2024.03.01", "f5d6 {New} c3d3c4"),
        game("Élise", "2023.03.01", "f5d6c3d3c4"),
        game("Takanashi", "2025", "e6f6"),
    ];
    use Addition::*;
    assert_eq!(additions.map(|game| library.add(game)), [New, Known, Annotated, Known, New, New]);
    let dates = |search: Search| {
        Vec::from_iter(
            library.search(&search).iter().map(|game| game.record().meta["date"].as_str().unwrap()[..4].to_owned()),
        )
    };
    let words = |words: &str| dates(Search { words: words.into(), ..Search::default() });
    assert_eq!(
        [words(""), words("ÉLISE 2023"), words("tiger")],
        [vec!["2025", "2024", "2023"], vec!["2023"], vec!["2024", "2023"]]
    );
    assert!(dates(Search { player: "paris".into(), ..Search::default() }).is_empty());
    let diagonal = Variations::new(Position::START, vec![]).positions(&path("f5f6"))[2];
    assert_eq!(dates(Search { position: Some(diagonal), ..Search::default() }), ["2025"]);
    for game in library.search(&Search::default()) {
        assert_eq!(LibraryGame::from_stored(&game.record().to_json()).as_ref(), Some(game));
    }
}

#[test]
fn wthors_games_take_their_names_from_its_other_files() {
    let header = |games: u8, names: u8| vec![20, 24, 1, 1, games, 0, 0, 0, names, 0, 0xe8, 7, 0, 0, 0, 0];
    let padded = |name: &[u8], length| [name, &vec![0; length - name.len()]].concat();
    let mut names = Names::default();
    assert!(names.take(&[header(0, 2), padded(b"Tastet Marc", 20), padded(b"L\xe9vy Th", 20)].concat()));
    assert!(names.take(&[header(0, 1), padded(b"Open de Paris", 26)].concat()));
    let games = [header(1, 0), padded(&[0, 0, 1, 0, 0, 0, 33, 0, 56, 64], 68)].concat();
    assert!(!names.take(&games));
    let meta = record::read_with_names(&games, names).unwrap().next().unwrap().record.unwrap().meta;
    assert_eq!(
        ["black", "white", "event"].map(|key| meta[key].as_str().unwrap()),
        ["Lévy Th", "Tastet Marc", "Open de Paris"]
    );
}

/// Plain minimax.
fn solve(position: Position) -> i32 {
    let best = position.legal_moves().squares().map(|square| -solve(position.play(square).unwrap())).max();
    best.unwrap_or_else(
        || if position.is_over() { position.margin(position.to_move()) } else { -solve(position.pass()) },
    )
}

fn run<J: Job>(job: J) -> J::Output {
    let mut last = None;
    JobUpdate::run(job, 1, &AtomicBool::new(false), |update| last = Some(update.output));
    last.unwrap()
}

#[test]
fn an_endgame_puzzle_has_one_winning_move_and_its_lines_end_at_their_scores() {
    for seed in 0..8 {
        let position = run(EndgamePuzzle { empties: 8, seed });
        let wins = position.legal_moves().squares().filter(|&square| solve(position.play(square).unwrap()) < 0);
        assert_eq!((position.empties(), wins.count()), (8, 1));

        let mut last = Analysis::default();
        deepen(&mut Engine::new(1, 1024), Task::new(position, Limits::NONE), (0, 3), |analysis| last = analysis);
        assert!(last.is_exact() && last.lines.len() == 3);
        for (rating, line) in last.ratings.iter().zip(&last.lines) {
            let end = Variations::new(position, vec![]).positions(line)[line.len()];
            assert_eq!((end.is_over(), end.margin(position.to_move())), (true, rating.discs()));
        }
    }
}

#[test]
fn an_analysis_goes_on_from_the_depth_that_is_known() {
    let mut depths = Vec::new();
    deepen(&mut Engine::new(1, 1024), Task::new(Position::START, Limits::fixed(12, 0)), (4, 1), |it| {
        depths.push(it.depth())
    });
    assert_eq!(depths, [8, 12]);
}

#[test]
fn a_diagram_shows_the_turned_board_with_its_numbers() {
    let diagram =
        Diagram { position: Position::START.play(path("f5")[0]).unwrap(), numbered: path("f5"), view: Symmetry::TURN };
    let svg = diagram.svg();
    // A quarter turn takes f5 to the fourth column and the sixth row.
    assert!(svg.matches("<circle").count() == 5 && svg.contains(r#"<text x="284" y="437.8" font-size="28""#), "{svg}");
    let mut reader = png::Decoder::new(std::io::Cursor::new(diagram.png())).read_info().unwrap();
    let mut pixels = vec![0; 640 * 640 * 3];
    reader.next_frame(&mut pixels).unwrap();
    let red = |x: usize, y: usize| pixels[3 * (y * 640 + x)];
    assert_eq!([red(284 - 22, 428), red(68, 68)], [0x18, 0x26]);
    assert!((274..294).any(|x| red(x, 428) > 0xe0));
}

#[test]
fn nboard_plays_hints_passes_and_keeps_to_the_clock() {
    let mut engine = NBoard::new(Some(Book::built_in()), 1, 0);
    let mut ask = |line: &str| {
        let mut replies = Vec::new();
        engine.obey(line, &AtomicBool::new(false), &mut |reply| replies.push(reply));
        replies
    };
    let game = |board: &str, rest: &str| format!("set game (;GM[Othello]PB[a]RE[?]{rest}TY[8]BO[8 {board}]");
    assert_eq!(
        [ask("nboard 2"), ask("set depth 4"), ask("ping 7"), ask("learn")].concat(),
        ["set myname Quartet4", "pong 7", "learned"]
    );
    assert!(
        ask(&(game("---------------------------O*------*O--------------------------- *", "TI[5:00]") + "B[F5//1.5];)"))
            .is_empty()
    );
    assert!(ask("hint 3")[2].starts_with("book F4 -"));
    assert!(["=== D6/", "=== F6/"].contains(&&ask("go")[1][..7]));
    assert_eq!(
        (ask("move D6/0/1"), ask("move A1"), ask("analyze").len()),
        (vec![], vec!["status The move is illegal".into()], 3)
    );

    // White must pass, and Black then wipes it out with c1.
    let wipe_out = game(&format!("*O{} O", "-".repeat(62)), "");
    ask(&format!("{wipe_out};)"));
    assert_eq!((ask("go")[1].as_str(), ask("hint 1")[0].as_str()), ("=== PA", "search PAC1 -64.00 0 100%"));
    ask(&format!("{wipe_out}W[PA];)"));
    assert!(ask("go")[1].starts_with("=== C1/64.00/"));

    // With no time left, a search that would take hours ends at once.
    ask("set depth 60");
    ask(&(game("------------O-------O*-----O*------*O----*---------------------- *", "TI[0:01]") + ";)"));
    assert!(ask("go")[1].starts_with("=== "));
}

#[test]
fn gtp_names_its_game_loads_a_file_and_keeps_to_the_clock() {
    let mut gtp = Gtp::new(Level::STRONGEST, Some(std::time::Duration::from_secs(3600)), 1, 0);
    gtp.read_file = |name| (name == "My Game.sgf").then(|| b"(;GM[2];B[f5];W[d6];B[c3])".into());
    gtp.uses_book = false;
    let commands = "set_game Othello|set_game Go|loadsgf other.sgf|loadsgf My Game.sgf 3|play b c3|undo|undo|play w f6|time_settings 600 0 0|time_left b 0 0";
    let replies = Vec::from_iter(commands.split('|').map(|command| gtp.respond(command).unwrap()[..1].to_owned()));
    assert_eq!(replies.concat(), "=??=======");
    assert!(
        gtp.respond("list_games").unwrap().contains("Othello") && gtp.respond("genmove b").unwrap().starts_with('=')
    );
}
