use quartet_core::{
    fifteen::{
        Board,
        paste::{Splitter, read_position, split_positions},
    },
    record,
    rng::Rng,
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
fn a_board_is_found_in_code() {
    for text in [
        "start = Board([[8, 7, 6], [5, 4, 3], [2, 1, 0]])",
        "board2 = Puzzle(3, [8, 7, 6, 5, 4, 3, 2, 1, 0], name='a1')  # 30 moves",
        "d3 = ((8, 7, 6), (5, 4, 3), (2, 1, None))",
        "solve([8, 7, 6, 5, 4, 3, 2, 1, 0], goal=[1, 2, 3, 4, 5, 6, 7, 8, 0])",
        "solve([8, 7, 6, 5, 4, 3, 2, 1, 0], [1, 2, 3, 4, 5, 6, 7, 8, 0])",
        "assert solve([[8, 7, 6], [5, 4, 3], [2, 1, 0]], [[1, 2, 3], [4, 5, 6], [7, 8, 0]]) == 30",
        ">>> b = np.array([[8, 7, 6], [5, 4, 3], [2, 1, 0]], dtype=np.uint8)",
        "b = np.array([8.0, 7.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0, 0.0]).reshape(3, 3)",
        "b = np.array([[8, 7, 6],\n    [5, 4, 3],\n    [2, 1, 0]], dtype=np.int32)",
        "start = Board([\n    [8, 7, 6],  # row 1\n    [5, 4, 3],\n    [2, 1, 0],\n], size=3)",
        "const board2 = new Board({ size: 3, tiles: [8, 7, 6, 5, 4, 3, 2, 1, 0] });",
        r#"const puzzle = {"size": 3, "tiles": [[8, 7, 6], [5, 4, 3], [2, 1, 0]]};"#,
        "let board: [u8; 9] = [8, 7, 6, 5, 4, 3, 2, 1, 0]; // 3 rows",
        "const B2: [[u8; 3]; 3] = [[8u8, 7, 6], [5, 4, 3], [2, 1, 0]];",
        "let b = Board::<3, 3>::new(vec![vec![8, 7, 6], vec![5, 4, 3], vec![2, 1, 0]]).unwrap();",
        r#"let b = Puzzle::from_str("8 7 6/5 4 3/2 1 0").unwrap();"#,
        "static const uint8_t start[3][3] = { {8, 7, 6}, {5, 4, 3}, {2, 1, 0} }; /* 1 */",
        "int[][] b = new int[][] { new int[] {8, 7, 6}, new int[] {5, 4, 3}, new int[] {2, 1, 0} };",
        "std::array<int, 9> b{8, 7, 6, 5, 4, 3, 2, 1, 0};",
        "solve('876543210')",
        r#"game = {"tiles": [[8, 7, 6], [5, 4, 3], [2, 1, 0]]}"#,
        "b = Board(3, [8, 7, 6, 5, 4,\n    3, 2, 1, 0])",
    ] {
        assert_reads(text, DESCENDING);
    }
    assert_reads(
        "start = Board([[10, 2, 0, 4], [9, 1, 3, 8], [6, 5, 12, 15], [13, 7, 14, 11]])",
        "10 2 0 4/9 1 3 8/6 5 12 15/13 7 14 11",
    );
    assert_reads("b = [[1, 0, 3, 2], [5, 6, 4, 7]]", "1 0 3 2/5 6 4 7");
    assert_reads("np.array([1, 2, 3, 4, 0, 5]).reshape((2, 3))", "1 2 3/4 0 5");
    assert_reads(
        "b = [1, 2, 3, 4, 5, 6, 7, 8,\n9, 10, 11, 12, 13, 14, 0, 15]",
        "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15",
    );
    let named_like_squares = "b1 = [[1, 2, 3], [4, 0, 5]]\nb2 = [[2, 1, 3], [4, 5, 0]]";
    assert_eq!(crate::fifteen_moves::games(named_like_squares), ["1 2 3/4 0 5", "fifteen-unsolvable"]);
    let two = "solve([8, 7, 6, 5, 4, 3, 2, 1, 0], goal=[0, 1, 2, 3, 4, 5, 6, 7, 8])";
    assert_eq!(outcome(read_position(two)), "fifteen-several-positions");
    assert_eq!(outcome(read_position("f([[1, 2, 3], [4, five, 6], [7, 8, 0]])")), "fifteen-not-a-tile");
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
    let mut rng = Rng::new(1);
    for (width, height) in (2..=16).flat_map(|width| [2, 3, 9, 16].map(|height| (width, height))) {
        let board = Board::shuffled_oblong(width, height, &mut rng).to_string();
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
    let (mut rng, marks) = (Rng::new(2), "0123 \n\t,;|/[]x:-_.'\"é１(=UDLRu￪→".chars().collect::<Vec<_>>());
    for _ in 0..20_000 {
        split_positions((0..rng.below(24)).map(|_| marks[rng.below(marks.len())]).collect()).for_each(drop);
    }
}
