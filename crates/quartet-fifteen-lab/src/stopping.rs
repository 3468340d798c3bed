//! How long a search takes to stop once it is cancelled.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use quartet_core::rng::Rng;

use crate::{meter::timed, runner::Runner, shuffles::Shuffles};

pub fn report(shuffles: &Shuffles, runner: Runner) {
    let (mut rng, mut slowest) = (Rng::new(shuffles.seed), Duration::ZERO);
    for board in shuffles.deal() {
        let cancelled = AtomicBool::new(false);
        thread::scope(|scope| {
            let search = scope.spawn(|| runner.solve(&board, &cancelled, |_| {}));
            thread::sleep(Duration::from_millis(rng.below(500) as u64));
            cancelled.store(true, Ordering::Relaxed);
            slowest = slowest.max(Duration::from_secs_f64(timed(|| search.join()).1.wall));
        });
    }
    println!("the slowest stop took {slowest:.1?}");
}
