//! The review of a game of Hanoi or Fifteen.

use std::sync::atomic::AtomicBool;

use quartet_core::{
    Message,
    job::{Job, JobContext},
    message,
    record::Record,
};
use serde_json::json;

use super::Effort;
use crate::{
    cli::{output::Answer, translate},
    coach::puzzle::{grading::single_moves, rules::Puzzle},
    common::locale::certainty,
    session::{replay::Replay, timeline::Timeline},
};

pub fn review<P: Puzzle>(record: Record, effort: Effort) -> Result<Answer, Message> {
    let Timeline { setup, history, .. } = &Replay::<P>::whole(record)?.timeline;
    let moves = single_moves::<P>(history.played());
    let report = &mut |_, done| (effort.report_progress)(done);
    let context = JobContext { threads: effort.threads, cancelled: &AtomicBool::new(false), report };
    let standings = P::standings_in(&P::grading(setup, &moves)?.run(context));

    let graded = || {
        moves.iter().zip(standings.windows(2)).map(|(&played, pair)| {
            let loss = pair[0].loss(1, &pair[1]);
            let best = pair[0].best.filter(|_| loss > 0).unwrap_or(played);
            (played.to_string(), best.to_string(), loss, pair[0].is_exact && pair[1].is_exact, pair[1].distance)
        })
    };
    let (first, wasted) = (standings[0], standings[0].loss(moves.len(), &standings[moves.len()]));
    let listed = graded().map(|(played, best, loss, exact, distance)| {
        json!({"move": played, "best": best, "loss": loss, "exact": exact, "distance": distance})
    });
    let json =
        json!({"game": P::ID, "moves": listed.collect::<Vec<_>>(), "fewest": first.distance, "exact": first.is_exact});

    let rows = graded().zip(1..).map(|((played, best, loss, exact, distance), number)| {
        let start = format!("{number:4}. {played} {}{distance:<4}", if exact { ' ' } else { '~' });
        let verdict = (loss > 0).then(|| translate(&message!("cli-review-loss", loss = loss, best = best)));
        format!("{start} {}", verdict.unwrap_or_default()).trim_end().to_owned()
    });
    let total = message!(
        "cli-review-puzzle-total",
        moves = moves.len(),
        wasted = wasted,
        fewest = first.distance,
        certainty = certainty(first.is_exact)
    );
    Ok(Answer { json, for_people: rows.chain([translate(&total)]).collect::<Vec<_>>().join("\n") })
}
