use quartet_core::{
    chance::Chance,
    fifteen::{
        Board,
        paste::{Splitter, read_position, split_positions},
    },
    record,
};

const DESCENDING: &str = "8 7 6/5 4 3/2 1 0";

fn outcome(board: Result<Board, quartet_core::Message>) -> String {
    board.map_or_else(|cause| cause.id.into(), |board| board.to_string())
}

/// Reads a text as a position and as a file, which must agree.
fn assert_reads(text: &str, board: &str) {
    assert_eq!(outcome(read_position(text)), board, "{text}");
    let entries: Vec<_> = record::read(text.as_bytes()).unwrap_or_else(|cause| panic!("{text}: {cause:?}")).collect();
    let [entry] = &entries[..] else { panic!("{text}: {entries:?}") };
    let record = entry.record.as_ref().unwrap_or_else(|cause| panic!("{text}: {cause:?}"));
    assert!(entry.is_foreign && record.game == "fifteen" && record.moves.is_empty(), "{text}");
    assert_eq!(record.setup["board"], board, "{text}");
}

#[test]
fn spellings_of_one_board_agree() {
    for text in [
        "8 7 6 5 4 3 2 1 0",
        "3x3:8,7,6,5,4,3,2,1,0",
        "3×3 8 7 6 5 4 3 2 1 0",
        "3 x 3\n\n8 7 6\n5 4 3\n2 1 0",
        "3\n8 7 6\n5 4 3\n2 1 0",
        " 8  7  6\n 5  4  3\n 2  1  _\n",
        "\u{feff}8\t7\t6\r\n5\t4\t3\r\n2\t1\tX\r\n",
        "8 7 6\r5 4 3\r2 1",
        "8 7 6/5 4 3/2 1 9",
        "8,7,6,/5,4,3,/2,1,-1",
        "8-7-6/5-4-3/2-1-0",
        "[[8, 7, 6], [5, 4, 3], [2, 1, 0]]",
        "[\n  [8, 7, 6],\n  [5, 4, 3],\n  [2, 1, null]\n]",
        "array([[8., 7., 6.],\n       [5., 4., 3.],\n       [2., 1., 0.]])",
        "start = {{8,7,6},{5,4,3},{2,1,0}};",
        "['8', '7', '6', '5', '4', '3', '2', '1', ' ']",
        "[8 7 6; 5 4 3; 2 1 0]",
        "8;7;6\n5;4;3\n2;1;*",
        "8 7 6 | 5 4 3 | 2 1 .",
        "８　７　６／５　４　３／２　１　０",
        "876543210",
        "876/543/21_",
        "876\n543\n21_",
        "8\n7\n6\n5\n4\n3\n2\n1\n0",
        "Board:\n```text\n08 07 06\n05 04 03\n02 01 --\n```",
        "+---+---+---+\n| 8 | 7 | 6 |\n+---+---+---+\n| 5 | 4 | 3 |\n+---+---+---+\n| 2 | 1 |   |\n+---+---+---+",
        "┌─┬─┬─┐\n│8│7│6│\n│5│4│3│\n│2│1│ │\n└─┴─┴─┘",
        "number\tboard\toptimal\n1\t8 7 6/5 4 3/2 1 0\t30",
    ] {
        assert_reads(text, DESCENDING);
    }
}

