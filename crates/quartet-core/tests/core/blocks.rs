use quartet_core::{
    blocks::{
        Dealer, Finesse, Garbage, Key, KeyEvent, Kind, LockTimer, Mode, Piece, Rules, Setup, Spin, Stack, Steering,
        Terrain,
    },
    record::{Notation, read_moves},
    rng::Rng,
};

#[test]
fn rng_is_the_published_chacha8_stream() {
    // The first eight bytes for a key and nonce of zeros are 3e 00 ef 2f 89 5f 40 d6.
    let mut rng = Rng::new(0);
    assert_eq!([rng.below(1 << 31), rng.below(1 << 31)], [0x2fef_003e, 0xd640_5f89 % (1 << 31)]);
}

#[test]
fn a_seed_always_deals_the_same_pieces() {
    let deal = |queue: &[Kind], seed| {
        let mut dealer = Dealer::new(&Setup { queue: queue.to_vec(), ..Setup::new(Mode::Classic, seed) });
        (0..20).map(|_| dealer.deal().letter()).collect::<String>()
    };
    assert_eq!(deal(&[], 0), "ZTZTSJSOTLILOJZZTOIL");
    assert_eq!(deal(&[], u64::MAX), "TTTSJLOZSOOSOTIIOJLS");
    assert_eq!(deal(&[Kind::T, Kind::I], 0), format!("TI{}", &deal(&[], 0)[..18]));
}

#[test]
fn a_seed_always_deals_the_same_bags_and_garbage() {
    let deal = |queue: &[Kind], skip| {
        let mut dealer = Dealer::new(&Setup { queue: queue.to_vec(), skip, ..Setup::new(Mode::Sprint, 0) });
        (0..21).map(|_| dealer.deal().letter()).collect::<String>()
    };
    assert_eq!(deal(&[], 0), "LIJTSOZITZJLOSTIZLJSO");
    assert_eq!(deal(&[Kind::T], 3)[..19], format!("T{}", &deal(&[], 0)[3..]));

    let mut stack = Stack::empty(40);
    Garbage::new(10, 0).settle(&mut stack, &[]);
    let holes: Vec<usize> = stack.lines().iter().map(|row| row.find('.').unwrap() + 1).collect();
    assert_eq!(holes, [4, 10, 6, 5, 7, 10, 3, 8, 10, 4]);
}

#[test]
fn more_garbage_rises_after_a_piece_that_clears_nothing() {
    let (mut garbage, mut stack) = (Garbage::new(13, 0), Stack::empty(40));
    let mut settle = |cleared: &[i32]| (garbage.settle(&mut stack, cleared), garbage.left());
    assert_eq!([settle(&[]), settle(&[8, 9, 10]), settle(&[]), settle(&[])], [(10, 13), (0, 11), (2, 11), (0, 11)]);
}

#[test]
fn kicks_may_lift_a_piece_only_so_often_between_new_lowest_rows() {
    let low = Piece::new(Kind::S, 5);
    let (high, mut timer) = (low.shift(0, 2), LockTimer::new(low));
    for _ in 0..30 {
        assert!(timer.allows(low, high));
        timer.restart(low, high);
    }
    assert!(!timer.allows(low, high) && timer.allows(high, low));
    timer.follow(low.shift(0, -1), false, 0);
    assert!(timer.allows(low, high));
}

#[test]
fn the_fewest_presses_on_an_empty_well_are_those_that_players_learn() {
    let terrain = Terrain::empty(40);
    let fewest = |kind, turns| {
        let places = (-6..7).map(|right| Piece::new(kind, 20).turn(turns).shift(right, 0));
        let fewest = places.filter(|&piece| terrain.fits(piece)).map(|piece| {
            let mut used = Steering::default();
            (0..9).for_each(|_| used.press(Key::Left));
            Finesse::judge(used, &Rules::MODERN, &terrain, terrain.landing(piece), Spin::None, 1).best().len()
        });
        fewest.collect::<Vec<_>>()
    };
    assert_eq!(fewest(Kind::O, 0), [1, 2, 2, 1, 0, 1, 2, 2, 1]);
    assert_eq!(fewest(Kind::I, 0), [1, 2, 1, 0, 1, 2, 1]);
    assert_eq!(fewest(Kind::I, 1), [2, 2, 2, 2, 1, 1, 2, 2, 2, 2]);
    assert_eq!(fewest(Kind::T, 0), [1, 2, 1, 0, 1, 2, 2, 1]);
    assert_eq!(fewest(Kind::T, 1), [2, 2, 3, 2, 1, 2, 3, 3, 2]);
    assert_eq!(fewest(Kind::Z, 1), [2, 2, 2, 1, 1, 2, 3, 2, 2]);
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
    let text = "0+left 4-right 8+soft 8+hard 9+cw 10+ccw 11+half 12+hold 16+left:168 1000end";
    assert_eq!(KeyEvent::write_all(read_moves(text).unwrap()), text);
    for text in [
        "100left",
        "+left",
        "100+jump",
        "200+left 100-left",
        "86400001end",
        "100é",
        "0+left:",
        "0-left:4",
        "0+left:65536",
    ] {
        assert!(read_moves::<KeyEvent>(text).is_err(), "{text}");
    }
}
