//! Reversi games as other programs write them, and as people paste them.

use quartet_core::{
    record::{self, Record, Setup as _, Unit, read_moves},
    reversi::{Ply, Position, Setup, Side, exchange::Format},
    rng::Rng,
};
use serde_json::json;

const TIGER: &str = "f5d6c3d3c4";
/// A shortest game: Black has all 13 discs.
pub const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";
const WIPEOUT_IN_DOUBT: &str = "e6f4e3f6g5d6e7f5c5 (exchange-wrong-result)";
pub const START: &str = "---------------------------OX------XO---------------------------";
pub const MIRRORED: &str = "---------------------------XO------OX--------------------------- X";

/// Each entry as its board and moves, or as its refusal's innermost id. The ids of its warnings follow in brackets.
pub fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let cause = |why: quartet_core::Message| match why.args.last() {
        Some((_, quartet_core::message::Arg::Message(cause))) => cause.id.to_owned(),
        _ => why.id.to_owned(),
    };
    let show = |record: Record| match record.setup.get("board") {
        Some(board) => format!("{} {}", board.as_str().unwrap(), record.moves).trim_end().to_owned(),
        None => record.moves,
    };
    let describe = |entry: record::Entry| {
        let warnings: String = entry.warnings.iter().map(|warning| format!(" ({})", warning.id)).collect();
        entry.record.map_or_else(cause, show) + &warnings
    };
    match record::read(bytes.as_ref()) {
        Ok(entries) => entries.map(describe).collect(),
        Err(why) => vec![cause(why)],
    }
}

pub fn only(text: impl AsRef<[u8]>) -> Record {
    let mut entries: Vec<_> = record::read(text.as_ref()).unwrap().collect();
    assert_eq!(entries.len(), 1, "{}", String::from_utf8_lossy(text.as_ref()));
    entries.remove(0).record.unwrap()
}

