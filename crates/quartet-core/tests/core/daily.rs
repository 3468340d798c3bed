use std::sync::atomic::AtomicBool;

use quartet_core::{
    daily::{Challenge, Challenges, Day},
    job::{Job, JobContext},
    reversi::{Position, Side, Square},
};

fn challenges(day: u32) -> Vec<Challenge> {
    Challenges(Day(day)).run(JobContext { threads: 1, cancelled: &AtomicBool::new(false), report: &mut |_, _| {} })
}

/// Black's margin under perfect play, by trying everything.
fn perfect_margin(position: Position) -> i32 {
    let position = position.past_forced_pass();
    let margins = Square::all().filter_map(|square| position.play(square).ok()).map(perfect_margin);
    if position.to_move() == Side::Black { margins.max() } else { margins.min() }
        .unwrap_or(position.margin(Side::Black))
}

#[test]
fn a_date_always_gives_the_same_challenges() {
    for line in include_str!("../../../../tests/fixtures/daily.jsonl").lines() {
        let (day, pinned): (u32, Vec<Challenge>) = serde_json::from_str(line).unwrap();
        assert_eq!(challenges(day), pinned);
    }
}

#[test]
fn each_days_endgame_is_won_by_its_par() {
    for day in 21_000..21_012 {
        let endgame = &challenges(day)[1];
        let position = endgame.setup["board"].as_str().unwrap().parse().unwrap();
        assert!(endgame.par > 0 && perfect_margin(position) == endgame.par as i32, "{endgame:?}");
    }
}

#[test]
fn a_day_is_a_date_in_utc_and_a_streak_stands_until_a_whole_day_is_missed() {
    assert_eq!([1_709_251_199, 1_709_251_200].map(|time| Day::at(time).to_string()), ["2024-02-29", "2024-03-01"]);
    let streak = |today| Day(today).streak(|day| [3, 5, 6, 7].contains(&day.0));
    assert_eq!([7, 8, 9].map(streak), [3, 3, 0]);
}
