//! Reversi files as Edax, PlayOK, NTest, Othello Quest and the Generic Game Server write them.

use quartet_core::{
    record,
    reversi::{Line, Position, Side},
};
use serde_json::{Value, json};

use crate::reversi_files::{START, check, only, read};

const USUAL_FEN: &str = "8/8/8/3pP3/3Pp3/8/8/8";

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/samples/reversi-{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_sample_is_one_game_without_a_warning() {
    let samples = [
        ("two-dates.pgn", 60, 47, 17),
        ("chess-style-fen.pgn", 3, 22, 25),
        ("xot.pgn", 60, 50, 14),
        ("type-zero.ggf", 6, 5, 5),
        ("squares-by-name.sgf", 60, 47, 17),
        ("squares-by-letters.sgf", 3, 5, 2),
        ("quest.json", 60, 50, 14),
    ];
    for (name, moves, black, white) in samples {
        let record = only(sample(name));
        let (_, end) = Line::of(&record).unwrap();
        let found = (record.moves.len() / 2, end.discs(Side::Black).len(), end.discs(Side::White).len());
        assert_eq!(found, (moves, black, white), "{name}");
        assert_eq!(record::read(sample(name).as_bytes()).unwrap().next().unwrap().warnings, [], "{name}");
        assert_eq!(read(sample(name).repeat(2)), [read(sample(name)), read(sample(name))].concat(), "{name}");
    }
    let board = "X-OOX---XOOO-X--XXXOOO--XX-OOOOOXXXXXXO-XXOOXXOOX-XOOOO-XXXXXO-X X";
    assert_eq!(read(sample("server-board.txt")), [board]);
}

#[test]
fn a_repeated_tag_does_not_start_a_game() {
    let edax = sample("two-dates.pgn");
    let comments = json!({only(&edax).moves: "? wins 47-17"});
    assert_eq!(json!(only(&edax).meta), json!({"date": "2026.??.??", "result": "47-17", "comments": comments}));
    assert_eq!(only(edax.replace('\n', "\n\n")), only(&edax));
    check([
        ("[Date \"1\"]\n[Date \"2\"]\n[Black \"a\"]\n1. f5 *", "f5"),
        ("[Event \"a\"]\n[Site \"b\"]\n[Event \"a\"]\n[Black \"c\"]\n1. f5 *", "f5"),
        ("[Event \"a\"]\n[Site \"b\"]\n\n[Black \"c\"]\n1. f5 *", "f5"),
        ("[Event \"a\"]\n[Black \"b\"]\n[Black \"c\"]\n1. f5 *", "f5 (exchange-repeated-tag)"),
    ]);
}

#[test]
fn games_without_moves_are_told_apart() {
    check([
        ("[Event \"a\"]\n*\n[Event \"b\"]\n1. f5 *", " | f5"),
        ("[Event \"a\"]\n\n[Event \"b\"]\n\n[Event \"c\"]\n1. f5 *", " |  | f5"),
        ("[Event \"a\"]\n[Black \"x\"]\n[Event \"b\"]\n[Black \"y\"]\n1. f5 *", " | f5"),
        ("[Event \"a\"]\n[Black \"x\"]\n\n[Site \"b\"]\n[Black \"y\"]\n1. f5 *", " | f5"),
    ]);
}

#[test]
fn a_variant_is_refused_only_if_its_rules_differ() {
    let unknown = "f5 (exchange-unknown-variant)";
    let names = [
        ("XOT", "f5"),
        ("Othello 8x8", "f5"),
        ("From Position", "f5"),
        ("blitz", unknown),
        ("Anti-Reversi", "exchange-variant"),
        ("10x10", "exchange-board-size"),
    ];
    check(names.map(|(name, expected)| (format!("[Variant \"{name}\"]\n1. f5 *"), expected)));
    let types = [
        ("0", "f5"),
        ("", "f5"),
        ("standard", "f5"),
        ("s8r18", "f5"),
        ("8k", unknown),
        ("match", unknown),
        ("10", unknown),
        ("s8r18a", "exchange-variant"),
    ];
    check(types.map(|(kind, expected)| (format!("(;GM[Othello]TY[{kind}]BO[8 {START} X]B[f5];)"), expected)));
}

#[test]
fn a_fen_in_the_manner_of_chess_is_read_in_a_tag_or_bare() {
    check([
        (format!("{USUAL_FEN} b - - 0 1"), ""),
        (format!("FEN: \"{USUAL_FEN} b\""), ""),
        (format!("{USUAL_FEN} b - - 0 1 f5d6c3d3c4f4"), "f5d6c3d3c4f4"),
        (format!("{USUAL_FEN} b - - 0 1\n1. f5 d6\n{USUAL_FEN} b\nc4"), "f5d6 | c4"),
        (format!("[FEN \"{USUAL_FEN} b - - 0 1\"]\n1. f5 *"), "f5"),
        (USUAL_FEN.to_owned(), "exchange-fen"),
        (format!("8/{USUAL_FEN} b"), "exchange-fen"),
        (format!("p{USUAL_FEN} b"), "exchange-fen"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"]\n*".to_owned(), "exchange-other-game"),
    ]);
    let corners = format!("O{}X------- O", &START[1..56]);
    assert_eq!(read("p7/8/8/3pP3/3Pp3/8/8/P7 w - - 0 1"), [corners]);
}

fn quest_game(start: &str, moves: Value) -> Value {
    let players = json!([{"id": "ann", "name": "Ann {\"x\"}"}, {"id": "bob", "name": ""}]);
    let position = json!({"startPos": start, "moves": moves});
    json!({"id": "g", "created": "2026-03-04T11:15:07.000Z", "players": players, "position": position})
}

#[test]
fn othello_quest_is_read_in_any_layout() {
    let first = quest_game("f5d6", json!([{"m": "C3", "t": 1}, {"s": "LOSE:RESIGN"}]));
    let second = quest_game("", json!([{"m": "c4", "s": "LOSE:TIMEUP"}]));
    assert_eq!(
        json!(only(first.to_string()).meta),
        json!({"black": "Ann {\"x\"}", "white": "bob", "date": "2026-03-04", "imposed": 2})
    );
    let list = json!([first, second]);
    let layouts = [
        format!("{first}\n{second}\n"),
        format!("{first:#}\n{second:#}"),
        format!("{list}"),
        format!("{list:#}"),
        format!("{:#}", json!({"games": list})),
        format!("f5d6c3\n{second:#}"),
    ];
    check(layouts.map(|text| (text, "f5d6c3 | c4")));
}

#[test]
fn a_bad_game_of_othello_quest_does_not_stop_the_rest() {
    let game = quest_game("", json!([{"m": "f5"}, {"m": "d6"}])).to_string();
    for length in 6..game.len() {
        assert_eq!(read(format!("{}\n{game}", &game[..length])), ["exchange-cut-short", "f5d6"], "{length}");
    }
    check([
        (game.replace("d6", "i9"), "reversi-move-spelling"),
        (game.replace("d6", "-"), "reversi-cannot-pass"),
        (game.replace("\"d6\"", "d6") + &game, "exchange-quest-damaged | f5d6"),
        (game.replace("\"id\":\"g\"", "\"gtype\":\"go9\""), "exchange-other-game"),
        (game.replace("\"startPos\":\"\"", "\"size\":6"), "exchange-board-size"),
        (format!(r#"{{"format":1,"game":"reversi","moves":"c4","meta":{game}}}"#), "c4"),
    ]);
}

/// A diagram as the server prints it, below the players' lines.
fn server_diagram(position: Position) -> String {
    let marks = position.to_string().replace('X', "*");
    let rows = (1..=8).map(|row| format!("| {row}{}{row} \n", marks[row * 8 - 8..][..8].replace("", " ")));
    let players = "|a1 (1720.0 *) 00:59,1:0//02:00,1:0\n|bob (1720.0 O) 00:59,1:0//02:00,1:0\n|\n";
    let letters = "|   A B C D E F G H\n";
    format!("{players}{letters}{}{letters}|\n|{} to move\n", rows.collect::<String>(), &marks[65..])
}

#[test]
fn a_board_is_read_as_the_generic_game_server_prints_it() {
    let rows = "-------- -------- -------- ---O*--- ---*O--- -------- -------- --------";
    check([
        (format!("BO[8 {rows} *]"), ""),
        (format!("[8\n{}\n*]\nf5 d6", rows.replace(' ', "\n")), "f5d6"),
        (format!("8 {rows} *"), ""),
        (format!("[8 {rows}]"), "reversi-board-length"),
        ("BO[4 ---- -O*- -*O- ---- *]".to_owned(), "exchange-board-size"),
    ]);

    let (_, later) = Line::of(&only("f5")).unwrap();
    let (first, second) = (server_diagram(Position::START), server_diagram(later));
    let update = format!("/os: update .1 8 K?\n|  1: F5/0.50/0.30\n{second}");
    assert_eq!(read(update.repeat(2)), [later.to_string(), later.to_string()]);
    let join = format!("/os: join .1 8 K?\n|1 move(s)\n{first}|  1: F5/0.50/0.30\n{second}");
    assert_eq!(read(join), ["f5".to_owned(), later.to_string()]);
}
