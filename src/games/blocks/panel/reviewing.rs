//! The panel during a replay.

use quartet_core::{
    Message,
    blocks::{Piece, Placement},
    message,
};

use super::{Situation, figures};
use crate::{
    games::blocks::{
        review::{Review, SPEEDS, Watch},
        scene::ACCENT,
        wording::{self, title},
    },
    shell::{
        flow::Command,
        ui::{Control, Counter, Graph, Look, Panel, Rows},
    },
};

/// This many wasted keys make a bar of full height.
const FULL_BAR: f32 = 4.0;

pub fn panel(situation: &Situation, review: &Review) -> Panel {
    let (shown, all) = (situation.tally.pieces as usize, review.game.len());
    let speed = message!("blocks-replay-speed", speed = SPEEDS[review.speed].to_string());
    let next_speed = (speed.clone(), Look::Plain, Watch::Speed((review.speed + 1) % SPEEDS.len()).into());
    let mut buttons = vec![
        (message!("done"), Look::Plain, Watch::Close.into()),
        (message!("blocks-drill"), Look::usable(review.faults().next().is_some()), Watch::Drill.into()),
        (message!("take-over"), Look::Accent(ACCENT), Watch::TakeOver.into()),
    ];
    buttons.splice(1..1, situation.is_compact.then_some(next_speed));
    let speeds = (0..SPEEDS.len()).map(|speed| Watch::Speed(speed).into()).collect();
    Panel {
        subtitle: message!("blocks-replay-of", game = title(situation.terms)),
        counters: vec![
            Counter::new(message!("blocks-piece"), format!("{}/{all}", all.min(shown + 1))),
            Counter::stopwatch(&situation.progress),
            figures::speed(situation),
            figures::wasted(situation.tally),
        ],
        note: match review.game.get(shown).filter(|_| !review.is_playing) {
            Some(placement) => piece_note(situation, review, shown, placement),
            None => summary(review),
        },
        options: vec![graph(situation, review, shown), transport(review, shown)],
        ending: None,
        rows: Rows {
            buttons: vec![buttons],
            extras: vec![Control::Scale { value: speed, choices: speeds, chosen: review.speed }],
            progress: review.progress(),
            is_short: false,
        },
    }
}

fn summary(review: &Review) -> (Message, Message) {
    let heading = match review.progress() {
        Some(_) => message!("blocks-judging"),
        None => message!("blocks-marks-found", count = review.marks.len()),
    };
    let wasted = review.game.last().map_or(0, |last| last.figures.wasted_keys);
    (heading, message!("blocks-faults-found", faults = review.faults().count(), wasted = wasted))
}

fn piece_note(situation: &Situation, review: &Review, place: usize, placement: &Placement) -> (Message, Message) {
    let (finesse, letter) = (&placement.finesse, |piece: Piece| piece.kind.letter().to_string());
    match review.better_than(place) {
        Some(better) if review.marks.contains(&place) || finesse.wasted() == 0 => {
            let harm = if review.marks.contains(&place) { "marked" } else { "slight" };
            let first = if better.holds { "hold" } else { "go" };
            (
                message!("blocks-hurt", piece = letter(placement.piece), harm = harm),
                message!("blocks-better", piece = letter(better.piece), first = first),
            )
        }
        _ if finesse.wasted() > 0 => (wording::fault(placement), wording::keys(finesse.best(), &situation.bindings)),
        _ => (
            message!("blocks-clean", piece = letter(placement.piece)),
            wording::keys(finesse.best(), &situation.bindings),
        ),
    }
}

fn graph(situation: &Situation, review: &Review, shown: usize) -> Control {
    let mut points = figures::speeds(&review.game, 0);
    for (point, placement) in points.iter_mut().zip(&review.game) {
        point.loss = (placement.finesse.wasted() as f32 / FULL_BAR).min(1.0);
    }
    review.marks.iter().for_each(|&place| points[place].is_marked = true);
    let go_to: fn(usize) -> Command = |place| Watch::GoTo(place).into();
    let cursor = Some((shown.min(points.len() - 1), go_to));
    Control::Graph(Graph {
        title: wording::rates(situation.tally, situation.now_ms()),
        points,
        is_signed: false,
        cursor,
    })
}

fn transport(review: &Review, shown: usize) -> Control {
    let stops = review.stops();
    let jump = |label, place: Option<usize>| {
        (label, Look::usable(place.is_some()), Watch::GoTo(place.unwrap_or(shown)).into())
    };
    let play = if review.is_playing { message!("pause") } else { message!("playback") };
    Control::Buttons(vec![
        jump(message!("far-back"), stops.iter().copied().rfind(|&stop| stop < shown)),
        jump(message!("back"), shown.checked_sub(1)),
        (play, Look::Chosen(ACCENT), Watch::PlayOrPause.into()),
        jump(message!("forward"), Some(shown + 1).filter(|&next| next <= review.game.len())),
        jump(message!("far-forward"), stops.iter().copied().find(|&stop| stop > shown)),
    ])
}
