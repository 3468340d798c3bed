//! slidysim's replay links: a JSON list, compressed with zlib, in percent-escaped base64.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{
    Pasted, Source,
    moves::read_slides,
    scramble::{scrambled, undone},
    solution::{self, Solution},
};
use crate::{
    Message,
    fifteen::{Board, Slide},
    limits, message,
    record::{Inflater, LinkError, json},
};

/// The second is how a link looks inside another one.
const MARKS: [&str; 4] = ["?r=", "%3Fr%3D", "&r=", "&amp;r="];
/// From the site's name to the mark, in bytes.
const LONGEST_ADDRESS: usize = 100;
/// A list of this length comes from the leaderboard, and has no board.
const LONG_LIST: usize = 10;

/// What each link in a line carries, still packed.
pub fn payloads(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            // The site has had several addresses, all with this in them.
            line = line.split_once("slidy")?.1;
            let address = line[..line.floor_char_boundary(LONGEST_ADDRESS)].split(' ').next()?;
            if let Some(start) = MARKS.iter().filter_map(|mark| Some(address.find(mark)? + mark.len())).min() {
                let payload;
                (payload, line) = split_payload(&line[start..]);
                return Some(payload);
            }
        }
    })
}

/// More of a payload, if mail may have broken a link before this line, and whether the line ends with it.
pub fn continuation(line: &str) -> Option<(&str, bool)> {
    let (payload, rest) = split_payload(line.trim_start_matches([' ', '>']));
    let ends_line = rest.trim().is_empty();
    let is_more = !payload.is_empty() && (ends_line || payload.len() > 8 || payload.contains(['%', '=']));
    (is_more && payloads(line).next().is_none()).then_some((payload, ends_line))
}

fn split_payload(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && !"+/=%-_".contains(c)).unwrap_or(text.len()))
}

/// The solves of a link. An average or a relay has several.
pub fn read(line: usize, payload: &str, inflater: &mut Inflater) -> Result<Vec<Pasted>, LinkError> {
    let unescaped = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    // A link inside another one is escaped twice.
    let unpacked = inflater.inflate(&unescaped(&unescaped(payload)))?;
    let list: Value = json::parse(&String::from_utf8_lossy(&unpacked))?;
    match list.as_array().map(Vec::as_slice) {
        Some(list @ [score, Value::String(solves), ..]) if list.len() >= LONG_LIST => {
            Ok(read_long(line, score, &String::from_utf8_lossy(&inflater.inflate(solves)?))?)
        }
        Some([Value::String(moves), _, Value::String(board), rest @ ..]) => {
            let clock_ms = rest.first().and_then(|times| times.as_array()?.last()?.as_f64());
            Ok(vec![solve(line, moves, clock_ms, |_| board.parse())])
        }
        _ => Err(message!("fifteen-link-no-replay").into()),
    }
}

/// `solves` is `solutions;seconds;…`, with commas between the solves in each part.
fn read_long(line: usize, score: &Value, solves: &str) -> Result<Vec<Pasted>, Message> {
    let mut parts = solves.split(';');
    let solutions = parts.next().filter(|solutions| !["", "-1"].contains(solutions));
    let solutions = solutions.ok_or(message!("fifteen-link-no-replay"))?.split(',');
    if solutions.clone().count() > limits::FIFTEEN_GAMES_IN_LINE {
        return Err(message!("fifteen-too-many", limit = limits::FIFTEEN_GAMES_IN_LINE));
    }
    let side = |key: &str| usize::try_from(score[key].as_u64().or_else(|| score[key].as_str()?.parse().ok())?).ok();
    let size = side("width").zip(side("height")).ok_or(message!("fifteen-link-no-replay"))?;
    // A relay's size is only that of its first board.
    let is_relay = score["gameMode"].as_str().is_some_and(|mode| mode.to_ascii_lowercase().contains("relay"));
    let mut seconds = parts.next().unwrap_or_default().split(',');
    let solves = solutions.enumerate().map(|(index, moves)| {
        let clock_ms = seconds.next().and_then(|seconds| seconds.parse::<f64>().ok()).map(|seconds| seconds * 1000.0);
        let size = (index == 0 || !is_relay).then_some(size);
        let mut pasted = solve(line, moves, clock_ms, |slides| scrambled(&undone(slides), size));
        if let (None, Ok(board)) = (size, &pasted.board) {
            pasted.warnings.push(message!("fifteen-size-guessed", width = board.width(), height = board.height()));
        }
        pasted
    });
    Ok(solves.collect())
}

fn solve(
    line: usize,
    moves: &str,
    clock_ms: Option<f64>,
    start: impl Fn(&[Slide]) -> Result<Board, Message>,
) -> Pasted {
    let clock_ms = clock_ms.filter(|ms| (0.0..=limits::GAME_MS.into()).contains(ms)).map(|ms| ms.round() as u64);
    match read_slides(moves).and_then(|slides| Ok((start(&slides)?, slides))) {
        Ok((board, slides)) => {
            let solution = Some(Solution { clock_ms, ..solution::read(&board, &slides) });
            Pasted { solution, ..Pasted::new(line, Source::Moves, Ok(board)) }
        }
        Err(cause) => Pasted::new(line, Source::Moves, Err(cause)),
    }
}
