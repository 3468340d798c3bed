//! A game of Reversi for the command line.

use quartet_core::reversi::{Position, Side};
use serde_json::json;

use crate::shell::game::{Progress, Report};

pub fn report(position: Position, progress: Progress) -> Report {
    let (black, white) = (position.discs(Side::Black).len(), position.discs(Side::White).len());
    let mut fields = json!({"board": position.to_string(), "moves": progress.moves, "black": black, "white": white});
    if progress.over {
        fields["black_score"] = position.score(Side::Black).into();
    }
    Report { fields, picture: position.picture() }
}
