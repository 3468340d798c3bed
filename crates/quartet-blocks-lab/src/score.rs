//! Long games for score.

use std::{fmt, ops::Range};

use quartet_core::blocks::{Mode, Spin, bot::plan};

use crate::{game::new_game, times::Times};

/// In percent of the lines, as fours or T-spins.
const LEAST_HARD_SHARE: u32 = 60;

#[derive(Default)]
struct Stats {
    pieces: u32,
    lines: u32,
    in_fours: u32,
    in_spins: u32,
    in_minis: u32,
    points: u64,
    highest: i32,
    top_outs: u32,
    times: Times,
}

/// Returns whether the bot met its target.
pub fn report(seeds: Range<u64>, pieces: u32, nodes: usize) -> bool {
    let mut all = Stats::default();
    for seed in seeds {
        let stats = play(seed, pieces, nodes);
        println!("Seed {seed}: {stats}");
        all.add(stats);
    }
    println!("Overall: {all}");
    all.top_outs == 0 && 100 * (all.in_fours + all.in_spins + all.in_minis) >= LEAST_HARD_SHARE * all.lines
}

fn play(seed: u64, pieces: u32, nodes: usize) -> Stats {
    let (mut game, mut stats) = (new_game(Mode::Marathon, seed), Stats::default());
    while game.pieces < pieces && !game.has_topped_out {
        let clear = game.play(stats.times.measure(|| plan(&game.outlook, nodes)).expect("the piece fits"));
        match clear.spin {
            Spin::Full => stats.in_spins += clear.lines,
            Spin::Mini => stats.in_minis += clear.lines,
            Spin::None if clear.lines == 4 => stats.in_fours += clear.lines,
            Spin::None => {}
        }
        stats.points += clear.points(1);
        stats.highest = stats.highest.max(game.outlook.terrain.top());
    }
    Stats { pieces: game.pieces, lines: game.lines, top_outs: game.has_topped_out.into(), ..stats }
}

impl Stats {
    fn add(&mut self, other: Self) {
        self.pieces += other.pieces;
        self.lines += other.lines;
        self.in_fours += other.in_fours;
        self.in_spins += other.in_spins;
        self.in_minis += other.in_minis;
        self.points += other.points;
        self.highest = self.highest.max(other.highest);
        self.top_outs += other.top_outs;
        self.times.add(other.times);
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { pieces, lines, highest, top_outs, times, .. } = self;
        let [fours, spins, minis] =
            [self.in_fours, self.in_spins, self.in_minis].map(|part| f64::from(100 * part) / f64::from(*lines));
        let points = self.points / u64::from(*pieces);
        write!(f, "{pieces} pieces, {lines} lines: {fours:.1}% fours, {spins:.1}% T-spins, {minis:.1}% minis; ")?;
        write!(f, "{points} points a piece; highest {highest}, {top_outs} top-outs; {times}")
    }
}
