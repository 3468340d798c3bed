//! Tells JSON records from the Reversi formats, which have braces too.

use super::{Record, scan::Scanner};
use crate::{
    reversi::exchange::{has_tags, holds_quest_games},
    text::{is_invisible, is_quote},
};

/// Whether a text holds records, sound or damaged. The moves in a damaged one must not pass for a transcript.
pub fn is_json(text: &str) -> bool {
    let mut after_braces = text.match_indices('{').map(|(at, _)| &text[at + 1..]);
    if !after_braces.any(starts_with_key) && !text.contains("\"moves\":") {
        return false;
    }
    if holds_quest_games(text) {
        return false;
    }
    // After tags, this may be a comment or a player's name, so only a valid record counts.
    let is_sound = |json: String| Record::from_json(&json).is_ok();
    !has_tags(text.split('{').next().unwrap_or_default())
        || Scanner::new(text.to_owned()).any(|span| span.json.is_ok_and(is_sound))
}

fn starts_with_key(text: &str) -> bool {
    let is_space = |c: char| c.is_whitespace() || is_invisible(c);
    let text = text.trim_start_matches(is_space);
    let after_key = text.strip_prefix(is_quote).and_then(|key| key.split_once(is_quote)).map(|(_, after)| after);
    let after_key = after_key.or_else(|| text.trim_start_matches('\'').strip_prefix("format"));
    after_key.is_some_and(|after| after.trim_start_matches(|c| is_space(c) || c == '\'').starts_with(':'))
}
