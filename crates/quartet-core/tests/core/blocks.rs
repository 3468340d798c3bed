use quartet_core::{
    blocks::{Dealer, KeyEvent, Kind, Piece, Stack},
    chance::Chance,
    record::{Notation, read_moves},
};

#[test]
fn chance_is_the_published_chacha8_stream() {
    // The first eight bytes for a key and nonce of zeros are 3e 00 ef 2f 89 5f 40 d6.
    let mut chance = Chance::new(0);
    assert_eq!([chance.below(1 << 31), chance.below(1 << 31)], [0x2fef_003e, 0xd640_5f89 % (1 << 31)]);
}

#[test]
fn a_seed_always_deals_the_same_pieces() {
    let deal = |queue: &[Kind], seed| {
        let mut dealer = Dealer::new(queue, seed);
        (0..20).map(|_| dealer.deal().letter()).collect::<String>()
    };
    assert_eq!(deal(&[], 0), "ZTZTSJSOTLILOJZZTOIL");
    assert_eq!(deal(&[], u64::MAX), "TTTSJLOZSOOSOTIIOJLS");
    assert_eq!(deal(&[Kind::T, Kind::I], 0), format!("TI{}", &deal(&[], 0)[..18]));
}

#[test]
fn pieces_start_flat_side_down_in_the_middle() {
    let starts = Kind::ALL.map(|kind| {
        let mut stack = Stack::empty(4);
        stack.lock(Piece::new(kind, 0));
        stack.lines().join("/")
    });
    let expected = [
        "...IIII...",
        "...J....../...JJJ....",
        ".....L..../...LLL....",
        "....OO..../....OO....",
        "....SS..../...SS.....",
        "....T...../...TTT....",
        "...ZZ...../....ZZ....",
    ];
    assert_eq!(starts, expected);
}

#[test]
fn full_rows_vanish_even_when_apart() {
    let rows = ["T.........", "XXXXXXXXXX", ".S........", "XXXXXXXXXX"].map(String::from);
    let mut stack = Stack::read(&rows, 21).unwrap();
    assert_eq!(stack.clear(), [0, 2]);
    assert_eq!(stack.lines(), ["T.........", ".S........"]);
}

#[test]
fn key_events_are_written_as_they_are_read() {
    let text = "0+left 4-right 8+soft 8+hard 9+cw 10+ccw 11+half 12+hold 1000end";
    assert_eq!(KeyEvent::write_all(read_moves(text).unwrap()), text);
    for text in ["100left", "+left", "100+jump", "200+left 100-left", "86400001end", "100é"] {
        assert!(read_moves::<KeyEvent>(text).is_err(), "{text}");
    }
}
