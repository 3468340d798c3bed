//! `quartet solve` and `quartet review` for Hanoi and Fifteen.

use serde_json::{Value, json};

use crate::{
    command_line::quartet,
    player::{record_text, replayed},
};

/// Checks that a solution, replayed, ends its puzzle. Returns its length and whether it is called optimal.
fn checked(game: &str, setup: Value, answer: &Value) -> Value {
    let ending = replayed(&record_text(game, setup, answer["moves"].as_str().unwrap()));
    assert_eq!((&ending["over"], &ending["moves"]), (&json!(true), &answer["length"]));
    json!([answer["length"], answer["optimal"]])
}

#[test]
fn hanoi_is_solved_from_flags_a_position_or_lines() {
    for (arguments, setup, expected) in [
        ("--discs 12", json!({"discs": 12}), json!([4095, true])),
        ("--discs 4 --rule cyclic", json!({"discs": 4, "rule": "cyclic"}), json!([59, true])),
        ("--discs 12 --pegs 4", json!({"discs": 12, "pegs": 4}), json!([81, true])),
        ("--discs 12 --pegs 5", json!({"discs": 12, "pegs": 5}), json!([47, false])),
        ("2 1/3/ --goal 3/21/", json!({"board": "2 1/3/", "goal": "3/2 1/"}), json!([5, true])),
        ("-/1/-/- --rule Adjacent", json!({"board": "/1//", "rule": "adjacent"}), json!([2, true])),
    ] {
        assert_eq!(
            checked("hanoi", setup, &quartet(&format!("solve hanoi --json {arguments}"), "").lines()[0]),
            expected
        );
    }
    assert_eq!(replayed(&record_text("hanoi", json!({"discs": 6, "pegs": 5}), ""))["optimal"], 15);
    let run = quartet("solve hanoi --json", "# two\r\n2/1/\r\n1 2//\r\n//1\r\n");
    let refusal = json!({"error": "Line 3: Disc 2 can’t rest on the smaller disc 1."});
    assert_eq!(
        run.lines(),
        [
            json!({"moves": "1-3 2-3", "length": 2, "optimal": true}),
            refusal,
            json!({"moves": "", "length": 0, "optimal": true})
        ]
    );
}

#[test]
fn what_is_past_a_limit_is_refused_and_a_wrong_flag_is_a_wrong_call() {
    for (arguments, status) in [
        ("hanoi --discs 25", 1),
        ("hanoi --discs 24 --rule adjacent", 1),
        ("hanoi --discs 13 --pegs 4 --rule cyclic", 1),
        ("hanoi 21// --pegs 4", 1),
        ("hanoi --discs 3 --pegs 6", 2),
        ("fifteen --discs 3", 2),
        ("blocks", 1),
    ] {
        assert_eq!(quartet(&format!("solve {arguments}"), "").status, status, "{arguments}");
    }
}

#[test]
fn fifteen_is_solved_a_line_or_a_grid_at_a_time() {
    let run = quartet("solve fifteen --json", "8 6 7/2 5 4/3 0 1\n1 2 3\n_ 4 5\n\n2 1/3 0\n");
    let answers = run.lines();
    assert_eq!(checked("fifteen", json!({"board": "8 6 7/2 5 4/3 0 1"}), &answers[0]), json!([31, true]));
    assert_eq!((&answers[1]["moves"], run.status), (&json!("LL"), 1));
    assert!(answers[2]["error"].as_str().unwrap().starts_with("Line 5: This board can’t be solved."));

    for (argument, input) in
        [("", "1\t2\t3\n4\t5\t\n7\t8\t6\n"), ("", "1;2;3\n4;;5\n7;8;6"), ("-1,1,3,4,2,5,7,8,6", "")]
    {
        assert_eq!(quartet(&format!("solve fifteen {argument}"), input).status, 0, "{argument}{input}");
    }
    assert_eq!(replayed("C4D3A5B61E2F7890")["board"], "12 4 13 3/10 5 11 6/1 14 2 15/7 8 9 0");
    let board = replayed(&record_text("fifteen", json!({"classic": 6}), ""))["board"].clone();
    let answer = &quartet("solve fifteen --json --seconds 1", board.as_str().unwrap()).lines()[0];
    assert_eq!(checked("fifteen", json!({"board": board}), answer)[1], false);
}

#[test]
fn review_lists_each_single_move_with_its_loss() {
    let records = [
        record_text("hanoi", json!({"discs": 2}), "1-3 3-3 3-2 1-3"),
        record_text("fifteen", json!({"board": "1 2 3/4 5 6/7 0 8"}), "7 L2"),
    ];
    let graded = |review: &Value| -> Vec<Value> {
        review["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!([it["move"], it["best"], it["loss"], it["exact"]]))
            .collect()
    };
    let reviews = quartet("review --json", &records.join("\n")).lines();
    assert_eq!(
        graded(&reviews[0]),
        [json!(["1-3", "1-2", 1, true]), json!(["3-2", "3-2", 0, true]), json!(["1-3", "1-3", 0, true])]
    );
    assert_eq!(
        graded(&reviews[1]),
        [json!(["R", "L", 2, true]), json!(["L", "L", 0, true]), json!(["L", "L", 0, true])]
    );
}
