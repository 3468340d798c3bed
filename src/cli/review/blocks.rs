//! The review of a game of Blocks: each piece's finesse, and the bot's verdict on its place.

use quartet_core::{
    Message,
    blocks::{
        Move, Piece, Placement, Spin,
        bot::{Verdict, judge, worst},
    },
    message,
    record::Record,
};
use serde_json::{Value, json};

use super::Effort;
use crate::{
    cli::{output::Answer, translate},
    games::blocks::{Blocks, wording},
    session::{
        replay::{AnyReplay, Replay},
        rules::GameRules,
    },
};

pub fn review(record: Record, effort: Effort) -> Result<Answer, Message> {
    let replay = Replay::<Blocks>::whole(record)?;
    let (snapshot, progress) = (replay.snapshot(), replay.progress());
    let (figures, game) = (&snapshot.well.stats.0, &snapshot.well.log.0);
    let verdicts = effort.grade_each(game.len(), |place| {
        let (outlook, played) = game[place].to_judge();
        outlook.mode.rules().is_modern.then(|| judge(&outlook, played)).flatten()
    });
    let marks = worst(&verdicts);
    let pieces = || game.iter().zip(verdicts.iter().copied()).enumerate();

    let ms = progress.clock.as_millis() as u32;
    let moves = pieces().map(|(place, (placement, verdict))| piece_json(placement, verdict, marks.contains(&place)));
    let [singles, doubles, triples, fours] = figures.plain_clears;
    let json = json!({
        "game": Blocks::ID,
        "moves": moves.collect::<Vec<_>>(),
        "ms": ms,
        "pieces": figures.pieces,
        "lines": figures.lines,
        "keys": figures.keys,
        "wasted_keys": figures.wasted_keys,
        "clears": {"singles": singles, "doubles": doubles, "triples": triples, "fours": fours, "t_spins": figures.spins},
    });

    let rows =
        pieces().map(|(place, (placement, verdict))| row(place, placement, verdict.filter(|_| marks.contains(&place))));
    let total = message!(
        "cli-review-blocks-total",
        pieces = figures.pieces,
        lines = figures.lines,
        rates = wording::rates(figures, ms),
        wasted = figures.wasted_keys,
        singles = singles,
        doubles = doubles,
        triples = triples,
        fours = fours,
        spins = figures.spins,
    );
    Ok(Answer { json, for_people: rows.chain([translate(&total)]).collect::<Vec<_>>().join("\n") })
}

/// The piece's letter and then the presses.
fn spelled(piece: Piece, presses: &[Move]) -> String {
    presses.iter().fold(piece.kind.letter().to_string(), |text, press| format!("{text} {press}"))
}

/// Columns and rows, counted from 1.
fn cells(piece: Piece) -> [[i32; 2]; 4] {
    let mut cells = piece.cells().map(|(column, row)| [column + 1, row + 1]);
    cells.sort_unstable();
    cells
}

fn piece_json(placement: &Placement, verdict: Option<Verdict>, is_marked: bool) -> Value {
    let Placement { piece, finesse, clear, .. } = placement;
    let bot = |Verdict { best, harm }| json!({"piece": best.piece.kind.letter(), "hold": best.holds, "cells": cells(best.piece), "harm": harm});
    json!({
        "move": spelled(*piece, &finesse.used.listed),
        "best": spelled(*piece, finesse.best()),
        "loss": finesse.wasted(),
        "exact": finesse.is_exact,
        "presses": finesse.used.presses,
        "ms": placement.locked_ms,
        "cells": cells(*piece),
        "lines": clear.lines,
        "t_spin": clear.spin != Spin::None,
        "bot": verdict.map(bot),
        "marked": is_marked,
    })
}

fn row(place: usize, placement: &Placement, mark: Option<Verdict>) -> String {
    let Placement { piece, finesse, .. } = placement;
    let fault = (finesse.wasted() > 0)
        .then(|| message!("cli-review-wasted", wasted = finesse.wasted(), best = spelled(*piece, finesse.best())));
    let mark = mark.map(|Verdict { best, .. }| {
        let [[left, _], .., [right, _]] = cells(best.piece);
        let piece = best.piece.kind.letter().to_string();
        message!("cli-review-hurt", piece = piece, left = left as u32, right = right as u32)
    });
    let remarks: Vec<String> =
        [wording::announcement(placement.clear).0, fault, mark].iter().flatten().map(translate).collect();
    format!("{:4}. {:26} {}", place + 1, spelled(*piece, &finesse.used.listed), remarks.join("; ")).trim_end().into()
}
