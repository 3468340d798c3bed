//! How long a search takes to stop once it is cancelled.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use quartet_core::chance::Chance;

use crate::{ask::Asker, meter::timed, shuffles::Shuffles};

pub fn report(shuffles: &Shuffles, asker: Asker) {
    let (mut chance, mut slowest) = (Chance::new(shuffles.seed), Duration::ZERO);
    for board in shuffles.deal() {
        let cancelled = AtomicBool::new(false);
        thread::scope(|scope| {
            let search = scope.spawn(|| asker.solve(&board, &cancelled, |_| {}));
            thread::sleep(Duration::from_millis(chance.below(500) as u64));
            cancelled.store(true, Ordering::Relaxed);
            slowest = slowest.max(Duration::from_secs_f64(timed(|| search.join()).1.wall));
        });
    }
    println!("the slowest stop took {slowest:.1?}");
}
