//! What waits for the next tick.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Command, Input};

#[derive(Resource, Default)]
pub struct Queue {
    /// Work that has been asked for already, so it goes before any input.
    pub commands: VecDeque<Command>,
    /// Keys and clicks, in the order made. What each means is decided when its turn comes.
    pub inputs: VecDeque<Input>,
    /// Where and when the latest click was, if it was on the menu.
    pub(super) menu_click: Option<(Vec2, Duration)>,
}

impl Queue {
    pub fn waiting(&self) -> usize {
        self.commands.len() + self.inputs.len()
    }
}
