//! The panel during a game, and its result.

use std::cmp::Ordering;

use quartet_core::{
    Message, message,
    reversi::{Side, opening_name},
};

use super::{SituationItem, button, disc_counters, starting::opponent_controls};
use crate::{
    games::reversi::{orders::Ask, scene::ACCENT},
    shell::{
        flow::{Command, Stage},
        game::{Choice, Progress},
        strings::clock_text,
        ui::{Counter, Ending, Look, Panel, Rows, pause_button},
    },
};

/// An opening's name stays this many moves after the game has left it.
const NAME_LINGERS: usize = 4;

pub fn panel(situation: &SituationItem, progress: &Progress, stage: Stage) -> Panel {
    let (board, opponent) = (situation.board, situation.opponent);
    let (position, is_waiting) = (board.position, opponent.is_to_move(board.position));
    let heading = match opponent.side {
        None => message!("reversi-to-move", side = position.to_move().key()),
        Some(_) if is_waiting => message!("reversi-thinking", side = position.to_move().key()),
        Some(_) => message!("reversi-your-move", side = position.to_move().key()),
    };
    let (line, work) = situation.coach_line().unwrap_or_else(|| (advice(situation), situation.reply.progress()));

    let undo = button(message!("undo"), board.undo_length(opponent.side) > 0, Command::Undo);
    let options = button(message!("options"), true, Ask::Options);
    let hint = (message!("hint"), if is_waiting { Look::Idle } else { Look::Accent(ACCENT) }, Ask::Hint.into());
    let buttons = match progress.over {
        true => vec![vec![undo, options]],
        false => vec![
            vec![pause_button(stage), options, button(message!("review"), progress.moves > 0, Ask::Review)],
            vec![undo, button(message!("redo"), progress.can_redo, Command::Redo), situation.scores_button(), hint],
        ],
    };
    let extras = if progress.over { Vec::new() } else { opponent_controls(*opponent) };
    Panel {
        subtitle: situation.subtitle(),
        counters: disc_counters(position)
            .into_iter()
            .chain([Counter::moves(progress), Counter::clock(progress)])
            .collect(),
        note: (heading, line),
        options: Vec::new(),
        ending: progress.over.then(|| ending(situation, progress)),
        rows: Rows { buttons, extras, progress: work, is_short: false },
    }
}

fn advice(situation: &SituationItem) -> Message {
    let board = situation.board;
    let recent = [board.position].into_iter().chain(board.line.0.iter().rev().map(|&(position, _)| position));
    match (board.passed, recent.take(1 + NAME_LINGERS).find_map(opening_name), board.line.last_square()) {
        (Some(side), ..) => message!("reversi-passes", side = side.key()),
        (_, Some(name), _) => message!("reversi-opening", name = name),
        (.., Some(square)) if board.line.0.len() > 2 => {
            message!("reversi-played", side = (!board.position.to_move()).key(), square = square.to_string())
        }
        _ => message!("reversi-note-how"),
    }
}

fn ending(situation: &SituationItem, progress: &Progress) -> Ending {
    let (position, opponent) = (situation.board.position, *situation.opponent);
    let winner = match position.margin(Side::Black).cmp(&0) {
        Ordering::Greater => Some(Side::Black),
        Ordering::Less => Some(Side::White),
        Ordering::Equal => None,
    };
    let player_won = winner.is_some() && winner == opponent.side.map(|side| !side);
    let headline = match winner.map(|side| (side, position.score(side), position.score(!side))) {
        Some((_, won, lost)) if player_won => message!("reversi-you-win", won = won, lost = lost),
        Some((side, won, lost)) => message!("reversi-wins", side = side.key(), won = won, lost = lost),
        None => message!("reversi-draw"),
    };
    let (time, help) = (clock_text(progress.clock), if progress.is_helped { "helped" } else { "alone" });
    let harder = Some(opponent.stepped(1).level).filter(|&level| player_won && level != opponent.level);
    Ending {
        headline,
        figures: message!(
            "reversi-figures",
            moves = progress.moves,
            time = time,
            empty = position.empties(),
            help = help
        ),
        offer: harder.map(|level| (message!("reversi-level", level = level.number()), Choice::Larger)),
        review: Some(Ask::Review.into()),
    }
}
