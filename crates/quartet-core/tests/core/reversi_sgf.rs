//! Reversi games in SGF.

use quartet_core::{message, record};
use serde_json::json;

use crate::reversi_files::{MIRRORED, START, WIPEOUT, check, only, read};

#[test]
fn the_main_line_is_read_however_it_is_spelled() {
    let spellings = [
        "(;GM[2];B[f5];W[d6];B[c3])",
        "(;FF[4]SZ[8:8];B[fe];W[DF];B[C3];)",
        "(\n;\nGaMe [2]\n;Black [fe]\n;White[df];B[cc]\n)",
        "(;GM[Othello];B[fe];W[df];B[cc])",
        "(;GM[2];B[fe](;W[df](;B[cc])(;B[ce];W[fd]))(;W[ff]AB[aa]))",
        r#"(;C[{"a": 1} ) ;B[c4\] \\]GM[2]C[(;GM[2\];B[e6\])];B[fe]TR[aa][bb];W[df];C[];B[cc])"#,
        "My game:\n(;CA[UTF-8]GM[2]RU[Japanese];B[fe];W[df];B[cc])\nThanks",
    ];
    check(spellings.map(|text| (text, "f5d6c3")));
}

#[test]
fn discs_and_the_side_to_move_are_set_up() {
    let start = |setup: &str| read(format!("(;GM[2]{setup})")).join(" | ");
    assert_eq!(start("AB[dd][e5]AW[e4][de]"), MIRRORED);
    assert_eq!(start("AB[dd:ee];AW[ed][de]"), MIRRORED);
    assert_eq!(start("AB[aa][ed][de]AW[dd][ee];AE[aa]PL[W]"), format!("{START} O"));
    assert_eq!(start("AB[ed][de]AW[dd][ee];W[e3]"), format!("{START} O e3"));
    assert_eq!(start("AB[aa];B[f5]"), format!("X{} X f5", &START[1..]));
    assert_eq!(start("AB[aa]AW[ba:ca];B[da]"), format!("XOO{} X d1", "-".repeat(61)));
    assert_eq!(start(";B[f5];AB[aa]"), "exchange-late-position");
    assert_eq!(start("AB[ii]"), "exchange-broken-tag");
}

#[test]
fn a_forced_pass_may_be_spelled_in_any_way_or_left_out() {
    let expected = format!("XO------XO{} X c1c2", "-".repeat(54));
    for pass in [";W[]", ";W[PA]", ";W[pass]", ";W[tt]", ""] {
        assert_eq!(read(format!("(;GM[2]AB[aa:ab]AW[ba:bb];B[c1]{pass};B[c2])")), [expected.as_str()], "{pass}");
    }
    check([("(;GM[2];B[f5];W[])", "reversi-cannot-pass"), ("(;GM[2];B[f5];B[d6])", "exchange-out-of-turn")]);
}

#[test]
fn what_is_said_of_the_game_is_kept() {
    let meta = only("(;GM[2]PB[A\\]n\\\nn]PW[Bo\nb]EV[Cup]PC[Here]DT[2026-03-04]RE[W+4.0];B[f5])").meta;
    let expected = json!({"black": "A]nn", "white": "Bo b", "event": "Cup", "date": "2026-03-04", "result": "30-34"});
    assert_eq!(json!(meta), expected);

    let sides = "BW".chars().cycle().enumerate().take(WIPEOUT.len() / 2);
    let moves: String = sides.map(|(index, side)| format!(";{side}[{}]", &WIPEOUT[index * 2..][..2])).collect();
    for (result, fits) in [("B+64", true), ("B+", true), ("W+R", true), ("Void", true), ("W+64", false), ("0", false)] {
        let warning = if fits { "" } else { " (exchange-wrong-result)" };
        assert_eq!(read(format!("(;GM[2]RE[{result}]{moves})")), [format!("{WIPEOUT}{warning}")], "{result}");
    }
}

#[test]
fn another_game_or_size_is_refused_by_name() {
    let refusal = |text: &str| record::read(text.as_bytes()).unwrap().next().unwrap().record.unwrap_err();
    assert_eq!(refusal("(;SZ[19]GM[1];B[pd](;W[dd])(;W[dp]))"), message!("exchange-other-game", game = "Go"));
    assert_eq!(refusal("(;FF[4]SZ[19];B[pd])"), message!("exchange-other-game", game = "Go"));
    assert_eq!(refusal("(;GM[11]SZ[8];B[f5])"), message!("exchange-other-game", game = "Hex"));
    assert_eq!(refusal("(;GM[2]AB[jj]SZ[10])"), message!("exchange-board-size", size = "10"));
}

#[test]
fn a_bad_game_does_not_stop_a_collection() {
    let game = "(;FF[4]GM[2];B[fe](;W[df])(;W[ff]))";
    for length in 12..game.len() {
        assert_eq!(read(format!("{}\n{game}", &game[..length])), ["exchange-cut-short", "f5d6"], "{length}");
    }
    check([
        (format!("{game}(;GM[1];B[aa])\n{game}"), "f5d6 | exchange-other-game | f5d6"),
        (format!("(;GM[2];B[fe];Wdf];B[cc]){game}"), "exchange-broken-tag | f5d6"),
    ]);
}

#[test]
fn deep_variations_do_not_overflow_the_stack() {
    let depth = 200_000;
    assert_eq!(read(format!("(;GM[2];B[f5]{};W[d6]{})", "(;".repeat(depth), ")".repeat(depth))), ["f5d6"]);
}
