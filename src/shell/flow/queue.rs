//! What waits for the next tick.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Command, Input, Keystroke};

#[derive(Resource, Default)]
pub struct Queue {
    /// Work that has been asked for already, so it goes before any input.
    pub commands: VecDeque<Command>,
    /// Keys and clicks, in the order made. What each means is decided when its turn comes.
    pub inputs: VecDeque<Input>,
    /// The keys that are down, by the inputs that have had their turn, in the order pressed.
    keys_down: Vec<KeyCode>,
    /// A press of `Shift` that is played when it is let go, or when another play key follows it.
    pub(super) undecided_shift: Option<Keystroke>,
    /// Where and when the latest click was, if it was on the menu.
    pub(super) menu_click: Option<(Vec2, Duration)>,
}

impl Queue {
    pub fn keys_down(&self) -> &[KeyCode] {
        &self.keys_down
    }

    pub(super) fn remove_input(&mut self, index: usize) {
        match self.inputs.remove(index) {
            Some(Input::KeyDown(stroke)) if !stroke.command && !self.keys_down.contains(&stroke.code) => {
                self.keys_down.push(stroke.code);
            }
            Some(Input::KeyUp(code)) => self.keys_down.retain(|&down| down != code),
            Some(Input::Focus(false)) => self.keys_down.clear(),
            _ => {}
        }
    }

    pub fn waiting(&self) -> usize {
        self.commands.len() + self.inputs.len()
    }
}
