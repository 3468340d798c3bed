//! Something to tell the player, before it has a language.

use std::fmt;

/// The id of a Fluent message, and its arguments. Build one with [`message!`](crate::message!).
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(u64),
    Text(String),
    Message(Message),
}

/// The id and the arguments, for logs and tests. Players see a translation instead.
///
/// ```
/// use quartet_core::message;
///
/// let refusal = message!("move-refused", spelled = "2-1", cause = message!("hanoi-empty-peg", peg = 2u8));
/// assert_eq!(refusal.to_string(), r#"move-refused(spelled: "2-1", cause: hanoi-empty-peg(peg: 2))"#);
/// ```
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)?;
        if self.args.is_empty() {
            return Ok(());
        }
        let args: Vec<_> = self.args.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        write!(f, "({})", args.join(", "))
    }
}

impl std::error::Error for Message {}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Message(message) => write!(f, "{message}"),
        }
    }
}

/// ```
/// let message = quartet_core::message!("hanoi-empty-peg", peg = 2u8);
/// assert_eq!(message.id, "hanoi-empty-peg");
/// ```
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message { id: $id, args: vec![$((stringify!($name), $value.into())),*] }
    };
}

/// The start of some input, short and harmless enough to repeat in a message or a terminal.
pub fn excerpt(input: &str) -> String {
    excerpt_of(input, 24)
}

pub fn excerpt_of(input: &str, longest: usize) -> String {
    let mut characters = input.chars();
    let start = characters.by_ref().take(longest);
    let mut shown: String = start.map(|c| if c.is_control() { ' ' } else { c }).collect();
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}

macro_rules! number_arguments {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Arg {
            fn from(number: $integer) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize);

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
