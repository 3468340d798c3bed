//! Files in the shapes that other programs write, on the command line and in the window.

use std::fs;

use quartet::storage::sharing::FileCommand;
use serde_json::Value;

use crate::{
    command_line::quartet,
    player::{Player, replayed},
};

const FOLDER: &str = "crates/quartet-core/tests/samples";

/// Each file's name and text, and the fields that `replay --json` must print for its one game.
fn samples() -> Vec<(String, String, Value)> {
    let read = |name: &str| fs::read_to_string(format!("{FOLDER}/{name}")).unwrap();
    let sample = |line: &str| {
        let (name, expected) = line.split_once('\t').unwrap();
        let [expected]: [Value; 1] = serde_json::from_str(expected).unwrap();
        (name.to_owned(), read(name), expected)
    };
    read("expected.tsv").lines().skip(1).map(sample).collect()
}

#[track_caller]
fn assert_has_fields(found: &Value, expected: &Value, name: &str) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&found[field], value, "{field} of {name}");
    }
}

#[test]
fn each_replays_as_one_game_with_no_warning() {
    for (name, text, expected) in samples() {
        let run = quartet("replay --json", &text);
        assert_eq!((run.status, run.lines().len(), run.errors.as_str()), (0, 1, ""), "{name}");
        assert_has_fields(&run.lines()[0], &expected, &name);
    }
}

#[test]
fn each_opens_when_it_is_pasted() {
    for (name, text, expected) in samples() {
        let player = Player::new(FileCommand::Read(text.into()));
        assert_has_fields(&replayed(&player.record().to_json()), &expected, &name);
    }
}

#[test]
fn a_result_that_does_not_fit_the_moves_is_a_warning() {
    let text = fs::read_to_string(format!("{FOLDER}/reversi-xot.pgn")).unwrap().replace("50-14", "40-24");
    let run = quartet("replay --json", &text);
    let line = &run.lines()[0];
    let warning = line["warnings"][0].as_str().unwrap();
    assert_eq!((run.status, &line["black"]), (0, &Value::from(50)));
    assert!(warning.contains("40-24") && run.errors.contains(warning), "{}", run.errors);

    let mut player = Player::new(FileCommand::Read(text.clone().into()));
    assert_eq!((player.warning().as_str(), player.keys("Esc").progress().over), (warning, true));
    let mut player = Player::new(FileCommand::Read(text.repeat(2).into()));
    assert_eq!(player.press_button(FileCommand::Choose(1)).warning(), warning);
}
