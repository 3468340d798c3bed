//! How long a search takes to stop once it is cancelled.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use quartet_core::{
    reversi::{
        Position,
        engine::{Engine, Limits, Task},
    },
    rng::Rng,
};

const SEARCHES: usize = 200;

pub fn report(threads: usize) {
    let (mut engine, mut rng, mut delays) = (Engine::new(threads, 64 << 10), Rng::new(0), Vec::new());
    while delays.len() < SEARCHES {
        let moves = rng.below(38);
        let advance = |position: Position, _| position.play(position.random_move(&mut rng)?).ok();
        let Some(position) = (0..moves).try_fold(Position::START, advance) else {
            continue;
        };
        let cancelled = AtomicBool::new(false);
        thread::scope(|scope| {
            let task = Task { position, limits: Limits::NONE, cancelled: &cancelled };
            let engine = &mut engine;
            let search = scope.spawn(move || engine.best_move(task, |_, _| {}));
            thread::sleep(Duration::from_millis(rng.below(100) as u64));
            let asked = Instant::now();
            cancelled.store(true, Relaxed);
            search.join().expect("a search");
            delays.push(asked.elapsed());
        });
    }
    delays.sort();
    println!(
        "{SEARCHES} searches stopped after {:.1?} at the median, and {:.1?} at most",
        delays[SEARCHES / 2],
        delays[SEARCHES - 1]
    );
}