/// Reports every case that fails, not only the first.
pub fn check<T: AsRef<str>>(cases: impl IntoIterator<Item = (T, &'static str)>) {
    let fault = |(text, expected): (T, &str)| {
        let found = read(text.as_ref()).join(" | ");
        (found != expected).then(|| format!("{:?} gave {found:?}, not {expected:?}", text.as_ref()))
    };
    let faults: Vec<String> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Plays at random, and returns the squares and the position after them.
fn random_game(rng: &mut Rng, mut position: Position, most: usize) -> (Vec<String>, Position) {
    let mut moves = Vec::new();
    loop {
        position = if position.must_pass() { position.pass() } else { position };
        let legal: Vec<_> = position.legal_moves().squares().collect();
        if legal.is_empty() || moves.len() == most {
            return (moves, position);
        }
        let square = legal[rng.below(legal.len())];
        moves.push(square.to_string());
        position = position.play(square).unwrap();
    }
}

#[test]
fn a_transcript_is_read_however_it_is_spelled() {
    let spellings = [
        "F5 D6 C3 D3 C4",
        "1. f5 d6 2. c3 d3 3. c4",
        "1.f5 2.d6 3.c3 4.d3 5.c4",
        "1 f5 d6\r\n2 c3 d3\r\n3 c4\r\n",
        "1\tf5\td6\n2\tc3\td3\n3\tc4",
        "1. f5 d6 2.\nc3 d3 3. c4 *",
        "f5\rd6\rc3\rd3\rc4",
        "f5-d6-c3-d3-c4",
        "f5, d6, c3!, d3?, c4.",
        "棋譜：Ｆ５ｄ６ｃ３ｄ３ｃ４です",
        "\u{feff}Round 3 in room B2\nMoves: f5d6c3d3c4\n-- \nShould I have played g7?",
        "F5 is how I always start\nf5d6c3d3c4",
        "Table C4, 2024-03-02: \"f5d6c3d3c4\" was my game",
        "https://example.org/?moves=f5d6c3d3c4&view=1",
        "> f5d6c\n3d3c4",
        "```\nf5 d6 c3\n\nd3 c4\n```",
        "id\tmoves\tblack\n7\tf5d6c3d3c4\tann1\t2024",
        "1. f5 {the usual,\nnot e6} d6 (1... f6) 2. c3 d3 3. c4",
    ];
    check(spellings.map(|text| (text, TIGER)));
    let utf16: Vec<u8> = format!("\u{feff}{TIGER}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(read(utf16), [TIGER]);
}

#[test]
fn a_typo_is_neither_skipped_nor_taken_for_the_end() {
    let typos = [
        "f5d6i9c3",
        "f5d6c3d",
        "f5d6c33d3",
        "f5d6\u{441}3d3",
        "f5d6#c3",
        "f5d6-3",
        "f5d6#3d3",
        "f5 d6 i9 c3",
        "f5 d6 xx c3",
        "f5 d6 33 c3",
        "f5 d6 c3 d9",
        "f5 d6 c3 d",
        "t5 c4 e3",
        "f5 xx c4 e3",
        "f5\nd6\ni9",
        "f5\nd6\nxx\nc3",
        "1. f5 d6\n2. xx d3",
        "f5d6c3\ni9c4f4",
    ];
    check(typos.map(|text| (text, "reversi-move-spelling")));
    check([
        ("f5 d6 then c3 d3", "exchange-words-among-moves"),
        ("f5d6\nand later\nc3d3", "exchange-words-among-moves"),
        ("f5 d6 {oops c3", "exchange-unclosed"),
        ("f5 pass d6", "reversi-cannot-pass"),
        ("f5d6a1c3", "f5d6a1c3"),
        ("See you in room B2", "record-none"),
    ]);
}

#[test]
fn the_rules_tell_wrapped_lines_from_a_list_of_games() {
    check([
        ("f5d6c3\nf5f6e6\nc4e3f6", "f5d6c3 | f5f6e6 | c4e3f6"),
        ("f5 f6\ne6 f4\ne3", "f5f6e6f4e3"),
        ("f5f6\ne6f4e3", "exchange-unclear-wrap"),
        ("1. f5 f6\n1. e6 f4 2. e3", "f5f6 | e6f4e3"),
        ("f5d6i9c3\nf5d6c3d3c4", "reversi-move-spelling | f5d6c3d3c4"),
    ]);
    let mut rng = Rng::new(1);
    for width in (1..=40).chain([60]) {
        let games = [(); 3].map(|()| random_game(&mut rng, Position::START, 60).0);
        let lines: Vec<String> = games.iter().flat_map(|game| game.chunks(width)).map(|line| line.join(" ")).collect();
        assert_eq!(read(lines.join("\n")), games.map(|game| game.concat()), "{width} to a line");
    }
}

#[test]
fn a_game_from_the_mirrored_start_keeps_that_start() {
    let moves = random_game(&mut Rng::new(2), MIRRORED.parse().unwrap(), 60).0;
    assert_eq!(read(moves.join("\n")), [format!("{MIRRORED} {}", moves.concat())]);
}

#[test]
fn a_position_is_read_on_one_line_or_in_rows() {
    let rows = |spell: fn(usize, &str) -> String| -> String {
        (0..8).map(|row| spell(row + 1, &START[row * 8..][..8]) + "\n").collect()
    };
    let bare = rows(|_, row| row.to_owned());
    let drawn = rows(|number, row| format!("{number} |{}| {number}", row.replace("", " ").replace('-', ".")));
    let letters = "    a b c d e f g h\n";
    check([
        (format!("{START} X"), ""),
        (format!("Position: {START}X f5d6"), "f5d6"),
        (format!("{START} X; f5:+0; e6:+0;"), ""),
        (format!("1\t{START} X\t60\t0\tf5"), ""),
        (format!("{START} X\n{START} X\nMoves:\nf5 d6"), " | f5d6"),
        (format!("{bare}X\nf5d6"), "f5d6"),
        (format!("{} X f5", bare.trim_end()), "f5"),
        (format!("{letters}{drawn}{letters}\nBlack to move"), ""),
        (format!("Black's turn:\n{letters}{drawn}"), ""),
        (format!("{bare}Black 2, White 2"), "reversi-board-side"),
        (format!("{START} f5d6"), "reversi-board-side"),
        (format!("{START}O X f5d6"), "reversi-board-length"),
        (format!("{} X f5d6", &START[3..]), "reversi-board-length"),
        (format!("Q{} X f5d6", &START[1..]), "reversi-board-mark"),
        (format!("*{} X", &START[1..]), "exchange-two-black-marks"),
        (format!("{}X\nf5d6", &bare[9..]), "exchange-board-rows"),
        (format!("h g f e d c b a\n{bare}X"), "exchange-board-rows"),
    ]);
    assert_eq!(read(format!("{drawn}White to move\n1. e3")), [format!("{START} O e3")]);
}

#[test]
fn pgn_gives_its_main_line_and_its_tags() {
    let text = "[Event \"Room \"B2\"\"][Date \"????.??.??\"]\n[Black \"Zoë \\\"Z\\\"\"]\n[Result \"20-44\"]\n\
                1. f5! {\"best\": (e6} d6 $1 (1... f6 {)} (1... f4)) ; c4\n2. c3 20-44\nThanks!";
    assert_eq!(only(text).moves, "f5d6c3");
    let meta = json!({
        "black": "Zoë \"Z\"", "event": "Room \"B2\"", "result": "20-44",
        "variations": ["f5f6", "f5f4"], "comments": {"f5": "\"best\": (e6", "f5d6": "c4", "f5f6": ")"},
    });
    assert_eq!(json!(only(text).meta), meta);
    check([
        ("[Event \"a\"]\n1. f5 d6\n[Event \"b\"]\n1. c4 *", "f5d6 | c4"),
        ("[Event \"a\"]\n1. f5 {oh d6\n[Event \"b\"]\n1. c4 {ok} *", "exchange-unclosed | c4"),
        ("[Event \"a\"]\n1. f5 (d6 *", "exchange-unclosed"),
        ("[Event \"a\"]\n1. f5 i9 *", "reversi-move-spelling"),
        ("[Event \"a\"]\n1. f5 1-0 d6", "exchange-after-result"),
        ("[Event \"a\n1. f5 *", "exchange-broken-tag"),
        ("[Result \"33-31\"]\n1. f5 d6", "exchange-cut-short"),
        ("[Variant \"Anti\"]\n1. f5 *", "exchange-variant"),
        ("[SetUp \"1\"]\n1. f5 *", "exchange-no-position"),
        ("[Event \"a\"]\n1. e4 e5 2. Nf3 Nc6 1-0", "exchange-other-game"),
    ]);
}

#[test]
fn ggf_is_read_only_as_the_usual_game() {
    check([
        ("2 (;GM[Othello]TY[s8r4]B[F5/1.5/0.01]\nW[d6//2];)(;GM[Othello]B[c4];)", "f5d6 | c4"),
        ("(;GM[Othello]B[f5]W[d\n(;GM[Othello]B[c4];)", "exchange-cut-short | c4"),
        ("(;GM[Othello]B[f5]B[d6];)", "exchange-out-of-turn"),
        ("(;GM[Othello]B[f5]W[i9];)", "reversi-move-spelling"),
        ("(;GM[Othello]B[f5]Wd6]B[c3];)", "exchange-broken-tag"),
        ("(;GM[Othello]TY[8a]B[f5];)", "exchange-variant"),
        ("(;GM[Othello]TY[10]B[g6];)", "exchange-board-size"),
        ("(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)", "exchange-board-size"),
    ]);
}

fn wthor(stated: u8, games: &[(u8, &[u8])]) -> Vec<u8> {
    let mut file = vec![20, 24, 3, 2, stated, 0, 0, 0, 0, 0, 0xe8, 0x07, 8, 0, 22, 0];
    for &(score, moves) in games {
        file.extend([1, 0, b'{', 0, 3, 0, score, score].iter().chain(moves).chain(&[0; 60]).take(68));
    }
    file
}

#[test]
fn wthor_gives_each_game_by_its_number() {
    let wipeout: &[u8] = &[65, 46, 35, 66, 57, 64, 75, 56, 53];
    let file = wthor(4, &[(64, wipeout), (30, wipeout), (32, &[56, 0, 64]), (20, &[56, 64, 33])]);
    assert_eq!(read(&file), [WIPEOUT, WIPEOUT_IN_DOUBT, "exchange-wthor-square", "f5d6c3"]);
    let last = record::read(&file).unwrap().last().unwrap();
    assert_eq!((last.line, last.unit), (4, Unit::Game));
    assert_eq!(json!(last.record.unwrap().meta), json!({"date": "2024", "result": "20-44"}));
    assert_eq!(read(&file[..100]), [WIPEOUT, "exchange-wthor-length"]);
    for (at, byte, cause) in [(12, 10, "exchange-board-size"), (13, 1, "exchange-wthor-solitaire")] {
        let mut file = file.clone();
        file[at] = byte;
        assert_eq!(read(file), [cause]);
    }
}

#[test]
fn a_result_that_does_not_fit_a_finished_game_is_a_warning() {
    let moves = WIPEOUT.as_bytes().chunks(2).zip("BW".chars().cycle());
    let moves: String = moves.map(|(square, side)| format!("{side}[{}]", str::from_utf8(square).unwrap())).collect();
    let wrong = WIPEOUT_IN_DOUBT;
    for (result, expected) in [("64-0", WIPEOUT), ("13-0", WIPEOUT), ("1-0", WIPEOUT), ("0-64", wrong), ("0-1", wrong)]
    {
        check([
            (format!("{WIPEOUT} {result}"), expected),
            (format!("{WIPEOUT}\nResult: {result}"), expected),
            (format!("[Result \"{result}\"]\n{WIPEOUT}"), expected),
        ]);
    }
    let leads = [("+64.00", WIPEOUT), ("+13", WIPEOUT), ("-64:t", WIPEOUT), ("+2.000", wrong)];
    check(leads.map(|(lead, expected)| (format!("(;GM[Othello]RE[{lead}]{moves};)"), expected)));
    assert_eq!(only(format!("[Result \"0-64\"]\n{WIPEOUT} 0-64")).meta["result"], "64-0");
}

#[test]
fn a_record_is_never_taken_for_a_transcript() {
    check([
        (r#"c4e3 {"format":1,"game":"reversi","moves":"f5"}"#, "record-stray-text | f5"),
        ("[Event \"a\"]\n{\"format\":1,\"game\":\"reversi\",\"moves\":\"f5\"}", "record-stray-text | f5"),
        (r#"{"format":1,"game":"reversi","moves":"f5d6"#, "record-cut-short"),
        (r#"--- X","moves":"f5d6"}"#, "record-none"),
        ("{game: reversi, moves: f5d6}", "record-not-json"),
    ]);
}

#[test]
fn the_formats_are_written_as_other_programs_expect() {
    let record = only(r#"{"format":1,"game":"reversi","moves":"f5d6c3","meta":{"black":"A \"B\" [C]"}}"#);
    let pgn = "[Event \"?\"]\n[Date \"????.??.??\"]\n[Black \"A \\\"B\\\" [C]\"]\n[White \"?\"]\n[Result \"*\"]\n\n";
    let board = "-------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";
    let ggf = format!("(;GM[Othello]PB[A \"B\" \\[C\\]]TY[8]RE[?]BO[8 {board}]B[F5]W[D6]B[C3];)\n");
    assert_eq!(Format::Transcript.write(&record).unwrap(), "f5d6c3\n");
    assert_eq!(Format::Pgn.write(&record).unwrap(), format!("{pgn}1. f5 d6 2. c3 *\n"));
    assert_eq!(Format::Ggf.write(&record).unwrap(), ggf);
    assert_eq!(Format::Pgn.write(&Record { moves: "a1".into(), ..record.clone() }).unwrap_err().id, "move-refused");
    assert_eq!(Format::Pgn.write(&Record { game: "hanoi".into(), ..record }).unwrap_err().id, "exchange-only-reversi");
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = Rng::new(3);
    let names = ["Zoë 白", "a\"] b\\", "{\"format\": 1}", "(;GM[Go];)", "f5d6 ”]", "[Black \"x\"]"];
    for round in 0..400 {
        let scattered: String = (0..64).map(|_| ['X', 'O', '-', 'O'][rng.below(4)]).collect();
        let start = [format!("{START} X"), format!("{scattered} {}", ["X", "O"][rng.below(2)])];
        let start: Position = start[round % 2].parse().unwrap();
        let length = [rng.below(4), rng.below(60), 60][rng.below(3)];
        let (moves, end) = random_game(&mut rng, start, length);
        let black = if end.is_over() { end.score(Side::Black) } else { 40 };
        let [first, second, event] = [(); 3].map(|()| names[rng.below(names.len())]);
        let result = format!("{black}-{}", 64 - black);
        let meta = json!({"black": first, "white": second, "event": event, "date": "2024.03.02", "result": result});
        let [setup, meta] = [Setup { start }.write(), meta].map(|value| value.as_object().unwrap().clone());
        let record = Record { game: "reversi".into(), setup, moves: moves.concat(), meta };

        let again = |format: Format| only(format.write(&record).unwrap());
        assert_eq!([again(Format::Pgn), again(Format::Ggf)], [record.clone(), record.clone()]);
        assert_eq!(again(Format::Transcript), Record { meta: Default::default(), ..record.clone() });
        let position = again(Format::Position);
        assert_eq!((Setup::from_object(position.setup).unwrap().start, position.moves), (end, String::new()));
    }
}

#[test]
fn a_line_break_of_any_kind_in_a_name_is_written_as_a_space() {
    for mark in ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'] {
        let mut record = only(TIGER);
        record.meta.insert("black".into(), format!("Ann{mark}Lee").into());
        for format in [Format::Pgn, Format::Ggf] {
            assert_eq!(only(format.write(&record).unwrap()).meta["black"], "Ann Lee");
        }
    }
}

#[test]
fn an_address_in_a_tag_is_not_taken_for_a_damaged_link() {
    let link = record::link::write("", &only(TIGER));
    check([
        ("[Site \"https://example.org/#game=12\"]\n1. f5 *".to_owned(), "f5"),
        ("(;GM[Othello]PC[example.org/%23game=12]B[f5];)".to_owned(), "f5"),
        (format!("[Event \"a\"]\n{link}"), TIGER),
        ("f5 https://example.org/#game=12".to_owned(), "link-damaged"),
    ]);
}

#[test]
fn the_search_for_more_moves_goes_no_further_than_that_for_a_game() {
    let apart = |lines| format!("f5d6\n{}c3d3", "word\n".repeat(lines));
    assert_eq!(read(apart(20_000)), ["exchange-words-among-moves"]);
    assert_eq!(read(apart(30_000)), ["f5d6", "exchange-no-game-near"]);
}

#[test]
fn mangled_files_are_read_or_refused_without_a_panic() {
    let record = only(format!("{MIRRORED} c5e6f3e3"));
    let mut samples = [Format::Transcript, Format::Pgn, Format::Ggf].map(|f| f.write(&record).unwrap()).to_vec();
    samples.push((0..8).map(|row| format!("{} {}\n", row + 1, &START[row * 8..][..8])).collect::<String>() + "X f5");
    samples.push("1. f5 d6 (x)\n2. c3 {y} d3\t33-31\nc4e3".to_owned());
    samples.extend(
        [
            r"(;GM[2]SZ[8]AB[ed][d5]AW[dd:dd][ee]PL[B]C[a\]b]RE[B+2];B[fe](;W[d6];B[])(;W[tt]))",
            r#"[{"players":[{"id":"a"}],"position":{"startPos":"f5","moves":[{"m":"d6"},{"s":"LOSE:RESIGN"}]}}]"#,
            "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1 f5",
            "BO[4 ---- -O*- -*O- ---- *]",
        ]
        .map(String::from),
    );
    let noise: Vec<char> = "{}[]()\";:/-\\\n\t $*019axé“（ﬁ½●\u{0}".chars().collect();
    let mut rng = Rng::new(4);
    for round in 0..18_000 {
        let mut text: Vec<char> = samples[round % samples.len()].chars().collect();
        for _ in 0..=rng.below(4) {
            let at = rng.below(text.len());
            text.splice(at..at + rng.below(2), [noise[rng.below(noise.len())]]);
        }
        text.truncate(rng.below(4 * text.len()));
        let entries = record::read(String::from_iter(text).as_bytes()).into_iter().flatten();
        for record in entries.filter_map(|entry| entry.record.ok()) {
            assert!(read_moves::<Ply>(&record.moves).is_ok() && Setup::from_object(record.setup).is_ok());
        }
    }
}
