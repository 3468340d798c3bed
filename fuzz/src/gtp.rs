//! What holds for a session of the Go Text Protocol.

use std::{
    sync::{LazyLock, Mutex},
    time::Duration,
};

use quartet_core::reversi::{Level, Position, Side, Square, gtp::Gtp};

use crate::referee::Referee;

/// Shared between inputs, because making its table takes a thousand times as long as a command.
static ENGINE: LazyLock<Mutex<Gtp>> =
    LazyLock::new(|| Mutex::new(Gtp::new(Level::WEAKEST, Some(Duration::from_millis(1)), 1, 0)));

pub fn check_session(bytes: &[u8]) {
    let gtp = &mut *ENGINE.lock().unwrap();
    gtp.respond("clear_board");
    let mut boards = vec![Referee::new(Position::START)];
    for line in String::from_utf8_lossy(bytes).lines() {
        let Some(reply) = gtp.respond(line) else { continue };
        // An empty line ends a reply, so one inside it would put the other program out of step.
        assert!(reply.starts_with(['=', '?']) && reply.find("\n\n") == Some(reply.len() - 2), "{reply:?}");
        let (before, after) = (boards[boards.len() - 1], shown(gtp));
        if after == before {
            continue;
        }
        assert!(reply.starts_with('='), "{line:?} is refused, but changes the board");
        match boards.iter().position(|&earlier| earlier == after) {
            Some(place) => boards.truncate(place + 1),
            None => {
                assert!(follows(before, after), "{line:?} makes an illegal move");
                boards.push(after);
            }
        }
    }
}

fn shown(gtp: &mut Gtp) -> Referee {
    let picture = gtp.respond("showboard").unwrap();
    let marks: String = picture.matches(['X', 'O', '-']).chain(["X"]).collect();
    Referee::new(marks.parse().unwrap())
}

fn follows(before: Referee, after: Referee) -> bool {
    Square::all().any(|square| [Side::Black, Side::White].iter().any(|&side| before.play(side, square) == Some(after)))
}
