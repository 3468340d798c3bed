//! Measures the Hanoi solver for `docs/hanoi-solver.md`. Times are the thread's CPU time, which Linux reports.

use std::{
    fs,
    hint::black_box,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use quartet_core::{
    hanoi::{self, Peg, Random, Rule, Setup, Transfer, jobs::ReviewGame},
    job::JobUpdate,
    limits,
    rng::Rng,
};

fn main() {
    hanoi::solve(Setup::towers(12, 4, Rule::Adjacent), |_| {}).unwrap();
    print_peak_memory("of the largest search");
    let mut rng = Rng::new(1);
    for (pegs, rule) in [3, 4, 5].into_iter().flat_map(|pegs| Rule::ALL.map(|rule| (pegs, rule))) {
        let discs = if pegs == 3 { 24 } else { hanoi::most_discs(pegs) };
        let towers = Setup::towers(discs, pegs, rule);
        println!("{pegs} pegs, {}, {discs} discs", rule.name());
        let mut random = towers;
        // With the largest disc at home, the search would be a smaller one.
        while random == towers || random.start.peg_of(discs) == random.goal.peg_of(discs) {
            random = towers.randomised(Random::Both, &mut rng);
        }
        for (name, setup) in [("towers", towers), ("random", random), ("again", random)] {
            time(name, || format!("{} moves", hanoi::solve(setup, |_| {}).unwrap().length));
        }
        let moves = wander(random, &mut rng);
        time("review of a million moves", || {
            JobUpdate::run(ReviewGame::new(random, moves).unwrap(), 1, &AtomicBool::new(false), drop);
            String::new()
        });
    }
    time("streaming 24 discs", || {
        format!("{} moves", hanoi::solve(Setup::tower(24), |_| {}).unwrap().moves.map(black_box).count())
    });
    print_peak_memory("with the reviews");
    let mut delays: Vec<_> = (1..=15).map(|tries| stopping(Duration::from_millis(20 * tries))).collect();
    delays.sort();
    println!("From cancelling to stopping, by the clock: median {:.1?}, most {:.1?}", delays[7], delays[14]);
}

fn time(name: &str, work: impl FnOnce() -> String) {
    let cpu_ms = || {
        // The count is brought up to date when the thread gives way.
        thread::yield_now();
        let counts = fs::read_to_string("/proc/thread-self/schedstat").expect("Linux");
        counts.split(' ').next().and_then(|ns| ns.parse::<f64>().ok()).expect("nanoseconds") / 1e6
    };
    let before = cpu_ms();
    let result = work();
    println!("  {name}: {:.2} ms {result}", cpu_ms() - before);
}

fn print_peak_memory(name: &str) {
    let status = fs::read_to_string("/proc/self/status").expect("Linux");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).expect("the peak memory");
    println!("Peak memory {name}: {}", peak.trim());
}

/// As many random legal moves as a record may hold.
fn wander(Setup { mut start, rule, .. }: Setup, rng: &mut Rng) -> Vec<Transfer> {
    let pegs: Vec<Peg> = start.pegs().collect();
    let mut moves = Vec::new();
    while moves.len() < limits::MOVES {
        let [from, to] = [(); 2].map(|()| pegs[rng.below(pegs.len())]);
        if let Some(next) = start.play(Transfer { from, to }, rule).ok().filter(|&next| next != start) {
            start = next;
            moves.push(Transfer { from, to });
        }
    }
    moves
}

fn stopping(after: Duration) -> Duration {
    hanoi::forget_table();
    let (job, cancelled) = (ReviewGame::new(Setup::towers(12, 4, Rule::Cyclic), []), AtomicBool::new(false));
    let cancelled_at = thread::scope(|scope| {
        scope.spawn(|| JobUpdate::run(job.unwrap(), 1, &cancelled, drop));
        thread::sleep(after);
        cancelled.store(true, Ordering::Relaxed);
        Instant::now()
    });
    cancelled_at.elapsed()
}
