//! Takes the replay links out of a text's lines, and joins one that mail has broken.

use super::{Pasted, Source, slidysim};
use crate::{
    Message, limits, message,
    record::{Inflater, LinkError},
};

#[derive(Default)]
pub struct Links {
    inflater: Inflater,
    /// A payload that was cut short at the end of a line, and that line's number.
    broken: Option<(String, usize)>,
}

impl Links {
    /// Adds the solves that this line completes, and says whether the line belongs to a link.
    pub fn push(&mut self, number: usize, text: &str, solves: &mut Vec<Pasted>) -> bool {
        if let Some((payload, _)) = &mut self.broken
            && let Some((more, ends_line)) = slidysim::continuation(text)
        {
            payload.push_str(more);
            if !ends_line || payload.len() > limits::FILE_BYTES {
                solves.extend(self.finish());
            }
            return true;
        }
        solves.extend(self.finish());
        let mut previous = None;
        for payload in slidysim::payloads(text) {
            // Markdown and HTML may give a link twice: as the address and as its text.
            if previous.replace(payload) == Some(payload) {
                continue;
            }
            if solves.len() >= limits::FIFTEEN_GAMES_IN_LINE {
                solves.extend(refusal(number, message!("fifteen-too-many", limit = limits::FIFTEEN_GAMES_IN_LINE)));
                break;
            }
            solves.extend(self.finish());
            match slidysim::read(number, payload, &mut self.inflater) {
                Err(LinkError::Damaged) if text.trim_end().ends_with(payload) => {
                    self.broken = Some((payload.into(), number));
                }
                outcome => solves.extend(outcome.unwrap_or_else(|cause| refusal(number, cause))),
            }
        }
        previous.is_some()
    }

    /// The solves of the broken link, now that no more of it follows.
    pub fn finish(&mut self) -> Vec<Pasted> {
        let Some((payload, line)) = self.broken.take() else { return Vec::new() };
        slidysim::read(line, &payload, &mut self.inflater).unwrap_or_else(|cause| refusal(line, cause))
    }
}

fn refusal(line: usize, cause: impl Into<Message>) -> Vec<Pasted> {
    vec![Pasted::new(line, Source::Moves, Err(cause.into()))]
}
