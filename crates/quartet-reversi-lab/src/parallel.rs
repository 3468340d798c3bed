//! Spreads numbered pieces of work over the cores.

use std::{num::NonZero, thread};

/// The results for 0 to `count`, in order. Each depends on its number alone, so the cores do not change them.
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let mut shares: Vec<_> = thread::scope(|scope| {
        let work = &work;
        let share = |first| scope.spawn(move || (first..count).step_by(threads).map(work).collect::<Vec<T>>());
        let running: Vec<_> = (0..threads).map(share).collect();
        running.into_iter().map(|share| share.join().expect("a share of the work").into_iter()).collect()
    });
    (0..count).filter_map(|number| shares[number % threads].next()).collect()
}
