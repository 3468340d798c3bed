//! Takes typed values out of a JSON object, with refusals that name the field.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::Object;
use crate::{Message, message, message::excerpt, text::plain};

/// An object's fields. Each getter removes its field, and reads `null` as left out.
pub struct Fields(Object);

impl Fields {
    pub fn new(object: Object) -> Self {
        Self(object)
    }

    fn take(&mut self, field: &str) -> Option<Value> {
        self.0.remove(field).filter(|value| !value.is_null())
    }

    /// A whole number in `range`.
    pub fn number<N>(&mut self, field: &str, range: RangeInclusive<N>) -> Result<Option<N>, Message>
    where
        N: Copy + PartialOrd + Into<u64> + TryFrom<u64>,
    {
        let Some(value) = self.take(field) else {
            return Ok(None);
        };
        let spelled = spelling(&value);
        let number = spelled.parse::<u64>().ok().and_then(|number| N::try_from(number).ok());
        match number {
            Some(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(message!(
                "field-not-in-range",
                field = field,
                value = excerpt(&spelled),
                least = (*range.start()).into().to_string(),
                most = (*range.end()).into().to_string(),
            )),
        }
    }

    pub fn flag(&mut self, field: &str) -> Result<Option<bool>, Message> {
        let flag = self.take(field).map(|value| spelling(&value).parse()).transpose();
        flag.map_err(|_| message!("field-not-flag", field = field))
    }

    pub fn text(&mut self, field: &str) -> Result<Option<String>, Message> {
        match self.take(field) {
            None => Ok(None),
            Some(Value::String(text)) => Ok(Some(text)),
            Some(_) => Err(message!("field-not-text", field = field)),
        }
    }

    pub fn lines(&mut self, field: &str) -> Result<Option<Vec<String>>, Message> {
        let lines = self.take(field).map(serde_json::from_value).transpose();
        lines.map_err(|_| message!("field-not-lines", field = field))
    }

    pub fn object(&mut self, field: &str) -> Result<Option<Object>, Message> {
        match self.take(field) {
            None => Ok(None),
            Some(Value::Object(object)) => Ok(Some(object)),
            Some(_) => Err(message!("field-not-object", field = field)),
        }
    }

    /// Refuses any field that was not taken: ignoring it could replay another game than was meant.
    pub fn finish(self) -> Result<(), Message> {
        match self.0.keys().next() {
            Some(field) => Err(message!("field-unknown", field = excerpt(field))),
            None => Ok(()),
        }
    }
}

/// A value as plain text, so that `3`, `"3"` and `3.0` are the same.
fn spelling(value: &Value) -> String {
    let text = value.as_str().map_or_else(|| value.to_string(), plain);
    text.trim().trim_end_matches(".0").to_owned()
}