#[test]
fn sizes_and_unmarked_gaps_are_read() {
    assert_reads("3x2:1,2,3,4,0,5", "1 2 3/4 0 5");
    assert_reads("2x3:1,2,3,4,0,5", "1 2/3 4/0 5");
    assert_reads("1 2 3\n4   6\n7 5 8", "1 2 3/4 0 6/7 5 8");
    assert_reads("1 2 3\n4 x 6\n7 5 8", "1 2 3/4 0 6/7 5 8");
    assert_reads("1,2,3,4\n5,6,7,8\n9,10,11,\n13,14,15,12", "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
    assert_reads("1,2,3\n,4,6\n7,5,8", "1 2 3/0 4 6/7 5 8");
    assert_reads("1\t2\t3\n4\t5\t\n7\t8\t6", "1 2 3/4 5 0/7 8 6");
    assert_reads("123456789ABCDE0F", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
    assert_reads("1 2 3 4\n5 6 7 0\n9 10 11 8\n13 14 15 12", "1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12");
    let mut chance = Chance::new(1);
    for (width, height) in (2..=16).flat_map(|width| [2, 3, 9, 16].map(|height| (width, height))) {
        let board = Board::shuffled_oblong(width, height, &mut chance).to_string();
        for text in
            [board.clone(), board.replace('/', "\n"), format!("{width}x{height}:{}", board.replace(['/', ' '], ","))]
        {
            assert_reads(&text, &board);
        }
    }
}

#[test]
fn refusals_name_their_cause() {
    for (text, cause) in [
        ("1 2 3/4 5 5/7 8 0", "fifteen-tile-twice"),
        ("1 2 3\n4 5 5\n7 8 0", "fifteen-tile-twice"),
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "fifteen-unsolvable"),
        ("1 2 3 4 5 6 7 8 9 10 11 0", "fifteen-shape-unclear"),
        ("1 2 3 4 5 6 0", "fifteen-count"),
        ("1 2 3 4 5 6 7 8", "fifteen-gap-unmarked"),
        ("1 2 3\n4 6\n7 5 8", "fifteen-gap-unmarked"),
        ("1 2 3/4 6/7 5 8", "fifteen-gap-unmarked"),
        ("4x4:8,7,6,5,4,3,2,1,0", "fifteen-size-disagrees"),
        ("1 2 3\n4 five 6\n7 8 0", "fifteen-not-a-tile"),
        ("1 2 3\n4 5\n6 7 0", "fifteen-row-length"),
        ("1 2/3 0\n1 2/0 3", "fifteen-several-positions"),
        (" \n", "fifteen-no-position"),
        (&"1 ".repeat(9000), "fifteen-line-too-long"),
    ] {
        assert_eq!(outcome(read_position(text)), cause, "{text}");
    }
    let entry = record::read(b"1 2 3/4 5 6/8 7 0").unwrap().next().unwrap();
    assert_eq!(entry.record.unwrap_err().id, "fifteen-unsolvable");
    for text in ["2024-12-25 10:30", "I won 3 to 1", "33 31\n40 24", "--- --- --- ---"] {
        assert_eq!(record::read(text.as_bytes()).err().unwrap().id, "record-none", "{text}");
    }
}

#[test]
fn a_stream_holds_lines_and_grids() {
    let text = "# mixed\n1 2/3 0\n8 7 6\n5 4 3\n2 1 0\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3 0\n1 2 0 3\nwhat\n8 7 6 5 4 3 2 1 9\n1 2/0 3";
    let found: Vec<_> = split_positions(text.into()).map(|pasted| (pasted.line, outcome(pasted.board))).collect();
    let expected = [
        (2, "1 2/3 0"),
        (3, DESCENDING),
        (6, "1 2 3/4 5 6/7 0 8"),
        (10, "1 2/3 0"),
        (11, "1 2/0 3"),
        (12, "fifteen-not-a-tile"),
        (13, DESCENDING),
        (14, "1 2/0 3"),
    ];
    assert_eq!(found, expected.map(|(line, board)| (line, board.to_owned())));
    for line in [DESCENDING, "8 7 6 5 4 3 2 1 0\r\n", "2x2:1,2,0,3"] {
        assert_eq!(Splitter::default().push(line).len(), 1, "{line} is answered without waiting for more");
    }
}

#[test]
fn noise_is_never_fatal() {
    let (mut chance, marks) = (Chance::new(2), "0123 \n\t,;|/[]x:-_.'\"é１".chars().collect::<Vec<_>>());
    for _ in 0..20_000 {
        split_positions((0..chance.below(24)).map(|_| marks[chance.below(marks.len())]).collect()).for_each(drop);
    }
}
