//! How long calls took.

use std::{fmt, hint::black_box, time::Instant};

#[derive(Default)]
pub struct Times {
    ms: Vec<f64>,
    /// The worst when each slow call gets three tries, since other programs may have interrupted it.
    retried_ms: f64,
}

impl Times {
    pub fn measure<T>(&mut self, call: impl Fn() -> T) -> T {
        let timed = || {
            let started = Instant::now();
            (black_box(call()), started.elapsed().as_secs_f64() * 1000.0)
        };
        let (result, ms) = timed();
        self.ms.push(ms);
        if ms > self.retried_ms {
            self.retried_ms = self.retried_ms.max(ms.min(timed().1).min(timed().1));
        }
        result
    }

    pub fn calls(&self) -> usize {
        self.ms.len()
    }

    pub fn add(&mut self, other: Self) {
        self.ms.extend(other.ms);
        self.retried_ms = self.retried_ms.max(other.retried_ms);
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut ms = self.ms.clone();
        ms.sort_by(f64::total_cmp);
        let (mean, most, worst) = (ms.iter().sum::<f64>() / ms.len() as f64, ms[ms.len() * 99 / 100], ms[ms.len() - 1]);
        write!(f, "mean {mean:.1} ms, 99% {most:.1} ms, worst {worst:.1} ms ({:.1} retried)", self.retried_ms)
    }
}
