//! SGF's syntax, without its meaning: `(;NAME[value][value];NAME[value](;…)(;…))`.

/// Properties that only a game's first node has.
const ROOT_NAMES: [&str; 6] = ["GM", "FF", "CA", "AP", "SZ", "ST"];

#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// The start of the game or of a variation.
    Open,
    Close,
    /// The start of a node.
    Node,
    /// A property's name, as written. Its values follow.
    Name(&'a str),
    /// What stands between square brackets, with its escapes.
    Value(&'a str),
    /// Text that is none of these.
    Stray(&'a str),
}

/// The tokens of one game. They come in a flat sequence, so deep variations need no recursion.
#[derive(Clone)]
pub struct Tokens<'a> {
    /// The text after the last token.
    pub rest: &'a str,
    depth: usize,
    is_done: bool,
}

impl<'a> Tokens<'a> {
    /// `text` starts with a game's opening bracket.
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, depth: 0, is_done: false }
    }

    /// Whether a bracket is still open. After the last token, it means that the game is cut short.
    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// `text` follows an opening square bracket.
    fn value(&mut self, text: &'a str) -> Option<Token<'a>> {
        let mut is_escaped = false;
        let end = text.bytes().position(|byte| {
            let is_end = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        });
        let value = &text[..end.unwrap_or(text.len())];
        // A value that was cut short runs into the next game. A comment that quotes a game escapes its brackets.
        let next_game = value.rfind('(').filter(|&at| starts_root(&value[at..]) && !value[at..].contains(']'));
        if let (Some(end), None) = (end, next_game) {
            self.rest = &text[end + 1..];
            return Some(Token::Value(value));
        }
        (self.rest, self.is_done) = (&text[next_game.unwrap_or(text.len())..], true);
        None
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        if self.is_done {
            return None;
        }
        let text = self.rest.trim_start();
        let (token, length) = match text.bytes().next()? {
            b'(' if self.is_open() && starts_root(text) => return None,
            b'(' => {
                self.depth += 1;
                (Token::Open, 1)
            }
            b')' => {
                self.depth = self.depth.saturating_sub(1);
                self.is_done = !self.is_open();
                (Token::Close, 1)
            }
            b';' => (Token::Node, 1),
            b'[' => return self.value(&text[1..]),
            _ => {
                let (word, after) = text.split_at(text.find(['(', ')', ';', '[']).unwrap_or(text.len()));
                let name = word.trim_end();
                let is_name = name.bytes().all(|c| c.is_ascii_alphanumeric()) && after.starts_with('[');
                (if is_name { Token::Name(name) } else { Token::Stray(name) }, word.len())
            }
        };
        self.rest = &text[length..];
        Some(token)
    }
}

/// Whether `text` starts with a game, in SGF or in GGF.
pub fn starts_game(text: &str) -> bool {
    first_name(text).is_some_and(|name| (1..=2).contains(&name.matches(char::is_uppercase).count()))
}

fn starts_root(text: &str) -> bool {
    first_name(text).is_some_and(|name| ROOT_NAMES.contains(&name))
}

fn first_name(text: &str) -> Option<&str> {
    let text = text.strip_prefix('(')?.trim_start().strip_prefix(';')?.trim_start();
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    rest.trim_start().starts_with('[').then_some(name)
}

/// A name in its usual form. Older files add small letters that do not count, as in `AddBlack`.
pub fn short_name(name: &str) -> String {
    let capitals = name.replace(char::is_lowercase, "");
    if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals }
}

/// A value as one line of text, without its escapes.
pub fn simple_text(value: &str) -> String {
    text_with_breaks(value).replace(|c: char| c.is_ascii_whitespace(), " ")
}

/// A value without its escapes.
pub fn text_with_breaks(value: &str) -> String {
    let mut text = String::new();
    let mut characters = value.chars();
    while let Some(c) = characters.next() {
        // An escaped line break only wraps the file.
        let meant = if c == '\\' { characters.next().filter(|&next| next != '\n') } else { Some(c) };
        text.extend(meant);
    }
    text.trim().to_owned()
}
