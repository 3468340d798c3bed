use std::collections::{HashMap, VecDeque};

use quartet_core::{
    hanoi::{Peg, Position, Transfer},
    record::{Notation, read_moves},
};

#[test]
fn a_tower_takes_two_to_the_n_less_one() {
    for discs in 1..=24 {
        assert_eq!(Position::tower(discs).fewest_moves(), 2u64.pow(discs.into()) - 1);
    }
}

#[test]
fn fewest_moves_agree_with_breadth_first_search_from_every_position() {
    let goal: Position = "//6 5 4 3 2 1".parse().unwrap();
    let mut distances = HashMap::from([(goal, 0)]);
    let mut frontier = VecDeque::from([goal]);
    while let Some(position) = frontier.pop_front() {
        for (from, to) in Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to))) {
            if let Ok(next) = position.play(Transfer { from, to })
                && !distances.contains_key(&next)
            {
                distances.insert(next, distances[&position] + 1);
                frontier.push_back(next);
            }
        }
    }
    assert_eq!(distances.len(), 3usize.pow(6));
    for (position, distance) in distances {
        assert_eq!(position.fewest_moves(), distance, "{position}");
        assert_eq!(position.is_solved(), distance == 0);
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn impossible_positions_are_refused_with_their_cause() {
    for (text, cause) in [
        ("1 2//", "hanoi-too-large"),
        ("2 1/1/", "hanoi-disc-twice"),
        ("3 1//", "hanoi-disc-missing"),
        ("//", "hanoi-disc-missing"),
        ("2 1/", "hanoi-peg-count"),
        ("25//", "hanoi-not-a-disc"),
        ("0//", "hanoi-not-a-disc"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().id, cause, "{text}");
    }
}

#[test]
fn moves_read_as_people_type_them() {
    for text in ["1-3 1-2", " 1 - 3,\r\n1–2 ", "１－３　１－２", "1->3; 1→2"] {
        assert_eq!(Transfer::write_all(read_moves(text).unwrap()), "1-3 1-2", "{text}");
    }
}
