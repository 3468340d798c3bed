//! What holds for any file, link or list of moves.

use std::fmt::Debug;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use quartet_core::{
    Message, blocks, fifteen, hanoi,
    record::{self, Notation, Record, Setup, link, read_moves},
    reversi,
};

/// Checking a record takes far longer than reading it, and a short file may hold hundreds.
const MOST_CHECKED: usize = 4;

/// The one record of a text that Quartet wrote.
pub fn read_back(text: &str) -> Record {
    let entries = record::read(text.as_bytes()).unwrap_or_else(|why| panic!("{text:?} is refused: {why:?}"));
    match &entries.map(|entry| entry.record).collect::<Vec<_>>()[..] {
        [Ok(record)] => record.clone(),
        entries => panic!("{text:?} reads as {entries:?}"),
    }
}

pub fn check_file(bytes: &[u8]) {
    let (mut line, mut progress) = (1, 0.0);
    for (index, entry) in record::read(bytes).into_iter().flatten().enumerate() {
        assert!(entry.line >= line && (progress..=1.0).contains(&entry.progress), "out of order: {entry:?}");
        (line, progress) = (entry.line, entry.progress);
        if let Some(record) = entry.record.ok().filter(|_| index < MOST_CHECKED) {
            let is_spelled_well = check_record(&record).is_ok();
            assert!(is_spelled_well || !entry.is_foreign, "a reader wrote {record:?}");
        }
    }
}

pub fn check_record(record: &Record) -> Result<(), Message> {
    match record.game.as_str() {
        "blocks" => _ = check_game::<blocks::Setup, blocks::KeyEvent>(record)?,
        "fifteen" => crate::fifteen::check_game(check_game(record)?),
        "hanoi" => crate::hanoi::check_game(check_game(record)?),
        "reversi" => crate::reversi::check_game(record, check_game(record)?),
        _ => return Ok(()),
    }
    assert_eq!(&read_back(&record.to_json()), record);
    Ok(())
}

fn check_game<S: Setup + Debug + PartialEq, M: Notation + Debug>(record: &Record) -> Result<(S, Vec<M>), Message> {
    let setup = S::from_object(record.setup.clone())?;
    assert_eq!(S::from_object(setup.to_object()).as_ref(), Ok(&setup));
    Ok((setup, check_notation(&record.moves)?))
}

fn check_notation<M: Notation + Debug>(text: &str) -> Result<Vec<M>, Message> {
    let moves = read_moves::<M>(text)?;
    assert_eq!(read_moves(&M::write_all(moves.iter().copied())).as_ref(), Ok(&moves));
    assert!(moves.is_sorted_by_key(|next| next.time_ms()));
    Ok(moves)
}

pub fn check_moves(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    _ = check_notation::<blocks::KeyEvent>(&text);
    _ = check_notation::<fifteen::Move>(&text);
    _ = check_notation::<hanoi::Transfer>(&text);
    _ = check_notation::<reversi::Ply>(&text);
}

/// A mutated link seldom passes zlib's checksum, so the input also serves as what a sound link holds.
pub fn check_link(bytes: &[u8]) {
    let sound = format!("#game={}", BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 0)));
    for text in [bytes, sound.as_bytes()] {
        let first = record::read(text).ok().and_then(|mut entries| entries.next()?.record.ok());
        if let Some(record) = first.filter(|record| record.game.is_ascii()) {
            assert_eq!(read_back(&link::write("https://example.org/", &record)), record);
        }
    }
}
