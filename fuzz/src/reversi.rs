//! What holds for a game or a position of Reversi.

use quartet_core::{
    record::{self, Notation, Object, Record, Setup as _},
    reversi::{Line, Ply, Position, Setup, exchange::Format},
};

use crate::{
    records::{check_file, check_record, read_back},
    referee::Referee,
};

pub fn check_position(bytes: &[u8]) {
    if let Ok(position) = String::from_utf8_lossy(bytes).parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
        let picture = format!("{}\n{} to move", position.picture(), position.to_move().key());
        // A drawing without discs counts as decoration.
        if position.empties() < 64 {
            assert_eq!(read_back(&picture).setup, Setup { start: position }.to_object());
        }
    }
    check_file(bytes);
}

/// Takes the input for a player's name, which every format must carry without mistaking it for its own syntax.
pub fn check_name(bytes: &[u8]) {
    let meta = Object::from_iter([("black".into(), String::from_utf8_lossy(bytes).into())]);
    check_record(&Record { moves: "f5".into(), meta, ..Record::unplayed("reversi", &Setup::CLASSIC) }).unwrap();
}

pub fn check_game(record: &Record, (setup, plies): (Setup, Vec<Ply>)) {
    let squares = plies.iter().filter_map(|&ply| if let Ply::Place(square) = ply { Some(square) } else { None });
    let start = (Referee::new(setup.start), setup.start.to_move());
    let ruling = squares.clone().try_fold(start, |(board, due), square| board.play_in_turn(due, square));
    let Ok((_, end)) = Line::of(record) else {
        return assert!(ruling.is_none() || plies.contains(&Ply::Pass), "a legal game is refused: {record:?}");
    };
    assert_eq!(ruling.map(|(board, _)| board), Some(Referee::new(end)));

    let write = |format: Format| format.write(record).expect("the game is legal");
    let moves = Ply::write_all(squares.map(Ply::Place));
    for format in [Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf] {
        let text = write(format);
        if holds_record(&text) {
            continue;
        }
        let again = read_back(&text);
        assert_eq!((&again.setup, &again.moves), (&setup.to_object(), &moves), "{text}");
        if format != Format::Transcript {
            assert_eq!(names(&again.meta), names(&record.meta), "{text}");
        }
    }
    let last = read_back(&write(Format::Position));
    assert_eq!(last, Record::unplayed("reversi", &Setup { start: end.past_forced_pass() }));
}

/// A text with a sound record or link anywhere in it, even in a name, is meant to be read as that.
fn holds_record(text: &str) -> bool {
    record::read(text.as_bytes()).into_iter().flatten().any(|entry| !entry.is_foreign && entry.record.is_ok())
}

/// What a file says of a game, less the spaces and placeholders that the formats need not keep.
fn names(meta: &Object) -> [String; 4] {
    let is_kept = |c: &char| !c.is_whitespace() && !c.is_control() && !"?.\u{feff}".contains(*c);
    let text = |key| meta.get(key).and_then(|value| value.as_str()).unwrap_or_default();
    ["black", "white", "event", "date"].map(|key| text(key).chars().filter(is_kept).collect())
}
