//! Hanoi's rules, notation and set-ups.

use std::collections::HashMap;

use quartet_core::{
    Message,
    hanoi::{Peg, Position, Random, Rule, Setup, Transfer},
    record::{Notation, Setup as _, read_moves},
    rng::Rng,
};
use serde_json::{Value, json};

use crate::hanoi_oracle::variants;

fn read(fields: &Value) -> Result<Setup, Message> {
    Setup::from_object(fields.as_object().unwrap().clone())
}

#[test]
fn impossible_positions_are_refused_with_their_cause() {
    for (text, cause) in [
        ("1 2//", "hanoi-too-large"),
        ("2 1/1/", "hanoi-disc-twice"),
        ("3 1//", "hanoi-disc-missing"),
        ("//", "hanoi-disc-missing"),
        ("2 1/", "hanoi-peg-count"),
        ("2 1/////", "hanoi-peg-count"),
        ("25//", "hanoi-not-a-disc"),
        ("0//", "hanoi-not-a-disc"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().id, cause, "{text}");
    }
}

#[test]
fn positions_and_moves_read_as_people_type_them() {
    for text in [" 3, 2 / 1 / ", "３　２／１／", "3 2|1|", "32/1/-", "[3, 2] / [1] / []", "“3 2/1/”"] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), "3 2/1/", "{text}");
    }
    for text in ["1-3 1-5", " 1 - 3,\r\n1–5 ", "１－３　１－５", "1->3; 1→5"] {
        assert_eq!(Transfer::write_all(read_moves(text).unwrap()), "1-3 1-5", "{text}");
    }
}

#[test]
fn a_refused_move_says_why() {
    let position: Position = "3 2/1//".parse().unwrap();
    let play = |text, rule| position.play(read_moves(text).unwrap()[0], rule);
    for (text, rule, cause) in [
        ("3-4", Rule::Free, "hanoi-empty-peg"),
        ("1-2", Rule::Cyclic, "hanoi-too-large"),
        ("1-5", Rule::Free, "hanoi-peg-off-board"),
        ("5-1", Rule::Free, "hanoi-peg-off-board"),
        ("2-1", Rule::Cyclic, "hanoi-against-cyclic"),
        ("1-4", Rule::Adjacent, "hanoi-against-adjacent"),
    ] {
        assert_eq!(quartet_core::Message::from(play(text, rule).unwrap_err()).id, cause, "{text}");
    }
    assert_eq!(Rule::ALL.map(|rule| play("1-1", rule).unwrap()), [position; 3]);
}

#[test]
fn an_editor_moves_any_disc() {
    assert_eq!(Position::tower(3).with_disc_on(2, Peg::numbered(3).unwrap()).to_string(), "3 1//2");
}

#[test]
fn setups_are_written_in_full_and_read_back() {
    for (fields, written) in [
        (json!({}), r#"{"discs":3,"pegs":3,"rule":"free"}"#),
        (json!({"board": "3 2/1/", "goal": "//3 2 1"}), r#"{"board":"3 2/1/","pegs":3,"rule":"free"}"#),
        (json!({"board": "//1"}), r#"{"board":"//1","pegs":3,"rule":"free"}"#),
        (json!({"discs": 24, "pegs": "5", "rule": " Cyclic"}), r#"{"discs":24,"pegs":5,"rule":"cyclic"}"#),
        (json!({"goal": "/2//1"}), r#"{"board":"2 1///","goal":"/2//1","pegs":4,"rule":"free"}"#),
    ] {
        let setup = read(&fields).unwrap();
        assert_eq!(setup.write().to_string(), written);
        assert_eq!(read(&setup.write()), Ok(setup));
    }
}

#[test]
fn setups_that_disagree_are_refused() {
    for (fields, cause) in [
        (json!({"pegs": 6}), "field-not-in-range"),
        (json!({"rule": "spiral"}), "hanoi-no-such-rule"),
        (json!({"discs": 2, "board": "1//"}), "fields-disagree"),
        (json!({"pegs": 4, "goal": "1//"}), "fields-disagree"),
        (json!({"board": "1//", "goal": "///1"}), "hanoi-goal-pegs"),
        (json!({"board": "1//", "goal": "/2/1"}), "hanoi-goal-discs"),
    ] {
        assert_eq!(read(&fields).unwrap_err().id, cause, "{fields}");
    }
}

#[test]
fn random_games_are_uniform_and_never_already_over() {
    let mut rng = Rng::new(1);
    let mut counts = HashMap::new();
    for _ in 0..7200 {
        *counts.entry(Setup::tower(2).randomised(Random::Both, &mut rng)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 9 * 8);
    assert!(counts.iter().all(|(setup, count)| setup.start != setup.goal && (60..140).contains(count)));
    for (pegs, rule) in variants() {
        let towers = Setup::towers(1, pegs, rule);
        let [start, goal] = [Random::Start, Random::Goal].map(|ends| towers.randomised(ends, &mut rng));
        assert!(start.goal == towers.goal && start.start != start.goal);
        assert!(goal.start == towers.start && goal.start != goal.goal);
    }
}
