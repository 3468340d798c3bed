//! The real executable, with no display.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{player::record_text, reversi::WIPE_OUT};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Run {
    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn quartet(arguments: &str, input: &str) -> Run {
    quartet_at(tempfile::TempDir::new().unwrap().path(), arguments, input)
}

pub fn quartet_at(home: &std::path::Path, arguments: &str, input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quartet"));
    command.args(arguments.split_whitespace()).env("QUARTET_HOME", home).env("LANGUAGE", "en");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

#[test]
fn replay_prints_each_games_fields() {
    let records = [
        record_text("hanoi", json!({"discs": "3", "pegs": 3.0, "rule": "Free"}), "1-3 1-2 3-2"),
        record_text("fifteen", json!({"board": "8 7 6/5 4 3/2 1 0"}), "R2D"),
        record_text("reversi", json!({}), WIPE_OUT),
        record_text("tetris", json!({"mode": "classic", "queue": "IT", "board": ["XXX....XXX"]}), "20000end"),
    ];
    let run = quartet("replay --json", &records.join("\n"));
    let wiped_out = "--------------------X------XXX----XXXXX----XXX------X----------- O";
    assert_eq!(
        run.lines(),
        [
            json!({"game": "hanoi", "over": false, "board": "3/2 1/", "moves": 3, "optimal": 7}),
            json!({"game": "fifteen", "over": false, "board": "8 7 6/0 4 3/5 2 1", "moves": 3}),
            json!({"game": "reversi", "over": true, "board": wiped_out, "moves": 9, "black": 13, "white": 0, "black_score": 64}),
            json!({"game": "blocks", "over": false, "board": [], "pieces": 1, "lines": 1, "score": 0}),
        ]
    );
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
}

#[test]
fn replay_draws_the_board_for_people() {
    let run = quartet("replay -", &record_text("hanoi", json!({"board": "3/2/1"}), "3-2"));
    assert_eq!(run.out, "Hanoi, unfinished: 3 discs, 1 move\n1 | 3\n2 | 2 1\n3 |\n\n");
}

#[test]
fn a_refused_record_is_named_with_its_move_and_cause_and_does_not_stop_the_rest() {
    let refusals = [
        ("hanoi", json!({}), "1-1 1-3 2-1", "Move 3 (2-1): Peg 2 is empty."),
        ("hanoi", json!({}), "1-3 1-4", "Move 2 (1-4): There is no peg 4."),
        ("hanoi", json!({"discs": 1}), "1-3 3-1", "Move 2 (3-1): The game is already over."),
        ("hanoi", json!({"discs": 1e9}), "", "The field “discs” must be a whole number from 1 to 24"),
        ("hanoi", json!({"disks": 4}), "", "The field “disks” is not known."),
        ("hanoi", json!({"pegs": 6}), "", "The field “pegs” must be a whole number from 3 to 5"),
        ("reversi", json!({}), "f5d6a1", "Move 3 (a1): Black would flip nothing on a1."),
        ("reversi", json!({}), "f5 pass", "Move 2 (pass): White has a move"),
        ("fifteen", json!({"classic": 3}), "R2 D3", "Move 3 (D3): Only 2 tiles can slide down."),
        ("fifteen", json!({"classic": 3}), "1 8", "Move 2 (8): Tile 8 doesn’t touch the gap."),
        ("blocks", json!({}), "8+left 4-left", "Move 2 (4-left): It is earlier than"),
        ("blocks", json!({}), "99999999999end", "Move 1 (99999999999end): Its time is past the limit"),
        ("\u{1b}[2Jchess", json!({}), "", "There is no game called “ [2jchess”."),
    ];
    let mut records: Vec<_> =
        refusals.iter().map(|(game, setup, moves, _)| record_text(game, setup.clone(), moves)).collect();
    records.push(record_text("reversi", json!({}), "f5"));
    let run = quartet("replay --json", &records.join("\n\n"));

    let (lines, errors) = (run.lines(), run.errors.lines().collect::<Vec<_>>());
    for (index, (.., cause)) in refusals.iter().enumerate() {
        let error = lines[index]["error"].as_str().unwrap();
        assert!(error.starts_with(&format!("Record {}, at line {}: {cause}", index + 1, 2 * index + 1)), "{error}");
        assert_eq!(errors[index], format!("quartet: {error}"));
    }
    assert_eq!((run.status, &lines[refusals.len()]["black"]), (1, &json!(4)));
}

#[test]
fn a_wrong_call_exits_with_2_and_a_missing_file_with_1() {
    for arguments in ["play chess", "play", "replay --fast", "dance"] {
        assert_eq!(quartet(arguments, "").status, 2, "{arguments}");
    }
    for arguments in ["replay no-such-file", "open no-such-file"] {
        let run = quartet(arguments, "");
        assert!(run.status == 1 && run.errors.starts_with("quartet: no-such-file can’t be read"), "{}", run.errors);
    }
}

#[test]
fn open_refuses_a_bad_record_before_it_needs_a_window() {
    let run = quartet("open -", &record_text("hanoi", json!({}), "2-1"));
    assert_eq!((run.status, run.errors.as_str()), (1, "quartet: Move 1 (2-1): Peg 2 is empty.\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_in_a_sentence() {
    for arguments in ["", "play Othello --classic"] {
        let run = quartet(arguments, "");
        assert!(run.status == 1 && run.errors.starts_with("quartet: There is no display"), "{}", run.errors);
        assert_eq!(run.errors.lines().count(), 1);
    }
}

#[test]
fn solve_answers_each_line_and_goes_on_after_a_bad_one() {
    let corner = format!("XO{}", "-".repeat(62));
    let run = quartet("solve reversi --json --threads 1", &format!("{corner} X\n\n{corner} O\nXO X\n{WIPE_OUT}\r\n"));
    let mut lines = run.lines();
    assert!(run.status == 1 && lines.remove(2)["error"].as_str().unwrap().starts_with("Line 4: A position is 64"));
    let answers: Vec<Value> = lines.iter().map(|line| json!([line["move"], line["score"], line["exact"]])).collect();
    assert_eq!(answers, [json!(["c1", 64, true]), json!(["pass", -64, true]), json!(["pass", -64, true])]);
    assert!(lines[0]["nodes"].as_u64() > Some(0));
}

#[test]
fn a_position_that_starts_with_dashes_is_not_an_option() {
    let run = quartet(&format!("solve reversi {}OX X --json", "-".repeat(62)), "");
    assert_eq!((run.status, &run.lines()[0]["move"]), (0, &json!("f8")));
}

#[test]
fn review_refuses_what_replay_refuses() {
    let run = quartet("review --json", "f5d6a1");
    assert_eq!((run.status, run.out), (1, quartet("replay --json", "f5d6a1").out));
}

#[test]
fn gtp_plays_until_it_is_told_to_quit() {
    let run = quartet("gtp --level 3 --move-ms 5000", "play black f5\ngenmove white\nquit\nname\n");
    assert!(["d6", "f4", "f6"].map(|reply| format!("= \n\n= {reply}\n\n= \n\n")).contains(&run.out), "{}", run.out);
    assert_eq!((run.status, quartet("gtp --level 11", "").status), (0, 2));
}

#[test]
fn review_faults_no_first_move_and_knows_a_finished_games_score() {
    let reviews = quartet("review --json", &format!("d3\n\nc4\n\nf5\n\n{WIPE_OUT}")).lines();
    assert_eq!(reviews.iter().map(|review| review["moves"][0]["loss"].clone()).collect::<Vec<_>>(), [0; 4]);
    assert_eq!(reviews[3]["moves"][8], json!({"move": "c5", "best": "c5", "loss": 0, "exact": true, "score": 64}));
}

#[test]
fn completions_and_manual_pages_know_every_command() {
    let folder = tempfile::TempDir::new().unwrap();
    let run = |arguments: &[&str]| {
        let mut quartet = std::process::Command::new(env!("CARGO_BIN_EXE_quartet"));
        String::from_utf8(quartet.args(arguments).output().unwrap().stdout).unwrap()
    };
    let completions = run(&["completions", "fish"]);
    run(&["manual", folder.path().to_str().unwrap()]);
    for (command, option) in [("play", "classic"), ("replay", "json"), ("solve", "seconds"), ("gtp", "level")] {
        let page = std::fs::read_to_string(folder.path().join(format!("quartet-{command}.1"))).unwrap();
        assert!(page.contains(option) && completions.contains(&format!("{command}\" -l {option}")), "{command}");
    }
}
