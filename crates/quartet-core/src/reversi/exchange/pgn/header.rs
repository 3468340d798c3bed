//! The syntax of PGN's tags, and where one game's tags end.

use std::collections::BTreeSet;

use crate::text::{is_quote, split_line};

pub struct Tag<'a> {
    pub name: &'a str,
    /// None if it is not closed.
    pub value: Option<String>,
    follows_blank_line: bool,
    /// The text after it.
    rest: &'a str,
}

impl Tag<'_> {
    pub fn key(&self) -> String {
        self.name.to_ascii_lowercase()
    }
}

/// Hands over each tag of the game that `text` starts with, and returns the text after them.
///
/// A game without moves is followed directly by the next game's tags. One repeated tag is no sign of that, as Edax
/// writes `Date` twice.
pub fn read<'a>(mut text: &'a str, mut take: impl FnMut(Tag<'a>)) -> &'a str {
    let first = tags(text).next().map(|tag| tag.key());
    let mut seen = BTreeSet::new();
    let mut has_adjacent_tags = false;
    for tag in tags(text) {
        let is_repeat = |tag: &Tag| seen.contains(&tag.key());
        // If every tag has a blank line above it, such a line means nothing.
        let starts_next_game = if tag.follows_blank_line && (has_adjacent_tags || seen.len() == 1) {
            is_repeat(&tag) || tags(tag.rest).take_while(|next| !next.follows_blank_line).any(|next| is_repeat(&next))
        } else {
            seen.len() > 1 && first == Some(tag.key()) && tags(tag.rest).next().is_some_and(|next| is_repeat(&next))
        };
        if starts_next_game {
            break;
        }
        has_adjacent_tags |= !seen.is_empty() && !tag.follows_blank_line;
        seen.insert(tag.key());
        text = tag.rest;
        take(tag);
    }
    text
}

fn tags(mut text: &str) -> impl Iterator<Item = Tag<'_>> {
    std::iter::from_fn(move || {
        let start = text.trim_start();
        let follows_blank_line = text[..text.len() - start.len()].matches('\n').count() > 1;
        let (name, quoted) = split_name(start)?;
        let (value, rest) = match split_value(quoted) {
            Some((value, rest)) => (Some(value), rest),
            None => (None, &quoted[split_line(quoted).0.len()..]),
        };
        text = rest;
        Some(Tag { name, value, follows_blank_line, rest })
    })
}

pub fn starts_with_tag(text: &str) -> bool {
    split_name(text).is_some()
}

/// The name of the tag that `text` starts with, and the text from its opening quote.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let is_space = |c: char| c.is_whitespace() && c != '\n';
    let text = text.strip_prefix('[')?.trim_start_matches(is_space);
    let (name, rest) = text.split_at(text.bytes().take_while(|&c| c.is_ascii_alphanumeric() || c == b'_').count());
    let rest = rest.trim_start_matches(is_space);
    (name.starts_with(char::is_alphabetic) && rest.starts_with(is_quote)).then_some((name, rest))
}

/// Many programs leave quotes in a name unescaped, so only a quote before the bracket ends the value.
fn split_value(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    // Curly quotes inside straight ones are the player's own text.
    let is_curly = characters.next()? != '"';
    loop {
        let c = characters.next().filter(|&c| c != '\n')?;
        let after = characters.as_str();
        if c == '\\' && after.starts_with(|next| next == '\\' || is_quote(next)) {
            value.extend(characters.next());
        } else if (c == '"' || is_curly && is_quote(c))
            && let Some(rest) = after.trim_start_matches(' ').strip_prefix(']')
        {
            return Some((value, rest));
        } else {
            value.push(c);
        }
    }
}
