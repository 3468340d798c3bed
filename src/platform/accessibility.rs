//! What a screen reader is told, and what it asks. Each platform publishes this in its own way.

use bevy::prelude::*;
use serde::{Deserialize, Serialize, Serializer};

pub fn plugin(app: &mut App) {
    app.init_resource::<AccessTree>().add_event::<Announcement>().add_event::<AccessRequest>();
}

/// The platform publishes the tree in `Last`, in this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PublishAccessTree;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize)]
pub struct AccessTree {
    pub language: &'static str,
    pub title: String,
    pub nodes: Vec<AccessNode>,
    /// None while the keys go to the game.
    pub focus: Option<AccessId>,
    /// Of a text field and its text, as CSS has them.
    pub field_colors: [String; 2],
}

/// Small enough for JavaScript's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AccessId(u64);

impl From<u64> for AccessId {
    fn from(hash: u64) -> Self {
        Self(hash >> 11)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct AccessNode {
    pub id: AccessId,
    #[serde(flatten)]
    pub role: AccessRole,
    pub name: String,
    /// In the window's logical pixels.
    #[serde(serialize_with = "as_corner_and_size")]
    pub rect: Rect,
    pub is_disabled: bool,
    /// Whether a switch is on, a choice is the one in use, or an item or cell has its parent's cursor.
    pub is_selected: Option<bool>,
    pub children: Vec<AccessNode>,
}

fn as_corner_and_size<S: Serializer>(rect: &Rect, serializer: S) -> Result<S::Ok, S::Error> {
    [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|pixels| pixels.round() as i32).serialize(serializer)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(tag = "role", rename_all = "lowercase")]
pub enum AccessRole {
    #[default]
    Text,
    Heading,
    Image,
    Dialog,
    Button {
        is_tab_stop: bool,
    },
    Slider {
        value: usize,
        max: usize,
    },
    Progress {
        percent: u8,
    },
    TextField {
        text: String,
        longest: usize,
        selects_all: bool,
    },
    /// A text field that is not drawn. Its text is sent on `Enter`.
    MoveField,
    List,
    Item,
    Grid,
    Row,
    Cell,
}

/// A sentence to be spoken when the reader has finished the one before.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Announcement(pub String);

#[derive(Event, Clone, Debug, PartialEq, Deserialize)]
pub enum AccessRequest {
    Focus(Option<AccessId>),
    Press(AccessId),
    SetText(AccessId, String),
    SetValue(AccessId, usize),
}
