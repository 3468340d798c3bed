//! Made-up exports, for the tests and the benchmark.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use quartet::platform::EXPORT_START;
use serde_json::json;

use crate::player::record_text;

pub fn packed(text: &str) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    file.write_all(text.as_bytes()).unwrap();
    file.finish().unwrap()
}

/// Solves of one disc, each a second slower than the last.
pub fn export_of(games: u64) -> Vec<u8> {
    let row = |number: u64| {
        let (id, outcome) = (format!("game-{number}"), json!({"category": "1-3-free-tower", "figure": 1000 * number}));
        let summary = json!({"id": id, "game": "hanoi", "finished_at": number, "helped": false, "counts": true, "outcome": outcome});
        format!(
            "{}\n",
            json!({"id": id, "summary": summary.to_string(), "record": record_text("hanoi", json!({"discs": 1}), "1-3")})
        )
    };
    packed(&format!("{EXPORT_START}\"settings\":{{}}}}\n{}", (1..=games).map(row).collect::<String>()))
}
